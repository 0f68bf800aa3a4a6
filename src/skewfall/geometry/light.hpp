#pragma once

#include <glm/vec3.hpp>

#include <skewfall/core/color.hpp>
#include <skewfall/geometry/projection.hpp>

namespace skewfall {

/// A sun, its shadows, and darkness in corners. Each multiplies the colour of a face, after its shade.
struct Light {
    glm::vec3 sun{-2, 4, 3};  ///< The direction toward it. Not zero.
    /// 0 to 1: how much darker a point is if its face is turned from the sun, or an opaque texel hides the sun from it.
    float shadow = 0.4f;
    /// 0 to 1: how much darker the corner of a face is when blocks close it in. Only unturned unit blocks on whole
    /// coordinates are darkened, and only opaque ones of those darken others.
    float occlusion = 0.5f;
    Color sun_color{};     ///< Tints what is in the sun.
    Color shadow_color{};  ///< Tints what is in shadow.
    float brightness = 1;  ///< Multiplies all of the light.

    // These two take effect as `View::samples` grows, because each sample has a light from one direction.

    float softness_degrees = 0;  ///< The sun's angular radius, up to 90.
    /// 0 to 1: how much of the light in shadows comes from the sky, and so is blocked by what stands round them.
    float sky = 0;

    bool operator==(const Light&) const = default;
};

/// A sun that is high, in front and to the left, whichever axis is up.
[[nodiscard]] inline Light usual_light(UpAxis up) { return up == UpAxis::y ? Light{} : Light{.sun = {-2, -3, 4}}; }

}  // namespace skewfall
