#include <algorithm>
#include <array>
#include <cmath>

#include <game/board/daylight.hpp>

namespace skewfall::game {
namespace {

struct Hour {
    Color sky;  ///< Its alpha is how far it replaces the theme's.
    Color sun;
    Color shadow;
    float brightness;
    float stars;
};

constexpr std::array hours{Hour{{40, 60, 130, 0}, {205, 215, 255}, {150, 150, 225}, 1.0f, 1},
                           Hour{{16, 104, 112, 190}, {175, 255, 230}, {120, 165, 215}, 1.05f, 0.9f},
                           Hour{{160, 72, 128, 190}, {255, 200, 205}, {170, 140, 225}, 1.3f, 0.4f},
                           Hour{{62, 124, 190, 200}, {255, 245, 205}, {160, 175, 230}, 1.5f, 0},
                           Hour{{190, 98, 52, 200}, {255, 190, 120}, {165, 125, 195}, 1.45f, 0.2f},
                           Hour{{140, 26, 56, 205}, {255, 135, 125}, {135, 100, 185}, 1.25f, 0.7f}};
constexpr int levels_an_hour = 3;
constexpr int levels_a_day = levels_an_hour * static_cast<int>(hours.size());

}  // namespace

Daylight daylight_at(int level, const ThemeColors& colors) {
    const int step = std::max(level - 1, 0) % levels_a_day;
    const auto index = static_cast<std::size_t>(step / levels_an_hour);
    const Hour& from = hours[index];
    const Hour& to = hours[(index + 1) % hours.size()];
    const float share = static_cast<float>(step % levels_an_hour) / levels_an_hour;
    const auto sky_of = [&](const Hour& hour) {
        return mix(colors.background, {hour.sky.r, hour.sky.g, hour.sky.b}, static_cast<float>(hour.sky.a) / 255);
    };
    // The disc rises on the left, and sets on the right. It keeps outside the panels and the logo.
    constexpr int half_day = levels_a_day / 2;
    const bool rising = step < half_day;
    const float height = static_cast<float>(rising ? step : levels_a_day - 1 - step) / half_day;
    const float aside = 0.455f - 0.02f * height;
    const Color sun = mix(from.sun, to.sun, share);
    return {.sky = mix(sky_of(from), sky_of(to), share),
            .disc = sun,
            .disc_place = {0.5f + (rising ? -aside : aside), 0.22f - 0.08f * height},
            .stars = std::lerp(from.stars, to.stars, share),
            .light = {.sun = rising ? glm::vec3{-2, 2.6f + 2 * height, 3} : glm::vec3{3, 2.6f + 2 * height, -2},
                      .shadow = 0.16f,
                      .occlusion = 0.32f,
                      .sun_color = sun,
                      .shadow_color = mix(from.shadow, to.shadow, share),
                      .brightness = std::lerp(from.brightness, to.brightness, share)}};
}

}  // namespace skewfall::game
