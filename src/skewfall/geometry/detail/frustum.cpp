#include <algorithm>
#include <initializer_list>

#include <skewfall/geometry/detail/frustum.hpp>

namespace skewfall::detail {

Frustum::Frustum(const Lens& lens, const UserRect& seen) : lens_{lens} {
    bases_.low = bases_.high = lens.base_of({seen.left, seen.top});
    for (const UserPoint corner :
         {UserPoint{seen.right, seen.top}, {seen.left, seen.bottom}, {seen.right, seen.bottom}}) {
        const glm::dvec2 base = lens.base_of(corner);
        bases_ = {glm::min(bases_.low, base), glm::max(bases_.high, base)};
    }
}

std::optional<Footprint> Frustum::between(double far_z, double near_z) const {
    near_z = std::min(near_z, lens_.nearest_z());
    if (far_z > near_z) return std::nullopt;
    return Footprint{glm::min(lens_.at_height(bases_.low, far_z), lens_.at_height(bases_.low, near_z)),
                     glm::max(lens_.at_height(bases_.high, far_z), lens_.at_height(bases_.high, near_z))};
}

bool Frustum::touches(const Box& box) const {
    const std::optional<Footprint> area = between(box.low.z, box.high.z);
    return area && area->low.x <= box.high.x && box.low.x <= area->high.x && area->low.y <= box.high.y &&
           box.low.y <= area->high.y;
}

}  // namespace skewfall::detail
