#pragma once

#include <span>
#include <vector>

#include <game/board/layout.hpp>
#include <game/rules/board.hpp>

namespace skewfall::game {

/// Shows where the empty cells are: a grid, and a shade over each hole in the stack. Both lie just behind the blocks'
/// fronts and over their sides, so a hole looks as large as a block under any projection. The scene and the mode must
/// outlive it.
class CellMarks {
public:
    CellMarks(Scene& scene, const rules::Mode& mode, const ThemeColors& colors);

    /// `strength` is as in `ViewStyle::grid_strength`. It leaves the scene alone if nothing has changed.
    void show_grid(const Layout& layout, float strength);
    /// Shades the empty cells of `board` that are under a block, or in a pit one cell wide. That would give away a
    /// stack that turns invisible.
    void shade_holes(const rules::Board& board);

    [[nodiscard]] std::span<const Entity> lines() const { return lines_; }
    [[nodiscard]] std::span<const Entity> shades() const { return shades_; }

private:
    /// In cells.
    struct GridLook {
        float width = 0;
        float offset = 0;  ///< Right and down from a boundary to its line's middle, so that it covers whole pixels.
        Color color;
        bool operator==(const GridLook&) const = default;
    };

    void shade_column(const rules::Board& board, int x);

    Scene& scene_;
    const rules::Mode& mode_;
    Color grid_color_;
    Color shade_color_;
    GridLook grid_;
    std::vector<Entity> lines_;
    std::vector<Entity> shades_;
};

}  // namespace skewfall::game
