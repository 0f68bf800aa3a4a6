#include <algorithm>
#include <cmath>

#include <tools/studio/preview_tabs.hpp>

namespace skewfall::studio {
namespace {

constexpr std::array preview_tab_names{"Overview", "Cube", "Pieces", "Board", "All clips", "Game"};

/// In coarse steps, so that resizing the window seldom lays a contact sheet out again.
double rough_aspect(const Area& area) {
    return std::exp2(std::round(4 * std::log2(std::max(area.width(), 1.0f) / std::max(area.height(), 1.0f))) / 4);
}

}  // namespace

void PreviewTabs::forget_previews() {
    for (Pane& pane : panes_) pane.preview_scene.reset();
    forget_pictures();
    failure_.reset();
}

void PreviewTabs::forget_pictures() {
    for (Pane& pane : panes_) pane.viewport.forget_picture();
    game_pane_.forget_picture();
}

void PreviewTabs::fit() {
    for (Pane& pane : panes_) pane.viewport.navigator() = {};
}

void PreviewTabs::toolbar(const Area& area, const Document& document) {
    const Panel panel{"toolbar", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse};
    if (document.previews) {
        for (std::size_t i = 0; i < preview_tab_names.size(); ++i) {
            if (choice(preview_tab_names.at(i), tab == static_cast<Tab>(i))) tab = static_cast<Tab>(i);
            ImGui::SameLine();
        }
    } else {
        ImGui::AlignTextToFramePadding();
        ImGui::TextDisabled("%s", document.bounds().empty() ? "Drag to pan, scroll to zoom"
                                  : turns_when_dragged(scene_viewport().view().projection)
                                      ? "Drag to pan, scroll to zoom, right-drag to turn"
                                      : "Drag to pan, scroll to zoom, right-drag for height");
        ImGui::SameLine();
    }
    const float width = em(2.2f);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), area.width() - width));
    if (choice("Fit", false, width)) fit();
    hint("Undo panning, zooming and rising (F).\nDrag a picture to pan it, and scroll to zoom");
}

preview::PreviewScene& PreviewTabs::preview_scene_of(Tab sample, const preview::ThemePreviews& previews,
                                                     std::optional<std::size_t> clip, const Area& area) {
    Pane& pane = pane_of(sample);
    const double aspect = rough_aspect(area);
    const bool stale = sample == Tab::contact_sheet ? pane.aspect != aspect : pane.clip != clip;
    if (pane.preview_scene && !stale) return *pane.preview_scene;
    pane.viewport.forget_picture();
    pane.clip = clip;
    pane.aspect = aspect;
    const auto keep = [&pane](preview::PreviewScene made) -> preview::PreviewScene& {
        return *(pane.preview_scene = std::make_shared<preview::PreviewScene>(std::move(made)));
    };
    switch (sample) {
        case Tab::cube: return keep(previews.cube(clip));
        case Tab::pieces: return keep(previews.pieces(clip));
        case Tab::board: return keep(previews.board(clip));
        default: return keep(previews.contact_sheet(aspect));
    }
}

std::optional<Shot> PreviewTabs::shot(const Document& document) {
    if (failure_) return std::nullopt;
    if (!document.scene && tab == Tab::game) return game_pane_.shot();
    const Pane& pane = pane_of(document.scene ? Tab::overview : tab == Tab::overview ? Tab::board : tab);
    const std::optional<Viewport::Shown>& shown = pane.viewport.shown();
    if (!shown) return std::nullopt;
    return shot_of_preview(document.scene ? document.scene : pane.preview_scene, *shown);
}

DrawStats PreviewTabs::show(Area area, game::Painter& painter, Document& document, std::optional<std::size_t> clip,
                            const Viewing& viewing) {
    DrawStats stats;
    period_ = Milliseconds{0};
    const auto show_in = [&](Tab pane, const Area& place, preview::PreviewScene& preview_scene) {
        const char* const id = preview_tab_names.at(static_cast<std::size_t>(pane));
        stats += pane_of(pane).viewport.show(id, place, painter, preview_scene, viewing);
        period_ = std::max(period_, preview_scene.period);
    };
    const auto show_sample = [&](Tab sample, const Area& place) {
        if (document.previews) show_in(sample, place, preview_scene_of(sample, *document.previews, clip, place));
    };

    if (failure_) return stats;
    try {
        if (document.scene) {
            show_in(Tab::overview, area, *document.scene);
        } else if (tab == Tab::game) {
            stats = game_pane_.show(area, painter, viewing.time, viewing.samples > 1);
            period_ = preview::GamePreview::period;
        } else if (tab == Tab::overview) {
            show_sample(Tab::board, area.cut_right(0.5f * area.width(), em(0.2f)));
            show_sample(Tab::cube, area.cut_top(0.5f * area.height(), em(0.2f)));
            show_sample(Tab::pieces, area);
        } else {
            show_sample(tab, area);
        }
    } catch (const Error& error) {
        failure_ = error.diagnostic();
    }
    return stats;
}

}  // namespace skewfall::studio
