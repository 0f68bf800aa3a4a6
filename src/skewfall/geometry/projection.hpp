#pragma once

#include <cstdint>
#include <variant>

#include <skewfall/geometry/cabinet.hpp>

namespace skewfall {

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

/// True isometric: the three axes are drawn 120 degrees apart, each unit of them one unit long.
struct Isometric {
    enum class Up : std::uint8_t {
        y,  ///< For figures that stand.
        z,  ///< For maps, whose fronts are the ground.
    };
    enum class Corner : std::uint8_t { top_right, top_left, bottom_left, bottom_right };

    Up up = Up::y;                      ///< The axis that points straight up the picture.
    Corner corner = Corner::top_right;  ///< Of a block's front: the one that points at the viewer.
    float shade_x = 0.65f;              ///< As in Cabinet.
    float shade_y = 0.85f;

    bool operator==(const Isometric&) const = default;
};

/// How depth is drawn.
using Projection = std::variant<Cabinet, Perspective, Isometric>;

}  // namespace skewfall
