#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <tools/studio/document.hpp>
#include <tools/studio/viewport.hpp>

namespace skewfall::studio {

/// The middle of the studio: a scene, or the samples of a theme under tabs that choose among them.
class PreviewTabs {
public:
    enum class Tab : std::uint8_t { overview, cube, pieces, board, contact_sheet };
    Tab tab = Tab::overview;

    /// Drops the exhibits of the document before. The user's pans and zooms stay.
    void forget_previews();
    /// Undoes those.
    void fit();
    /// Has every picture drawn afresh, though nothing in it has changed.
    void forget_pictures();

    /// The one that shows a scene.
    [[nodiscard]] Viewport& scene_viewport() { return stands_.front().viewport; }
    [[nodiscard]] const Viewport& scene_viewport() const { return stands_.front().viewport; }

    void toolbar(const Area& area, const Document& document);
    DrawStats show(Area area, game::Painter& painter, Document& document, std::optional<std::size_t> clip,
                   const Viewing& viewing);

    /// The longest of the exhibits that were last shown.
    [[nodiscard]] Milliseconds period() const { return period_; }
    /// Why the GPU could not draw them, if it could not.
    [[nodiscard]] const std::optional<Diagnostic>& failure() const { return failure_; }

private:
    /// A viewport, and the exhibit that was last made for it.
    struct Stand {
        Viewport viewport;
        std::optional<preview::PreviewScene> preview_scene;
        std::optional<std::size_t> clip;
        double aspect = 0;
    };

    Stand& stand_of(Tab sample) { return stands_.at(static_cast<std::size_t>(sample)); }
    preview::PreviewScene& preview_scene_of(Tab sample, const preview::ThemePreviews& previews,
                                            std::optional<std::size_t> clip, const Area& area);

    std::array<Stand, 5> stands_;  ///< By tab. The overview is made of the others, so a scene has its stand.
    Milliseconds period_{0};
    std::optional<Diagnostic> failure_;
};

}  // namespace skewfall::studio
