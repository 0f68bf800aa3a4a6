#include <algorithm>

#include <skewfall/core/utf8.hpp>
#include <support/files.hpp>

#include <tools/studio/request_controls.hpp>
#include <tools/studio/transport_bar.hpp>
#include <tools/studio/workspace.hpp>

namespace skewfall::studio {
namespace {

float panel_gap() { return em(0.6f); }
float control_column_width() { return em(12.2f); }

std::string title_of(const std::filesystem::path& file) {
    return utf8_of((file.has_filename() ? file : file.parent_path()).filename());
}

}  // namespace

DrawStats Workspace::show(Area area, game::Painter& painter, const Messages& messages, Request& request, Saver& saver) {
    if (!smooth_) smooth_ = !painter.renderer().is_software();
    if (!document_.sheet.pages.empty()) art_column(area.cut_left(art_column_width(area), panel_gap()));
    Area controls = area.cut_right(control_column_width(), panel_gap());
    saver.controls(controls.cut_bottom(saver.height(controls.width()), panel_gap()),
                   !shows_game() && std::holds_alternative<Orbit>(projection_.over(document_.projection)));
    control_column(controls, request);
    const DrawStats stats = picture_column(area, painter, messages, request);
    if (saver.wants_shot()) saver.start(tabs_.shot(document_), document_.file);
    return stats;
}

/// The gap beside the column is a handle to drag.
float Workspace::art_column_width(const Area& area) {
    const float least = em(9);
    const float most = std::max(least, area.width() - control_column_width() - 2 * panel_gap() - em(22));
    const float width = std::round(std::clamp(art_share_ * area.width(), least, most));
    ImGui::SetCursorScreenPos({area.low.x + width, area.low.y});
    ImGui::InvisibleButton("divider", {panel_gap(), std::max(area.height(), 1.0f)});
    if (ImGui::IsItemActive()) art_share_ = (ImGui::GetIO().MousePos.x - area.low.x - panel_gap() / 2) / area.width();

    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const ImVec2 middle{area.low.x + width + std::round(panel_gap() / 2), area.low.y + std::round(area.height() / 2)};
    ImGui::GetWindowDrawList()->AddRectFilled({middle.x - em(0.08f), middle.y - em(1)},
                                              {middle.x + em(0.08f), middle.y + em(1)},
                                              lit ? ink::accent : ink::lit_control);
    return width;
}

void Workspace::art_column(Area area) {
    const Sheet& sheet = document_.sheet;
    const float list_wants = em(1.7f) * static_cast<float>(sheet.clips.size() + 1);
    const float sheet_wants = area.width() + em(1.2f);
    const float sheet_height =
        std::min(std::max(sheet_wants, area.height() - list_wants - em(2)), 0.6f * area.height());

    const SheetClip* const clip = clip_ ? &sheet.clips[*clip_] : nullptr;
    const std::optional<std::size_t> showing =
        clip == nullptr ? std::nullopt : sample(clip->steps, transport_.time(), {.loops = forever}).frame;
    if (const auto frame = sheet_panel_.show(area.cut_top(sheet_height, panel_gap()), sheet, textures_, clip, showing))
        choose_frame(*frame);

    const Area heading = area.cut_top(em(1.3f));
    draw_label(heading.low, heading.width(), ShortText{"Clips ({})", sheet.clips.size()}.c_str(), ink::text);
    std::optional<std::size_t> chosen = clip_;
    clip_list_.show(area, sheet, textures_, document_.scene ? "The whole scene" : "As in the game", chosen);
    choose(chosen);
}

void Workspace::control_column(const Area& area, Request& request) {
    const Panel panel{"controls", area};
    paragraph(brief_name(title_of(document_.file)), ink::accent);
    paragraph(document_.summary, ink::dim);
    if (shows_game()) {
        if (bool smooth = smooth_ == true; ImGui::Checkbox("Smooth edges", &smooth)) smooth_ = smooth;
        tabs_.game_pane().sound_controls();
        return;
    }
    if (document_.image && request.file == document_.file)
        grid_controls(request.grid, *document_.image, document_.likely_grid);
    view_controls();
    if (!document_.sheet.pages.empty()) filter_controls(request.filter);
    background_controls(background_);
}

void Workspace::view_controls() {
    if (document_.has_blocks()) {
        const Projection& own = document_.projection;
        projection_.choose(projection_controls(projection_.over(own), own, document_.subject()), own);
        faces_.choose(face_controls(faces_.over(document_.faces), document_.faces), document_.faces);
        if (bool smooth = smooth_ == true; ImGui::Checkbox("Smooth edges", &smooth)) smooth_ = smooth;
        light_.choose(light_controls(light_.over(document_.light), document_.light, up()), document_.light);
    }
    Viewport& viewport = tabs_.scene_viewport();
    if (document_.scene)
        camera_controls(viewport.navigator(), viewport.view().camera,
                        document_.has_blocks() && !std::holds_alternative<Orbit>(viewport.view().projection));
}

DrawStats Workspace::picture_column(Area area, game::Painter& painter, const Messages& messages,
                                    const Request& request) {
    const float gap = em(0.4f);
    tabs_.toolbar(area.cut_top(ImGui::GetFrameHeight(), gap), document_);
    // There is always room for one error, so that the picture seldom moves when one comes.
    const float message_height = std::min(std::max(messages.height(area.width()), em(2.3f)), 0.2f * area.height());
    messages.list(area.cut_bottom(message_height, panel_gap()));
    if (!document_.scene || document_.scene->period > Milliseconds{0})
        transport_bar(area.cut_bottom(transport_bar_height(), gap), transport_, time_span());

    const Projection projection = projection_.over(document_.projection);
    const auto camera = document_.framing ? std::optional{document_.framing->camera(projection)} : std::nullopt;
    const auto turn = [&](PixelPoint drag) {
        projection_.choose(turned(projection, drag, document_.subject()), document_.projection);
    };
    const DrawStats stats = tabs_.show(area, painter, document_, clip_,
                                       {.projection = projection,
                                        .faces = faces_.over(document_.faces),
                                        .light = light_.over(document_.light),
                                        .samples = smooth_ == true ? game::smooth_samples : 1,
                                        .camera = camera,
                                        .background = background_,
                                        .own_background = document_.background,
                                        .time = transport_.time(),
                                        .probing = document_.scene != nullptr,
                                        .turn = std::ref(turn)});
    messages.banner(area, tabs_.failure()                  ? "This GPU cannot show it"
                          : request.file == document_.file ? "Showing the last good art"
                                                           : "That file cannot be opened");
    return stats;
}

}  // namespace skewfall::studio
