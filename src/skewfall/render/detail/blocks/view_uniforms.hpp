#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <skewfall/geometry/view.hpp>
#include <skewfall/render/detail/blocks/cull_state.hpp>

namespace skewfall::detail {

/// A side meets its neighbours' fronts at equal depth, along both its edges. So that a pixel whose centre is on an edge
/// shows no hidden face, sides move back by this many pixels' worth of their slope, and their back edges come forward
/// by twice that, which projection.glsl sees to.
inline constexpr float side_offset = 1.0f / 256;

/// The uniforms of projection.glsl and edges.glsl, which explain them.
struct ViewUniforms {
    glm::ivec3 origin;
    glm::mat4 clip_from_world;
    float depth_scale;
    glm::vec2 origin_slope;
    float convergence;
    glm::vec2 pixels_per_unit;
    float overlap;
    bool has_sides;
    glm::vec3 shades;
    float edge_width;
    bool bevelled;

    /// `depths` holds all that will be drawn, and some of it can be seen.
    [[nodiscard]] static ViewUniforms of(const View& view, PixelSize target, DepthRange depths);
};

}  // namespace skewfall::detail
