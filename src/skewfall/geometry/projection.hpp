#pragma once

#include <cstdint>
#include <variant>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace skewfall {

/// The cabinet projection: fronts keep their shape, and depth recedes along one direction of the picture.
/// z points at the viewer.
struct Cabinet {
    float angle_degrees = 45.0f;  ///< Receding edges, anticlockwise from +x. At 45 the top and right sides show.
    float depth_scale = 0.5f;     ///< Receding edge length over front edge length. 0 is flat.
    float shade_x = 0.7f;         ///< Multiplies the colour of left and right sides; above 1 it brightens.
    float shade_y = 0.5f;         ///< The same for tops and bottoms.

    bool operator==(const Cabinet&) const = default;
};

/// How far a point moves in the picture as it recedes by one unit. On an axis, the other part is exactly zero.
[[nodiscard]] glm::dvec2 recession(const Cabinet& cabinet);

/// One-point perspective, seen from straight above the middle of the camera's window. Fronts stay square and grow as
/// they come nearer, and the sides that show are those turned toward the middle.
/// What is more than fifteen sixteenths of the way from the camera's height to the eye is cut off.
struct Perspective {
    /// Across the longer side of the camera's window, between 0 and 180. So the eye draws back as the window grows.
    float field_of_view_degrees = 50.0f;
    float shade_x = 0.7f;  ///< As in Cabinet.
    float shade_y = 0.5f;

    bool operator==(const Perspective&) const = default;
};

enum class UpAxis : std::uint8_t {
    y,  ///< For figures that stand.
    z,  ///< For maps, whose fronts are the ground.
};

/// True isometric: the three axes are drawn 120 degrees apart, each unit of them one unit long.
struct Isometric {
    enum class Corner : std::uint8_t { top_right, top_left, bottom_left, bottom_right };

    UpAxis up = UpAxis::y;              ///< The axis that points straight up the picture.
    Corner corner = Corner::top_right;  ///< Of a block's front: the one that points at the viewer.
    float shade_x = 0.65f;              ///< As in Cabinet.
    float shade_y = 0.85f;

    bool operator==(const Isometric&) const = default;
};

/// The view from the corner at which a figure, or a map, is the right way up.
[[nodiscard]] constexpr Isometric upright_isometric(UpAxis up) {
    return {up, up == UpAxis::y ? Isometric::Corner::top_right : Isometric::Corner::bottom_right};
}

/// A parallel view from any direction, with lengths across it true. It ignores the camera's height.
struct Orbit {
    /// Round `up`. At 0 the viewer is at +z if y is up, and at -y if z is up. At 90 the viewer is at +x.
    float azimuth_degrees = 35;
    float elevation_degrees = 30;  ///< Above the horizon: -90 to 90.
    UpAxis up = UpAxis::y;
    glm::dvec3 center{0};   ///< The point that it turns about, which is drawn at (0, 0).
    float shade_x = 0.75f;  ///< As in Cabinet.
    float shade_y = 1.1f;

    bool operator==(const Orbit&) const = default;
};

/// An orbit whose tops are the brightest faces.
[[nodiscard]] inline Orbit upright_orbit(UpAxis up) {
    return up == UpAxis::y ? Orbit{} : Orbit{.up = up, .shade_x = 0.7f, .shade_y = 0.88f};
}

/// How depth is drawn.
using Projection = std::variant<Cabinet, Perspective, Isometric, Orbit>;

}  // namespace skewfall
