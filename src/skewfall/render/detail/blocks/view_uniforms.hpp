#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <skewfall/geometry/detail/lens.hpp>

namespace skewfall::detail {

/// What a pass draws: a rectangle of a lens's picture, on a target.
struct Shot {
    Lens lens;
    UserRect seen;
    PixelSize size;

    /// In the picture's units. Either may be negative.
    [[nodiscard]] glm::dvec2 pixel() const { return {seen.width() / size.width, seen.height() / size.height}; }
    /// With `pixels` more on every side.
    [[nodiscard]] Shot grown(int pixels) const;
    /// Looking `pixels` to the right and up.
    [[nodiscard]] Shot shifted(glm::dvec2 pixels) const;
    /// The pixels that `box` may cover, from the bottom left.
    [[nodiscard]] TexelRect pixels_of(const Box& box) const;
};

/// Where a shot's points go in clip space: the uniforms of projection.glsl, which explains them.
struct ViewUniforms {
    glm::ivec3 origin;
    glm::dmat4 clip_from_world;
    glm::vec4 eye;
    glm::vec2 pixels_per_unit;
    /// A side meets its neighbours' fronts at equal depth, along both its edges. So that a pixel whose centre is on an
    /// edge shows no hidden face, sides move back by one step of the rasteriser, and their back edges come forward by
    /// two.
    float side_offset;
    /// Where rows of cells are drawn aslant, the corner of one merged quad is rounded off the edge of the next. Each
    /// then reaches this far past its edges, so that no crack opens.
    float overlap;
    glm::mat3 world_from_pixel;

    // The nearness at the middle of the depth buffer's range, and from there to its ends.
    double middle;
    double reach;

    /// `bounds` holds all that will be drawn, and is not empty. `step` is the rasteriser's, in pixels.
    [[nodiscard]] static ViewUniforms of(const Shot& shot, const Box& bounds, double step);
};

}  // namespace skewfall::detail
