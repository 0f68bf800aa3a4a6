#pragma once

#include <array>
#include <optional>

#include <skewfall/geometry/box.hpp>
#include <skewfall/geometry/detail/lens.hpp>

namespace skewfall::detail {

/// A range of x and y, with both ends included.
struct Footprint {
    glm::dvec2 low{0};
    glm::dvec2 high{0};
};

/// The space that may be drawn in a rectangle of the picture. It errs toward too much.
class Frustum {
public:
    Frustum() = default;
    Frustum(const Lens& lens, const UserRect& seen);

    [[nodiscard]] const Lens& lens() const { return lens_; }
    /// What it covers between two heights, which may be huge. Nothing, if they are both cut off.
    [[nodiscard]] std::optional<Footprint> between(double low_z, double high_z) const;
    [[nodiscard]] bool touches(const Box& box) const;
    /// The least box, in the picture and nearness of `other`, round the part of `box` that is inside. `other` is
    /// parallel.
    [[nodiscard]] Box part_inside(const Box& box, const Lens& other) const;

    bool operator==(const Frustum&) const = default;

private:
    Lens lens_;
    std::array<glm::dvec4, 4> walls_{};  ///< Each is positive inside.
    std::array<glm::dvec3, 4> edges_{};  ///< A point of the line of sight through each corner.
};

}  // namespace skewfall::detail
