#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <skewfall/geometry/detail/transform.hpp>

namespace skewfall::detail {

/// How much of a box lies in a shape.
enum class Cover : std::uint8_t { none, part, all };

/// One of the three shapes that every region is made of, in its own coordinates.
class Primitive {
public:
    enum class Kind : std::uint8_t {
        disc,     ///< Of radius 1 about the origin. It has no points.
        polygon,  ///< Even-odd. Its last point repeats its first.
        stroke,   ///< All within `radius` of the line. With no radius it is a hairline, and contains nothing.
    };

    Primitive(Kind kind, std::vector<glm::dvec2> points, double radius = 0);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] std::span<const glm::dvec2> points() const { return points_; }
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] bool hairline() const { return kind_ == Kind::stroke && radius_ == 0; }
    [[nodiscard]] const Box2& extent() const { return extent_; }

    /// `none` and `all` are certain. A box that rounding alone parts from the shape is `part`.
    [[nodiscard]] Cover cover(const Box2& box) const;
    /// Roughly how many times longer `cover` takes than for a disc.
    [[nodiscard]] std::size_t cost() const { return 1 + (runs_.size() + std::min(points_.size(), run_length)) / 32; }

private:
    static constexpr std::size_t run_length = 32;

    template <class Visit> bool any_edge_near(const Box2& box, const Visit& visit) const;
    [[nodiscard]] Cover polygon_cover(const Box2& box) const;
    [[nodiscard]] Cover stroke_cover(const Box2& box) const;

    Kind kind_;
    std::vector<glm::dvec2> points_;
    double radius_;
    Box2 extent_;
    std::vector<Box2> runs_;  ///< Round each `run_length` edges, so that most of a long outline is skipped.
};

}  // namespace skewfall::detail
