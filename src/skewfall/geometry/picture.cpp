#include <skewfall/geometry/detail/region_node.hpp>
#include <skewfall/geometry/picture.hpp>

namespace skewfall {

std::optional<std::size_t> Picture::top_at(UserPoint point) const {
    for (std::size_t index = regions.size(); index-- > 0;)
        if (regions[index].region.contains(point)) return index;
    return std::nullopt;
}

Bounds Picture::outline_bounds() const {
    detail::Box2 all;
    for (const ColoredRegion& each : regions) all = all | detail::horizon_of(detail::term_of(each.region)).extent;
    if (all.empty()) return {};
    return {Bounds::Kind::bounded, {all.low.x, all.high.x, all.high.y, all.low.y}};
}

}  // namespace skewfall
