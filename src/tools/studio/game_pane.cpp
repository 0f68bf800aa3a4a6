#include <utility>

#include <support/app_folders.hpp>

#include <tools/studio/game_pane.hpp>

namespace skewfall::studio {

void GamePane::set_theme(std::shared_ptr<const game::Theme> theme) {
    preview_.reset();
    shown_.reset();
    theme_ = std::move(theme);
    if (!theme_) sounds_.reset();
    if (sounds_) sounds_->use(*theme_);
    else hears_game_ = hears_music_ = false;
}

DrawStats GamePane::show(const Area& area, game::Painter& painter, Milliseconds time, bool smooth) {
    const Shown wanted{area.size(), time, smooth};
    if (!theme_ || wanted.size.empty()) return {};
    DrawStats stats;
    if (shown_ != wanted) {
        const TargetScope scope;
        if (!target_ || target_->size() != wanted.size) target_.emplace(wanted.size);
        target_->bind();
        if (!preview_) preview_.emplace(theme_);
        preview_->seek(time, hears_game_ ? &opened_sounds() : nullptr);
        if (sounds_) sounds_->end_frame(false);
        painter.begin(wanted.size);
        painter.set_smooth_edges(smooth);
        preview_->draw(painter);
        stats = painter.finish();
        shown_ = wanted;
    }
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    target_->copy_to({static_cast<int>(window.x), static_cast<int>(window.y)}, static_cast<int>(area.low.x),
                     static_cast<int>(area.low.y));
    ImGui::GetWindowDrawList()->AddRect(area.low, area.high, ink::edge);
    return stats;
}

std::optional<Shot> GamePane::shot() const {
    return shown_ ? std::optional{shot_of_game(theme_, shown_->size, shown_->time, shown_->smooth)} : std::nullopt;
}

void GamePane::sound_controls() {
    if (!theme_) return;
    section("Sound");
    ImGui::Checkbox("Hear the game", &hears_game_);
    if (ImGui::Checkbox("Hear the music", &hears_music_)) opened_sounds().set_volumes(1, hears_music_ ? 1 : 0);
    paragraph("Click an effect to hear it. Those that the theme changes are lit.", ink::dim);
    cue_buttons();
}

void GamePane::cue_buttons() {
    const float width = share_of_row(2);
    for (std::size_t index = 0; index < game::cue_names.size(); ++index) {
        const game::ThemeSound& effect = theme_->sounds.effects[index];
        if (index % 2 == 1) ImGui::SameLine();
        if (choice(ShortText{"{}", game::cue_names[index]}.c_str(), effect.sound || effect.volume != 1, width))
            opened_sounds().play(static_cast<game::Cue>(index));
    }
}

game::Sounds& GamePane::opened_sounds() {
    if (sounds_) return *sounds_;
    game::Sounds& sounds = sounds_.emplace();
    sounds.use(*theme_);
    sounds.set_volumes(1, 0);
    sounds.open(share_folder() / "assets" / "sounds");
    sounds.finish_loading();
    return sounds;
}

}  // namespace skewfall::studio
