#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>

#include <game/board/city.hpp>
#include <game/board/city_life.hpp>
#include <game/board/valley.hpp>

namespace skewfall::game {
namespace {

/// From 0 to 1, and round again.
float phase_of(Milliseconds now, int period_ms, float head_start = 0) {
    const Milliseconds period{period_ms};
    return glm::fract(Seconds{now % period} / Seconds{period} + head_start);
}

float angle_of(float phase) { return 2 * std::numbers::pi_v<float> * phase; }

/// Stars stay below the header, where they would look like punctuation. `lowest` is a share of the window's height.
void draw_star(Canvas& canvas, const CanvasRect& area, int star, float lowest, Color color) {
    const float side = std::max(std::round(area.height / 720 * (star % 3 == 0 ? 2.0f : 1.0f)), 1.0f);
    canvas.rect({area.x + std::round(chance_at({star, 1}) * area.width),
                 std::round(std::lerp(0.1f, lowest, chance_at({star, 2})) * area.height), side, side},
                {.color = color});
}

void draw_ripples(Canvas& canvas, const CityFrame& frame, Color color, Milliseconds now) {
    for (int ripple = 0; ripple < 70; ++ripple) {
        const glm::ivec2 place{2 * std::lround((chance_at({ripple, 3}) - 0.5f) * valley_reach),
                               2 * std::lround(3 + chance_at({ripple, 4}) * 7)};
        // The islands' buildings stand in front of some of the water.
        if (std::abs(std::abs(place.x) - 53) < 8 || ground_height(place + glm::ivec2{0, 2}) >= 0) continue;
        const float phase = phase_of(now, 3200 + 37 * ripple, chance_at({ripple, 5}));
        const float strength = std::sin(angle_of(phase / 2));
        const glm::ivec2 column = column_at(place);
        const glm::vec2 at = frame.pixel_of({column.x, 0.5f, column.y});
        canvas.rect({at.x + frame.step * (phase - strength), std::round(at.y), 2 * frame.step * strength,
                     std::ceil(frame.step / 6)},
                    {.color = faded(color, 0.3f * strength)});
    }
}

void draw_sails(Canvas& canvas, const CityFrame& frame, Color color, Milliseconds now) {
    for (int sail = 0; sail < 4; ++sail) {
        const float angle = angle_of(phase_of(now, 14'000, static_cast<float>(sail) / 4));
        const glm::vec3 along{std::cos(angle), std::sin(angle), 0};
        const glm::vec3 beside = windmill_hub + glm::vec3{-along.y, along.x, 0} * 0.45f;
        canvas.line(frame.pixel_of(beside + along), frame.pixel_of(beside + along * 4.4f), frame.step, color);
        canvas.line(frame.pixel_of(windmill_hub), frame.pixel_of(windmill_hub + along * 4.6f), frame.step / 4,
                    color * Color{130, 110, 110});
    }
}

void draw_beam(Canvas& canvas, const CityFrame& frame, Color color, Milliseconds now) {
    const glm::vec2 lamp = frame.pixel_of(lighthouse_lamp);
    const float reach = 11 * frame.step * std::sin(angle_of(phase_of(now, 9000)));
    constexpr int parts = 6;
    for (int part = 1; part <= parts; ++part) {
        const float share = static_cast<float>(part) / parts;
        canvas.line(lamp, lamp + glm::vec2{reach * share, 0}, frame.step * (1.9f - 1.3f * share), faded(color, 0.055f));
    }
    canvas.rect(CanvasRect{lamp.x, lamp.y, 0, 0}.grown(1.6f * frame.step),
                {.color = faded(color, 0.35f), .radius = 2 * frame.step, .blur = 1.4f * frame.step});
}

void draw_birds(Canvas& canvas, const CityFrame& frame, Color color, Milliseconds now) {
    const CanvasRect& area = frame.area;
    const glm::vec2 leader{area.x + area.width * (1.6f * phase_of(now, 70'000, 0.2f) - 0.1f), 0.2f * area.height};
    for (int bird = 0; bird < 5; ++bird) {
        const auto rank = static_cast<float>(bird);
        const glm::vec2 at = leader + glm::vec2{-2 * rank, bird % 2 == 0 ? rank : -rank} * frame.step;
        const float lift = 0.2f + 0.35f * std::sin(angle_of(phase_of(now, 900, 0.3f * rank)));
        for (const float side : {-0.7f, 0.7f})
            canvas.line(at, at + glm::vec2{side, -lift} * frame.step, frame.step / 6, color);
    }
}

}  // namespace

CityFrame::CityFrame(const CanvasRect& window)
    : area{window},
      step{
          std::max(std::round(std::min(area.height, area.width) / 72), std::ceil(area.width / (2 * valley_reach - 4)))},
      scale{step * std::numbers::sqrt2_v<float>},
      origin{area.x + std::round(area.width / 2), area.height + step} {}

glm::vec2 CityFrame::pixel_of(glm::vec3 point) const {
    const UserPoint place = project({.projection = city_projection}, point).value_or(UserPoint{});
    return origin + glm::vec2{place.x, -place.y} * scale;
}

void draw_city_sky(Canvas& canvas, const CityFrame& frame, const Daylight& daylight, const ThemeColors& colors) {
    const CanvasRect& area = frame.area;
    for (int star = 0; star < 120; ++star)
        draw_star(canvas, area, star, 0.65f, faded(colors.text, daylight.stars * 0.6f * chance_at({star, 6})));
    const glm::vec2 at =
        glm::round(daylight.disc_place * glm::vec2{area.width, std::min(area.height, area.width * 9 / 16)});
    const CanvasRect disc = CanvasRect{area.x + at.x, at.y, 0, 0}.grown(2 * frame.step);
    canvas.rect(disc.grown(3 * frame.step),
                {.color = faded(daylight.disc, 0.16f), .radius = 5 * frame.step, .blur = 5 * frame.step});
    // It is round, so that behind a panel it is not taken for a block.
    canvas.rect(disc, {.color = mix(daylight.disc, daylight.sky, 0.3f), .radius = disc.width});
    for (const glm::vec2 crater : {glm::vec2{0.8f, 0.9f}, {2.4f, 1.5f}, {1.4f, 2.6f}})
        canvas.rect(
            {disc.x + crater.x * frame.step, disc.y + crater.y * frame.step, 0.8f * frame.step, 0.8f * frame.step},
            {.color = faded(daylight.sky, 0.2f * daylight.stars), .radius = frame.step});
}

void draw_city_mist(Canvas& canvas, const CityFrame& frame, const Daylight& daylight, const ThemeColors& colors) {
    const CanvasRect& area = frame.area;
    const float blur = 9 * frame.step;
    const float top = frame.origin.y - 54 * frame.step;
    canvas.rect({frame.origin.x - 33 * frame.step, top, 66 * frame.step, area.height - top + blur},
                {.color = faded(mix(daylight.sky, colors.background_edge, 0.5f), 0.72f),
                 .bottom_color = faded(colors.background_edge, 0.4f),
                 .blur = blur});
}

void draw_city_life(Canvas& canvas, const CityFrame& frame, const Daylight& daylight, const ThemeColors& colors,
                    Milliseconds now) {
    for (int star = 200; star < 224; ++star) {
        const float twinkle = std::abs(2 * phase_of(now, 23 * star, chance_at({star, 6})) - 1);
        draw_star(canvas, frame.area, star, 0.22f, faded(colors.text, 0.8f * daylight.stars * twinkle));
    }
    draw_birds(canvas, frame, faded(colors.dim_text, 0.45f), now);
    draw_ripples(canvas, frame, daylight.disc, now);
    draw_sails(canvas, frame, mix(daylight.disc, colors.backdrop_near, 0.5f), now);
    draw_beam(canvas, frame, colors.accent, now);
}

}  // namespace skewfall::game
