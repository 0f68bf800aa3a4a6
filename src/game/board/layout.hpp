#pragma once

#include <cstddef>

#include <game/board/view_style.hpp>
#include <game/rules/mode.hpp>
#include <game/ui/painter.hpp>

namespace skewfall::game {

/// Where each part of a game goes, in pixels. No two overlap, and a cell is a whole number of pixels unless the
/// board is so large that it would be none.
struct Layout {
    float unit = 1;  ///< Of the interface.
    float cell = 1;
    float wall = 1;      ///< The thickness of the well's walls and floor.
    glm::vec2 depth{0};  ///< From a block's front to its back; y points down.

    CanvasRect board;  ///< The fronts of the visible cells.
    CanvasRect well;   ///< The board with its walls, and the rows where pieces spawn.

    CanvasRect header;
    CanvasRect hold;  ///< No height if the mode has none.
    CanvasRect next;  ///< No height if the mode has no previews.
    CanvasRect callouts;
    CanvasRect progress;  ///< This and `score` have no height in a match.
    CanvasRect score;
    CanvasRect meter;  ///< Of incoming garbage. No width unless the mode is played alone and has a garbage timer.
    CanvasRect hints;

    float preview_cell = 1;
    float preview_pitch = 1;  ///< From one of the coming pieces to the next.

    [[nodiscard]] bool has_panels() const { return callouts.width > 0; }
    /// The pixel at the middle of the bottom left cell's front.
    [[nodiscard]] glm::vec2 origin() const { return {board.x + cell / 2, board.bottom() - cell / 2}; }
    /// Where the middle of the held piece goes, and of each coming one.
    [[nodiscard]] glm::vec2 hold_centre() const;
    [[nodiscard]] glm::vec2 preview_centre(std::size_t index) const;
};

/// The visible rows, and those above them that a piece can fill as it spawns.
[[nodiscard]] int well_rows(const rules::Mode& mode);

/// Sets `hold`, `next` and the sizes of their pieces. The rooms are equally wide, and `next` takes what it needs of its
/// own from the top.
void place_previews(Layout& layout, const CanvasRect& hold_room, const CanvasRect& next_room, const rules::Mode& mode,
                    const ViewStyle& style);

/// Fits a game of `mode` into `area`, which must not be empty.
[[nodiscard]] Layout lay_out(const CanvasRect& area, const rules::Mode& mode, const ViewStyle& style);

/// The same for the well alone, with no panels, previews or call-outs: a preview, or scenery.
[[nodiscard]] Layout lay_out_well(const CanvasRect& area, const rules::Mode& mode, const ViewStyle& style);

}  // namespace skewfall::game
