#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/geometry/detail/lens.hpp>
#include <skewfall/render/detail/blocks/lighting.hpp>

namespace skewfall::detail {

namespace {

/// How much of the sky's light still reaches a face that cannot see it, as if thrown back by others.
constexpr float bounce = 0.25f;

glm::vec3 levels_of(Color color) { return glm::vec3{color.r, color.g, color.b} / 255.0f; }

int sky_samples(const Light& light, int count) { return count < fewest_for_sky || light.sky == 0 ? 0 : 3 * count / 4; }

/// The direction that is `height` along `axis`, and `turns` round it.
glm::vec3 direction_round(glm::dvec3 axis, double height, double turns) {
    const Lens frame = Lens::from_direction(
        axis, std::abs(axis.x) < 0.9 * glm::length(axis) ? glm::dvec3{1, 0, 0} : glm::dvec3{0, 1, 0});
    const double angle = 2 * std::numbers::pi * turns;
    return height * frame.eye +
           std::sqrt(1 - height * height) * (std::cos(angle) * frame.right + std::sin(angle) * frame.up);
}

}  // namespace

bool light_varies(const Light& light, int count) {
    return count > 1 && (light.softness_degrees > 0 || sky_samples(light, count) > 0);
}

Lighting lighting_of(const Light& light, UpAxis up, int sample, int count) {
    const glm::vec3 in_sun = levels_of(light.sun_color) * light.brightness;
    const glm::vec3 in_shadow = levels_of(light.shadow_color) * light.brightness * (1 - light.shadow);
    const int of_sky = sky_samples(light, count);
    const glm::vec3 from_sky = in_shadow * (of_sky > 0 ? light.sky : 0);
    const auto weight = [count](int samples) { return static_cast<float>(count) / static_cast<float>(samples); };
    const float white = of_sky > 0 ? 64 : 1;
    if (sample < of_sky) {
        // They go round in order, so that the faces turned to the light seldom change. A wall in the open sees only
        // half of them, but is to be no darker for that.
        const double height = std::sqrt(0.004 + 0.996 * std::pow(evenly(sample, std::numbers::phi), 1.5));
        return {direction_round(unit_up(up), height, (sample + 0.5) / of_sky),
                from_sky * weight(of_sky),
                from_sky * weight(of_sky) * bounce,
                light.occlusion,
                2 / (1 + bounce),
                white};
    }
    const int of_sun = count - of_sky;
    Lighting own{
        light.sun, (in_sun - from_sky) * weight(of_sun), (in_shadow - from_sky) * weight(of_sun), light.occlusion, 1,
        white};
    if (light.softness_degrees > 0 && count > 1) {
        const double drop = 1 - std::cos(glm::radians(double{light.softness_degrees}));
        own.sun =
            direction_round(light.sun, 1 - drop * (sample - of_sky + 0.5) / of_sun, evenly(sample, std::numbers::phi));
    }
    return own;
}

}  // namespace skewfall::detail
