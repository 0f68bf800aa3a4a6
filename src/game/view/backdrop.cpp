#include <algorithm>
#include <cmath>

#include <game/view/backdrop.hpp>
#include <game/view/skyline.hpp>
#include <rules/random.hpp>

namespace skewfall::game {
namespace {

/// The height of the window, in the city's blocks.
constexpr float city_rows_in_view = 45;

void draw_stars(Canvas& canvas, const CanvasRect& area, Color color, Milliseconds now) {
    rules::Random random{7};
    const auto share = [&] { return static_cast<float>(random.below(4096)) / 4096; };
    for (int star = 0; star < 140; ++star) {
        const float x = share();
        const float y = share();
        const float strength = share();
        const Milliseconds period{3000 + random.below(5000)};
        const float phase = std::abs(2 * (Seconds{(now + period * star / 7) % period} / Seconds{period}) - 1);
        const float side = std::max(std::round(area.height / 720 * (strength > 0.7f ? 2.0f : 1.0f)), 1.0f);
        // They keep below the header, whose text they would seem to punctuate.
        canvas.rect({std::round(x * area.width), std::round((0.1f + y * 0.55f) * area.height), side, side},
                    {.color = faded(color, (0.25f + 0.5f * strength) * (1 - 0.8f * y) * (0.4f + 0.6f * phase))});
    }
}

}  // namespace

Backdrop::Backdrop(const Theme& theme) : theme_{theme}, city_{build_skyline(theme.colors)} {}

void Backdrop::draw(Painter& painter, Milliseconds now) {
    const CanvasRect area = painter.area();
    painter.canvas().background({.centre = {area.width / 2, area.height * 0.72f},
                                 .radii = {std::max(area.width * 0.85f, area.height * 0.7f), area.height * 0.95f},
                                 .inner = theme_.colors.background,
                                 .outer = theme_.colors.background_edge});
    draw_stars(painter.canvas(), area, theme_.colors.text, now);

    const float cell = std::max(std::round(std::min(area.height, area.width) / city_rows_in_view),
                                std::ceil(area.width / (2 * (skyline_reach - 8))));
    const glm::vec2 origin{std::round(area.width / 2) + cell / 2, area.height - cell / 2};
    city_.advance_to(now);
    painter.draw(city_, pixel_camera(painter.size(), origin, cell), skyline_projection);
}

}  // namespace skewfall::game
