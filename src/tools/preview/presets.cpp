#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include <skewfall/geometry/view.hpp>

#include <tools/preview/presets.hpp>

namespace skewfall::preview {
namespace {

template <class Kind> Kind kept_or(const Projection& from, const Kind& otherwise) {
    const auto* const same = std::get_if<Kind>(&from);
    return same != nullptr ? *same : otherwise;
}

Cabinet cabinet_of_depth(float depth, const Projection& from) {
    Cabinet cabinet = kept_or(from, Cabinet{});
    cabinet.depth_scale = depth;
    return cabinet;
}

/// Whether the box is wide both ways and has some relief. A single layer is more often a drawing.
bool lies_like_a_map(const Box& bounds) {
    const glm::vec3 size = bounds.high - bounds.low;
    return size.z > 1 && 2 * size.z <= std::min(size.x, size.y);
}

/// An isometric becomes the orbit that looks from the same corner.
Orbit orbit_for(const Projection& from, UpAxis up, const Box& bounds) {
    Orbit orbit = upright_orbit(up);
    if (const Isometric* const isometric = std::get_if<Isometric>(&from)) {
        const glm::dvec3 to_viewer = -ray_at({.projection = from}, {}).direction;
        const bool y_is_up = isometric->up == UpAxis::y;
        orbit = {.azimuth_degrees =
                     static_cast<float>(glm::degrees(std::atan2(to_viewer.x, y_is_up ? to_viewer.z : -to_viewer.y))),
                 .elevation_degrees = static_cast<float>(glm::degrees(std::asin(y_is_up ? to_viewer.y : to_viewer.z))),
                 .up = isometric->up,
                 .shade_x = isometric->shade_x,
                 .shade_y = isometric->shade_y};
    }
    orbit.center = middle_of(bounds);
    return orbit;
}

}  // namespace

Preset preset_of(const Projection& projection) {
    const auto* const cabinet = std::get_if<Cabinet>(&projection);
    if (std::holds_alternative<Orbit>(projection)) return Preset::orbit;
    if (cabinet == nullptr)
        return std::holds_alternative<Perspective>(projection) ? Preset::perspective : Preset::isometric;
    if (cabinet->depth_scale == 0) return Preset::flat;
    return cabinet->depth_scale == 1 ? Preset::cavalier : Preset::cabinet;
}

Projection projection_for(Preset preset, const Projection& from, const Subject& subject) {
    const UpAxis up = subject.up.value_or(lies_like_a_map(subject.bounds) ? UpAxis::z : UpAxis::y);
    switch (preset) {
        case Preset::flat: return cabinet_of_depth(0, from);
        case Preset::cabinet: return cabinet_of_depth(0.5f, from);
        case Preset::cavalier: return cabinet_of_depth(1, from);
        case Preset::perspective: return kept_or(from, Perspective{});
        case Preset::orbit: return kept_or(from, orbit_for(from, up, subject.bounds));
        case Preset::isometric: break;
    }
    return kept_or(from, upright_isometric(up));
}

}  // namespace skewfall::preview
