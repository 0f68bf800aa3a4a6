#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include <tools/studio/document.hpp>
#include <tools/studio/game_pane.hpp>
#include <tools/studio/viewport.hpp>

namespace skewfall::studio {

/// The middle of the studio: a scene, or the samples of a theme under tabs that choose among them.
class PreviewTabs {
public:
    enum class Tab : std::uint8_t { overview, cube, pieces, board, contact_sheet, game };
    Tab tab = Tab::overview;

    /// Drops the previews of the previous document. The user's pans and zooms stay.
    void forget_previews();
    /// Resets every pan and zoom.
    void fit();
    /// Forces every picture to be redrawn.
    void forget_pictures();

    [[nodiscard]] GamePane& game_pane() { return game_pane_; }
    /// The viewport that shows a scene.
    [[nodiscard]] Viewport& scene_viewport() { return panes_.front().viewport; }
    [[nodiscard]] const Viewport& scene_viewport() const { return panes_.front().viewport; }

    void toolbar(const Area& area, const Document& document);
    DrawStats show(Area area, game::Painter& painter, Document& document, std::optional<std::size_t> clip,
                   const Viewing& viewing);

    /// The picture that `show` has just drawn. Of the overview, that is the board.
    [[nodiscard]] std::optional<Shot> shot(const Document& document);

    /// The longest period of the previews that were last shown.
    [[nodiscard]] Milliseconds period() const { return period_; }
    /// Why the GPU could not draw the previews, if it could not.
    [[nodiscard]] const std::optional<Diagnostic>& failure() const { return failure_; }

private:
    /// A viewport, and the preview that was last made for it.
    struct Pane {
        Viewport viewport;
        std::shared_ptr<preview::PreviewScene> preview_scene;
        std::optional<std::size_t> clip;
        double aspect = 0;
    };

    Pane& pane_of(Tab sample) { return panes_.at(static_cast<std::size_t>(sample)); }
    preview::PreviewScene& preview_scene_of(Tab sample, const preview::ThemePreviews& previews,
                                            std::optional<std::size_t> clip, const Area& area);

    std::array<Pane, 5> panes_;  ///< Indexed by tab. The overview reuses the other panes, so a scene takes its slot.
    GamePane game_pane_;
    Milliseconds period_{0};
    std::optional<Diagnostic> failure_;
};

}  // namespace skewfall::studio
