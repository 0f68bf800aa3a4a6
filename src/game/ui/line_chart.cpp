#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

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
    glm::vec2 from = origin + line.points.front() * scale;
    for (const glm::vec2& point : line.points) {
        const glm::vec2 to = origin + point * scale;
        if (to == from || (to.x - from.x < ui.px(3) && &point != &line.points.back())) continue;
        const glm::vec2 overlap = glm::normalize(to - from) * width / 3.0f;  // Or the joints would show.
        ui.canvas.line(from - overlap, to + overlap, width, faded(line.color, ui.opacity));
        from = to;
    }
    ui.fill(CanvasRect{from.x, from.y, 0, 0}.grown(ui.px(line.width + 1)), line.color, 8);
}

/// The values that a trend's height spans, in round steps.
struct TrendRange {
    float low = 0;
    float step = 1;
    int steps = 1;

    [[nodiscard]] float height() const { return step * static_cast<float>(steps); }
};

/// It holds both lines. A rare result that is far from them is left out, so that it does not flatten the rest.
TrendRange trend_range(const TrendChart& chart) {
    const auto [least_best, most_best] = std::ranges::minmax(chart.bests);
    const auto [least_average, most_average] = std::ranges::minmax(chart.averages);
    const auto [least_result, most_result] = std::ranges::minmax(chart.results);
    const float least = std::min(least_best, least_average);
    const float most = std::max(most_best, most_average);
    const float reach = (most - least) / 2;
    const float low = std::max(least_result, least - reach);
    const float high = std::min(most_result, most + reach);
    const float step = round_ceiling((high - low) / 5);
    const float base = std::floor(low / step) * step;
    return {base, step, std::clamp(static_cast<int>(std::ceil((high - base) / step)), 1, 8)};
}

/// Returns the part of `rect` that remains for the results.
CanvasRect draw_trend_axes(const UiPainter& ui, const CanvasRect& rect, const TrendChart& chart, TrendRange range) {
    LabelStyle style{.size = 11, .color = ui.colors.dim_text, .align = TextAlign::right};
    const auto label = [&](int step) {
        const std::int64_t value = std::llround(range.low + range.step * static_cast<float>(step));
        if (!chart.times) return count_text(value);
        return count_text(value / 60) << (value % 60 < 10 ? ":0" : ":") << value % 60;
    };
    const float margin = ui.measure(label(range.steps), style) + ui.px(8);
    const CanvasRect plot{rect.x + margin, rect.y, rect.width - margin, rect.height - ui.px(20)};
    for (int step = 0; step <= range.steps; ++step) {
        const float y =
            std::round(plot.bottom() - plot.height * static_cast<float>(step) / static_cast<float>(range.steps));
        ui.fill({plot.x, y, plot.width, ui.px(1)}, faded(ui.colors.text, step == 0 ? 0.25f : 0.08f));
        ui.text({plot.x - ui.px(8), y + ui.px(4)}, label(step), style);
    }
    ui.text({plot.right(), rect.bottom()}, chart.last_day, style);
    style.align = TextAlign::left;
    if (chart.results.size() > 1) ui.text({plot.x, rect.bottom()}, chart.first_day, style);
    return plot;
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

void draw_trend_chart(const UiPainter& ui, const CanvasRect& rect, const TrendChart& chart) {
    constexpr std::size_t most_dots = 600;
    const TrendRange range = trend_range(chart);
    const CanvasRect plot =
        draw_trend_axes(ui, {rect.x, rect.y + ui.px(34), rect.width, rect.height - ui.px(34)}, chart, range);
    const std::size_t last = chart.results.size() - 1;
    const glm::vec2 extent{std::max<std::size_t>(last, 1), range.height()};
    const auto point_of = [&](std::span<const float> values, std::size_t index) {
        return glm::vec2{last == 0 ? 1 : index, values[index] - range.low};
    };
    const auto spot_of = [&](std::size_t index) {
        const glm::vec2 share = glm::min(point_of(chart.results, index) / extent, 1.0f);
        return CanvasRect{plot.x + share.x * plot.width, plot.bottom() - std::max(share.y, 0.0f) * plot.height, 0, 0};
    };

    std::vector<glm::vec2> bests;
    std::vector<glm::vec2> averages;
    const std::size_t stride = last / most_dots + 1;
    for (std::size_t index = last % stride; index <= last; index += stride) {
        bests.push_back(point_of(chart.bests, index));
        averages.push_back(point_of(chart.averages, index));
        if (const float height = point_of(chart.results, index).y; height >= 0 && height <= extent.y)
            ui.fill(spot_of(index).grown(ui.px(last < 100 ? 3 : 2)), faded(ui.colors.dim_text, 0.5f), 3);
    }
    const std::array lines{ChartLine{"Average", averages, ui.colors.text, 1.25f},
                           ChartLine{"Best", bests, ui.colors.accent, 2.5f}};
    ui.caption({rect.x, rect.y + ui.px(10)}, chart.caption);
    draw_chart_key(ui, {rect.right(), rect.y + ui.px(10)}, lines);
    for (const ChartLine& line : lines) draw_chart_line(ui, plot, extent, line);
    ui.canvas.rect(spot_of(chart.chosen).grown(ui.px(7)),
                   {.color = faded(ui.colors.text, ui.opacity), .radius = ui.px(7), .outline = ui.px(2)});
}

}  // namespace skewfall::game
