#pragma once

#include <span>
#include <string_view>

#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// A series of points, from left to right: x is in seconds.
struct ChartLine {
    std::string_view name;
    std::span<const glm::vec2> points;
    Color color;
    float width = 2;  ///< In units.
};

/// Draws `lines` on shared axes, later ones on top, under a caption and their key. Empty lines are left out.
void draw_line_chart(const UiPainter& ui, const CanvasRect& rect, std::string_view caption,
                     std::span<const ChartLine> lines);

/// Results in the order in which they were played. The three lists are equally long, and not empty.
struct TrendChart {
    std::string_view caption;
    std::span<const float> results;
    std::span<const float> bests;
    std::span<const float> averages;
    bool times = false;  ///< Whether the values are seconds.
    std::string_view first_day;
    std::string_view last_day;
    std::size_t chosen = 0;  ///< The result that is ringed.
};

/// A dot for each result, under lines for the best and the average.
void draw_trend_chart(const UiPainter& ui, const CanvasRect& rect, const TrendChart& chart);

}  // namespace skewfall::game
