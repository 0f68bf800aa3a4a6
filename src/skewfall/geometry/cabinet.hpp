#pragma once

#include <glm/vec2.hpp>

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

}  // namespace skewfall
