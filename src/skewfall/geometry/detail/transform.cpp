#include <glm/common.hpp>

#include <skewfall/geometry/detail/transform.hpp>

namespace skewfall::detail {
namespace {

Box2 box_between(glm::dvec2 corner, glm::dvec2 opposite) {
    return {glm::min(corner, opposite), glm::max(corner, opposite)};
}

}  // namespace

glm::dvec2 Box2::magnitude() const { return empty() ? glm::dvec2{0} : glm::max(glm::abs(low), glm::abs(high)); }

Box2 operator|(const Box2& first, const Box2& second) {
    return {glm::min(first.low, second.low), glm::max(first.high, second.high)};
}

Box2 box_of(const UserRect& rect) { return box_between({rect.left, rect.bottom}, {rect.right, rect.top}); }

Box2 Transform::apply(const Box2& extent) const {
    return extent.empty() ? Box2{} : box_between(apply(extent.low), apply(extent.high));
}

Box2 Transform::undo(const Box2& extent) const {
    return extent.empty() ? Box2{} : box_between(undo(extent.low), undo(extent.high));
}

glm::dvec2 Transform::stretch(glm::dvec2 lengths) const { return swapped(lengths) * glm::abs(scale); }

Transform operator*(const Transform& outer, const Transform& inner) {
    if (inner == Transform{}) return outer;
    Transform both{.swaps = outer.swaps != inner.swaps,
                   .scale = outer.swapped(inner.scale) * outer.scale,
                   .offset = outer.apply(inner.offset)};
    both.doubt = outer.doubt + outer.stretch(inner.doubt) +
                 std::numeric_limits<double>::epsilon() * (glm::abs(both.offset) + glm::abs(outer.offset));
    return both;
}

}  // namespace skewfall::detail
