#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include <game/ui/line_chart.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

/// The least round number, whose half is whole and round too, that is no less than `value`.
float round_ceiling(float value) {
    const float power = std::pow(10.0f, std::floor(std::log10(std::max(value, 1.0f))));
    for (const float multiple : {1.0f, 1.2f, 1.6f, 2.0f, 3.0f, 4.0f, 5.0f, 6.0f, 8.0f})
        if (const float top = std::round(multiple * power); top >= value && std::fmod(top, 2.0f) == 0) return top;
    return 10 * power;
}

void draw_chart_key(const UiPainter& ui, glm::vec2 right, std::span<const ChartLine> lines) {
    for (const ChartLine& line : lines) {
        if (line.points.empty()) continue;
        right.x -= ui.text(right, line.name, {.size = 12, .color = ui.colors.dim_text, .align = TextAlign::right});
        ui.fill({right.x - ui.px(20), right.y - ui.px(6), ui.px(14), ui.px(3)}, line.color, 1.5f);
        right.x -= ui.px(34);
    }
}

/// Returns the part of `rect` that remains for the lines.
CanvasRect draw_chart_axes(const UiPainter& ui, const CanvasRect& rect, glm::vec2 extent) {
    const LabelStyle style{.size = 11, .color = ui.colors.dim_text, .align = TextAlign::right};
    const float margin = ui.measure(count_text(std::llround(extent.y)), style) + ui.px(8);
    const CanvasRect plot{rect.x + margin, rect.y, rect.width - margin, rect.height - ui.px(18)};
    for (const float share : {0.0f, 0.5f, 1.0f}) {
        const float y = std::round(plot.bottom() - share * plot.height);
        ui.fill({plot.x, y, plot.width, ui.px(1)}, faded(ui.colors.text, share == 0 ? 0.25f : 0.08f));
        ui.text({plot.x - ui.px(8), y + ui.px(4)}, count_text(std::llround(share * extent.y)), style);
    }
    ui.text({plot.right(), rect.bottom()}, clock_text(Milliseconds{std::llround(extent.x * 1000)}), style);
    return plot;
}

void draw_chart_line(const UiPainter& ui, const CanvasRect& plot, glm::vec2 extent, const ChartLine& line) {
    if (line.points.empty()) return;
    const glm::vec2 origin{plot.x, plot.bottom()};
    const glm::vec2 scale = glm::vec2{plot.width, -plot.height} / extent;
    const float width = std::max(line.width * ui.unit, 1.0f);
    glm::vec2 from = origin;
    for (const glm::vec2& point : line.points) {
        const glm::vec2 to = origin + point * scale;
        if (to == from || (to.x - from.x < ui.px(3) && &point != &line.points.back())) continue;
        const glm::vec2 overlap = glm::normalize(to - from) * width / 3.0f;  // Or the joints would show.
        ui.canvas.line(from - overlap, to + overlap, width, faded(line.color, ui.opacity));
        from = to;
    }
    ui.fill(CanvasRect{from.x, from.y, 0, 0}.grown(ui.px(line.width + 1)), line.color, 8);
}

}  // namespace

void draw_line_chart(const UiPainter& ui, const CanvasRect& rect, std::string_view caption,
                     std::span<const ChartLine> lines) {
    ui.caption({rect.x, rect.y + ui.px(10)}, caption);
    draw_chart_key(ui, {rect.right(), rect.y + ui.px(10)}, lines);

    glm::vec2 extent{0.001f};
    for (const ChartLine& line : lines)
        for (const glm::vec2 point : line.points) extent = glm::max(extent, point);
    extent.y = round_ceiling(extent.y);
    const CanvasRect plot =
        draw_chart_axes(ui, {rect.x, rect.y + ui.px(30), rect.width, rect.height - ui.px(30)}, extent);
    for (const ChartLine& line : lines) draw_chart_line(ui, plot, extent, line);
}

}  // namespace skewfall::game
