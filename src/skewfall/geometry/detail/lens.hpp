#pragma once

#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <skewfall/geometry/camera.hpp>
#include <skewfall/geometry/projection.hpp>

namespace skewfall::detail {

/// Every projection, in the one form that culling, picking and the shaders know.
///
/// A point slides along its line of sight to the camera's height, where it lands on its *base*; `plane` then takes the
/// base into the picture. A cabinet only leans the lines of sight, a perspective only gathers them at its eye, and an
/// isometric is the cabinet whose lines run through a cube's corners, with a plane that evens out the three axes.
struct Lens {
    double height = 0;       ///< Of the bases.
    glm::dvec2 lean{0};      ///< How far the line of sight through (0, 0, height) moves as it rises by one.
    double convergence = 0;  ///< One over the distance from `height` to the eye; 0 if the lines are parallel.
    glm::dmat2 plane{1};

    [[nodiscard]] static Lens of(const Camera& camera, const Projection& projection);

    [[nodiscard]] bool converges() const { return convergence != 0; }

    /// The highest that can be seen.
    [[nodiscard]] double nearest_z() const;

    /// How many units at height `z` are drawn as one: the w of clip space.
    [[nodiscard]] double spread(double z) const { return 1 - (z - height) * convergence; }

    /// How far the line of sight through `base` moves as it rises by one. For a point at any height that can be seen,
    /// the signs of this at its x and y say which sides are turned to the viewer there.
    [[nodiscard]] glm::dvec2 slope(glm::dvec2 base) const { return lean - base * convergence; }

    /// Where the line of sight through `base` is at height `z`.
    [[nodiscard]] glm::dvec2 at_height(glm::dvec2 base, double z) const { return base + (z - height) * slope(base); }

    [[nodiscard]] glm::dvec2 base_of(UserPoint place) const;
    [[nodiscard]] UserPoint project(glm::dvec3 point) const;

    bool operator==(const Lens&) const = default;
};

}  // namespace skewfall::detail
