#pragma once

#include <limits>

#include <glm/vec2.hpp>

#include <skewfall/geometry/camera.hpp>

namespace skewfall::detail {

/// How far a few roundings may move a number, as a share of it.
inline constexpr double rounding = 8 * std::numeric_limits<double>::epsilon();

/// An axis-aligned box of the plane, edges included. Empty by default.
struct Box2 {
    glm::dvec2 low{std::numeric_limits<double>::infinity()};
    glm::dvec2 high{-std::numeric_limits<double>::infinity()};

    [[nodiscard]] bool empty() const { return low.x > high.x || low.y > high.y; }
    [[nodiscard]] bool meets(const Box2& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    [[nodiscard]] Box2 grown(glm::dvec2 margin) const { return {low - margin, high + margin}; }
    /// The greatest distance from the origin along each axis.
    [[nodiscard]] glm::dvec2 magnitude() const;
};

/// The least box that holds both.
[[nodiscard]] Box2 operator|(const Box2& first, const Box2& second);
/// The ranges of `rect` may run either way.
[[nodiscard]] Box2 box_of(const UserRect& rect);

/// Any chain of moves, scales and quarter turns: it swaps x and y or not, then scales, then moves.
struct Transform {
    bool swaps = false;
    glm::dvec2 scale{1};
    glm::dvec2 offset{0};
    glm::dvec2 doubt{0};  ///< How far rounding may have taken `offset` from what its author meant.

    [[nodiscard]] glm::dvec2 apply(glm::dvec2 point) const { return swapped(point) * scale + offset; }
    [[nodiscard]] glm::dvec2 undo(glm::dvec2 point) const { return swapped((point - offset) / scale); }
    [[nodiscard]] Box2 apply(const Box2& extent) const;
    [[nodiscard]] Box2 undo(const Box2& extent) const;
    /// A length along each axis, once placed.
    [[nodiscard]] glm::dvec2 stretch(glm::dvec2 lengths) const;

    [[nodiscard]] glm::dvec2 swapped(glm::dvec2 point) const { return swaps ? glm::dvec2{point.y, point.x} : point; }
    bool operator==(const Transform&) const = default;
};

/// AppFolders by `inner`, and then by `outer`.
[[nodiscard]] Transform operator*(const Transform& outer, const Transform& inner);

}  // namespace skewfall::detail
