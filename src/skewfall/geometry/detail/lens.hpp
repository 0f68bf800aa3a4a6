#pragma once

#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include <skewfall/geometry/view.hpp>

namespace skewfall::detail {

/// Every projection, and the sun's view, in the one form that culling, picking and the shaders know: three linear
/// functions of a point, each divided by its `spread`.
struct Lens {
    glm::dvec4 right{1, 0, 0, 0};  ///< Gives the x of the point's place in the picture.
    glm::dvec4 up{0, 1, 0, 0};
    /// Grows toward the viewer. It is the height above the camera, unless the view can be level with the layers.
    glm::dvec4 nearness{0, 0, 1, 0};
    /// The eye, in homogeneous coordinates. Its w is 0 if the lines of sight are parallel. If not, it is straight
    /// above.
    glm::dvec4 eye{0, 0, 1, 0};

    [[nodiscard]] static Lens of(const Camera& camera, const Projection& projection);
    /// A parallel view with true lengths, from the direction `toward`, with `level` to the right as nearly as can be.
    [[nodiscard]] static Lens from_direction(glm::dvec3 toward, glm::dvec3 level, glm::dvec3 center = glm::dvec3{0});

    [[nodiscard]] bool converges() const { return eye.w != 0; }
    /// Whether `nearness` is the height.
    [[nodiscard]] bool looks_down() const { return glm::dvec3{nearness} == glm::dvec3{0, 0, 1}; }
    /// The highest that can be seen.
    [[nodiscard]] double nearest_z() const;
    /// How many units at height `z` are drawn as one: the w of clip space.
    [[nodiscard]] double spread(double z) const { return converges() ? eye.z - z * eye.w : 1; }
    /// The same as a linear function of a point.
    [[nodiscard]] glm::dvec4 spread_row() const { return {0, 0, -eye.w, spread(0)}; }
    /// Along the line of sight through `point`. Its signs say which faces are turned to the viewer there.
    [[nodiscard]] glm::dvec3 toward_viewer(glm::dvec3 point) const { return glm::dvec3{eye} - point * eye.w; }

    [[nodiscard]] UserPoint project(glm::dvec3 point) const;
    /// The point that is drawn at `place`, and for which `nearness` gives `level` before it is divided.
    [[nodiscard]] glm::dvec3 point_at(UserPoint place, double level) const;

    bool operator==(const Lens&) const = default;
};

/// The least and the greatest that a linear function gives within `box`.
[[nodiscard]] inline glm::dvec2 range_over(const glm::dvec4& row, const Box& box) {
    const glm::dvec3 first = glm::dvec3{row} * glm::dvec3{box.low};
    const glm::dvec3 second = glm::dvec3{row} * glm::dvec3{box.high};
    const glm::dvec3 least = glm::min(first, second);
    const glm::dvec3 most = glm::max(first, second);
    return {least.x + least.y + least.z + row.w, most.x + most.y + most.z + row.w};
}

/// A rectangle of the picture that holds all that can be seen of `box`. Its `top` is its greatest y.
[[nodiscard]] UserRect outline_of(const Lens& lens, const Box& box);

}  // namespace skewfall::detail
