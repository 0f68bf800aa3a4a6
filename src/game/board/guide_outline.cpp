#include <algorithm>
#include <cmath>

#include <game/board/guide_outline.hpp>

namespace skewfall::game {

CanvasRect cell_rect(const Layout& layout, rules::Point cell) {
    return {layout.board.x + static_cast<float>(cell.x) * layout.cell,
            layout.board.bottom() - static_cast<float>(cell.y + 1) * layout.cell, layout.cell, layout.cell};
}

std::optional<rules::Point> cell_at(const Layout& layout, glm::vec2 pixel) {
    const CanvasRect& board = layout.board;
    const glm::vec2 inside{pixel.x + 0.5f - board.x, board.bottom() - pixel.y - 0.5f};
    if (inside.x < 0 || inside.x >= board.width || inside.y < 0 || inside.y >= board.height) return std::nullopt;
    return rules::Point{static_cast<int>(inside.x / layout.cell), static_cast<int>(inside.y / layout.cell)};
}

void draw_guide_outline(const UiPainter& ui, const Layout& layout, std::span<const rules::Point> cells, Color color,
                        bool next) {
    const float line = std::max(std::round(layout.cell * (next ? 0.1f : 0.05f)), 1.0f);
    const Color edge = next ? mix(color, {}, 0.55f) : faded(mix(color, {}, 0.15f), 0.7f);
    for (const rules::Point cell : cells) {
        const CanvasRect rect = cell_rect(layout, cell);
        const auto is_edge = [&](rules::Point step) { return std::ranges::find(cells, cell + step) == cells.end(); };
        ui.fill(rect, faded(color, next ? 0.42f : 0.16f));
        if (is_edge({0, 1})) ui.fill({rect.x, rect.y, rect.width, line}, edge);
        if (is_edge({0, -1})) ui.fill({rect.x, rect.bottom() - line, rect.width, line}, edge);
        if (is_edge({-1, 0})) ui.fill({rect.x, rect.y, line, rect.height}, edge);
        if (is_edge({1, 0})) ui.fill({rect.right() - line, rect.y, line, rect.height}, edge);
    }
}

}  // namespace skewfall::game
