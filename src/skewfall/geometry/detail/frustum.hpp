#pragma once

#include <optional>

#include <skewfall/geometry/box.hpp>
#include <skewfall/geometry/detail/lens.hpp>

namespace skewfall::detail {

/// A range of x and y, with both ends included.
struct Footprint {
    glm::dvec2 low{0};
    glm::dvec2 high{0};

    bool operator==(const Footprint&) const = default;
};

/// The space that may be drawn in a rectangle of the picture. It errs toward too much.
class Frustum {
public:
    Frustum() = default;
    Frustum(const Lens& lens, const UserRect& seen);

    [[nodiscard]] const Lens& lens() const { return lens_; }

    /// What it covers between two heights. Nothing, if they are both cut off.
    [[nodiscard]] std::optional<Footprint> between(double far_z, double near_z) const;
    [[nodiscard]] bool touches(const Box& box) const;

    bool operator==(const Frustum&) const = default;

private:
    Lens lens_;
    Footprint bases_;
};

}  // namespace skewfall::detail
