#include <algorithm>
#include <utility>

#include <tools/studio/workspace.hpp>

namespace skewfall::studio {
namespace {

/// Where the clip that was at `index` is now.
std::optional<std::size_t> clip_after_save(const Sheet& before, std::size_t index, const Sheet& after) {
    const std::string& name = before.clips[index].name;
    if (index < after.clips.size() && after.clips[index].name == name) return index;
    const auto found = std::ranges::find(after.clips, name, &SheetClip::name);
    if (found == after.clips.end()) return std::nullopt;
    return static_cast<std::size_t>(found - after.clips.begin());
}

/// After the last of `names` comes the first.
template <class Choice> Choice next_choice(Choice now, const auto& names) {
    return static_cast<Choice>((static_cast<std::size_t>(now) + 1) % names.size());
}

}  // namespace

Workspace::Workspace(Document document) : document_{std::move(document)}, art_share_{document_.scene ? 0.16f : 0.26f} {
    tabs_.game_pane().set_theme(document_.theme);
    if (document_.is_theme_file) tabs_.tab = PreviewTabs::Tab::game;
}

void Workspace::refresh(Document document) {
    if (clip_) clip_ = clip_after_save(document_.sheet, *clip_, document.sheet);
    document_ = std::move(document);
    textures_ = {};
    tabs_.forget_previews();
    tabs_.game_pane().set_theme(document_.theme);
}

void Workspace::press(Key key) {
    if (key >= Key::digit_1 && key <= Key::digit_6) {
        tabs_.tab = static_cast<PreviewTabs::Tab>(static_cast<int>(key) - static_cast<int>(Key::digit_1));
        return;
    }
    const std::size_t next = clip_ ? *clip_ + 1 : 0;
    switch (key) {
        case Key::space: transport_.playing = !transport_.playing; break;
        case Key::left: transport_.step_back(time_span()); break;
        case Key::right: transport_.step_forward(time_span()); break;
        case Key::home: transport_.seek(Milliseconds{0}); break;
        case Key::up: choose(next > 1 ? std::optional{next - 2} : std::nullopt); break;
        case Key::down: choose(next < document_.sheet.clips.size() ? next : clip_); break;
        case Key::f:
            tabs_.fit();
            sheet_panel_.navigator() = {};
            break;
        default: press_view_key(key); break;
    }
}

void Workspace::press_view_key(Key key) {
    if (!document_.has_blocks() || shows_game()) return;
    Projection projection = projection_.over(document_.projection);
    FaceStyle faces = faces_.over(document_.faces);
    Viewport& viewport = tabs_.scene_viewport();
    const auto next_preset = next_choice(preview::preset_of(projection), preview::preset_names);
    switch (key) {
        case Key::p: projection = switched(projection, next_preset, document_.projection, document_.subject()); break;
        case Key::s: faces.sides = next_choice(faces.sides, preview::sides_names); break;
        case Key::e: faces.edges = next_choice(faces.edges, preview::edges_names); break;
        case Key::l:
            light_.choose(toggled(light_.over(document_.light), document_.light, up()), document_.light);
            break;
        case Key::page_up: viewport.navigator().rise(height_step(viewport.view().camera)); break;
        case Key::page_down: viewport.navigator().rise(-height_step(viewport.view().camera)); break;
        default: break;
    }
    projection_.choose(projection, document_.projection);
    faces_.choose(faces, document_.faces);
}

TimeSpan Workspace::time_span() const {
    const bool shows_board = !document_.scene && tabs_.tab == PreviewTabs::Tab::board;
    if (clip_ && !shows_board && !shows_game()) {
        const Clip<SheetSprite>& steps = document_.sheet.clips[*clip_].steps;
        if (steps.frames.size() > 1) return TimeSpan{steps};
    }
    return TimeSpan{tabs_.period()};
}

void Workspace::choose(std::optional<std::size_t> clip) {
    if (std::exchange(clip_, clip) == clip) return;
    transport_.seek(Milliseconds{0});
    if (clip && shows_game()) tabs_.tab = PreviewTabs::Tab::overview;  // The game cannot show one clip.
}

void Workspace::choose_frame(std::size_t frame) {
    const Sheet& sheet = document_.sheet;
    const std::optional<std::size_t> clip =
        clip_ && sheet.clips[*clip_].step_of(frame) ? clip_ : sheet.clip_with(frame);
    if (!clip) return;
    choose(clip);
    const SheetClip& chosen = sheet.clips[*clip];
    transport_.seek(TimeSpan{chosen.steps}.start_of(chosen.step_of(frame).value_or(0)));
}

}  // namespace skewfall::studio
