#include <cmath>

#include <game/board/well.hpp>

namespace skewfall::game {
namespace {

void draw_grid(const UiPainter& ui, const Layout& layout, const rules::Mode& mode) {
    const CanvasRect& board = layout.board;
    const float line = ui.px(0.8f);
    if (layout.cell < 6 * line) return;
    const float half = std::floor(line / 2);
    for (int x = 1; x < mode.columns; ++x)
        ui.fill({board.x + static_cast<float>(x) * layout.cell - half, board.y, line, board.height}, ui.colors.grid);
    for (int y = 1; y < mode.rows; ++y)
        ui.fill({board.x, board.y + static_cast<float>(y) * layout.cell - half, board.width, line}, ui.colors.grid);
}

}  // namespace

void draw_well_back(const UiPainter& ui, const Layout& layout, const rules::Mode& mode) {
    const CanvasRect& board = layout.board;
    const Color dark = ui.colors.well;
    Color lit = mix(dark, ui.colors.background, 0.22f);
    lit.a = dark.a;
    ui.canvas.rect(board, {.color = dark, .bottom_color = lit});
    draw_grid(ui, layout, mode);
    ui.fill({board.x, board.y, board.width, ui.px(1)}, faded(ui.colors.wall, 0.6f));
}

}  // namespace skewfall::game
