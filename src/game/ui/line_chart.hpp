#pragma once

#include <span>
#include <string_view>

#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// A series that starts at the origin: x is in seconds.
struct ChartLine {
    std::string_view name;
    std::span<const glm::vec2> points;
    Color color;
    float width = 2;  ///< In units.
};

/// Draws `lines` on shared axes, later ones on top, under a caption and their key. Empty lines are left out.
void draw_line_chart(const UiPainter& ui, const CanvasRect& rect, std::string_view caption,
                     std::span<const ChartLine> lines);

}  // namespace skewfall::game
