#include <algorithm>
#include <cmath>
#include <utility>

#include <studio/gallery.hpp>

namespace skewfall::studio {
namespace {

constexpr std::array gallery_tab_names{"Overview", "Cube", "Pieces", "Board", "All clips"};

/// In coarse steps, so that resizing the window seldom lays a contact sheet out again.
double rough_aspect(const Area& area) {
    return std::exp2(std::round(4 * std::log2(std::max(area.width(), 1.0f) / std::max(area.height(), 1.0f))) / 4);
}

}  // namespace

void Gallery::forget_exhibits() {
    for (Stand& stand : stands_) stand.exhibit.reset();
    forget_pictures();
    failure_.reset();
}

void Gallery::forget_pictures() {
    for (Stand& stand : stands_) stand.viewport.forget_picture();
}

void Gallery::fit() {
    for (Stand& stand : stands_) stand.viewport.navigator() = {};
}

void Gallery::toolbar(const Area& area, const Document& document) {
    const Panel panel{"toolbar", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse};
    if (document.showroom) {
        for (std::size_t i = 0; i < gallery_tab_names.size(); ++i) {
            if (choice(gallery_tab_names.at(i), tab == static_cast<Tab>(i))) tab = static_cast<Tab>(i);
            ImGui::SameLine();
        }
    } else {
        ImGui::AlignTextToFramePadding();
        ImGui::TextDisabled("%s", document.subject().empty() ? "Drag to pan, scroll to zoom"
                                                             : "Drag to pan, scroll to zoom, right-drag for height");
        ImGui::SameLine();
    }
    const float width = em(2.2f);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), area.width() - width));
    if (choice("Fit", false, width)) fit();
    hint("Undo panning, zooming and rising (F).\nDrag a picture to pan it, and scroll to zoom");
}

preview::Exhibit& Gallery::exhibit_of(Tab sample, const preview::Showroom& showroom, std::optional<std::size_t> clip,
                                      const Area& area) {
    Stand& stand = stand_of(sample);
    const double aspect = rough_aspect(area);
    const bool stale = sample == Tab::contact_sheet ? stand.aspect != aspect : stand.clip != clip;
    if (stand.exhibit && !stale) return *stand.exhibit;
    stand.viewport.forget_picture();
    stand.clip = clip;
    stand.aspect = aspect;
    switch (sample) {
        case Tab::cube: return stand.exhibit.emplace(showroom.cube(clip));
        case Tab::pieces: return stand.exhibit.emplace(showroom.pieces(clip));
        case Tab::board: return stand.exhibit.emplace(showroom.board(clip));
        default: return stand.exhibit.emplace(showroom.contact_sheet(aspect));
    }
}

DrawStats Gallery::show(Area area, game::Painter& painter, Document& document, std::optional<std::size_t> clip,
                        const Viewing& viewing) {
    DrawStats stats;
    period_ = Milliseconds{0};
    const auto show_in = [&](Tab stand, const Area& place, preview::Exhibit& exhibit) {
        const char* const id = gallery_tab_names.at(static_cast<std::size_t>(stand));
        stats += stand_of(stand).viewport.show(id, place, painter, exhibit, viewing);
        period_ = std::max(period_, exhibit.period);
    };
    const auto show_sample = [&](Tab sample, const Area& place) {
        if (document.showroom) show_in(sample, place, exhibit_of(sample, *document.showroom, clip, place));
    };

    if (failure_) return stats;
    try {
        if (auto art = std::exchange(document.art, std::nullopt)) art->hand_to(painter.renderer());
        if (document.scene) {
            show_in(Tab::overview, area, *document.scene);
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
