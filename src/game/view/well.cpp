#include <algorithm>
#include <cmath>

#include <game/view/well.hpp>

namespace skewfall::game {
namespace {

void draw_grid(const Pen& pen, const Layout& layout, const rules::Mode& mode) {
    const CanvasRect& board = layout.board;
    const float line = pen.px(0.8f);
    if (layout.cell < 6 * line) return;
    const float half = std::floor(line / 2);
    for (int x = 1; x < mode.columns; ++x)
        pen.fill({board.x + static_cast<float>(x) * layout.cell - half, board.y, line, board.height}, pen.colors.grid);
    for (int y = 1; y < mode.rows; ++y)
        pen.fill({board.x, board.y + static_cast<float>(y) * layout.cell - half, board.width, line}, pen.colors.grid);
}

}  // namespace

void draw_well_back(const Pen& pen, const Layout& layout, const rules::Mode& mode) {
    const CanvasRect& board = layout.board;
    const Color dark = pen.colors.well;
    Color lit = mix(dark, pen.colors.background, 0.22f);
    lit.a = dark.a;
    pen.canvas.rect(board, {.color = dark, .bottom_color = lit});
    draw_grid(pen, layout, mode);
    pen.fill({board.x, board.y, board.width, pen.px(1)}, faded(pen.colors.wall, 0.6f));
}

}  // namespace skewfall::game
