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

std::vector<Entity> build_walls(Scene& scene, const rules::Mode& mode, float thickness, Color color) {
    const float low = -0.5f - thickness / 2;
    const float right = static_cast<float>(mode.columns) - 1 - low;
    std::vector<Entity> blocks;
    const auto add = [&](glm::vec2 middle, glm::vec2 size, int course) {
        const Color shade = mix(color, Color{}, course % 2 == 0 ? 0.07f : 0.03f);
        blocks.push_back(scene.spawn({.position = {middle, 0}, .size = {size, 1}, .color = shade}));
    };
    for (int x = 0; x < mode.columns; ++x) add({x, low}, {1, thickness}, x);
    for (const float x : {low, right}) {
        add({x, low}, glm::vec2{thickness}, 1);
        for (int y = 0; y < mode.rows; ++y) add({x, y}, {thickness, 1}, y);
    }
    return blocks;
}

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
