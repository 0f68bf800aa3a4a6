#include <cmath>
#include <limits>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/geometry/detail/flat_region.hpp>
#include <skewfall/geometry/detail/lattice.hpp>
#include <skewfall/geometry/region.hpp>

namespace skewfall {
namespace {

using detail::Primitive;

bool both_finite(double x, double y) { return std::isfinite(x) && std::isfinite(y); }

Region region_of(Primitive::Kind kind, const std::vector<UserPoint>& points, double radius = 0) {
    std::vector<glm::dvec2> path;
    path.reserve(points.size() + 1);
    for (const auto& [x, y] : points) {
        detail::expect(both_finite(x, y), "Region: expected finite sizes and points");
        path.emplace_back(x, y);
    }
    if (kind == Primitive::Kind::polygon) path.push_back(path.front());
    return detail::region_of({std::make_shared<const detail::RegionNode>(Primitive{kind, std::move(path), radius})});
}

Region placed_by(const detail::Transform& transform, const Region& region) {
    detail::Term term = detail::term_of(region);
    term.transform = transform * term.transform;
    const auto& [swaps, factor, offset, doubt] = term.transform;
    detail::expect(both_finite(offset.x, offset.y) && both_finite(factor.x, factor.y) && factor.x != 0 && factor.y != 0,
                   "Region: expected a finite move, and a scale that is finite and not zero");
    return detail::region_of(std::move(term));
}

Region combine(detail::SetOperation operation, const Region& first, const Region& second) {
    return detail::region_of(detail::combined(operation, detail::term_of(first), detail::term_of(second)));
}

}  // namespace

const detail::Term& detail::term_of(const Region& region) { return region.term_; }

Region detail::region_of(Term term) {
    Region region;
    region.term_ = std::move(term);
    return region;
}

bool Region::contains(UserPoint point) const {
    const detail::Box2 spot{{point.x, point.y}, {point.x, point.y}};
    const auto judge = [&spot](const detail::PlacedPrimitive& shape) {
        return shape.cover(spot) == detail::Cover::none ? detail::Cover::none : detail::Cover::all;
    };
    const auto flat = detail::flatten(*this, spot, std::numeric_limits<std::size_t>::max(), judge);
    return flat && flat->result.inverted;
}

Bounds Region::bounds() const {
    const auto [extent, doubt, beyond] = detail::horizon_of(term_);
    if (beyond) return {Bounds::Kind::unbounded};
    if (extent.empty()) return {};
    return {Bounds::Kind::bounded, {extent.low.x, extent.high.x, extent.high.y, extent.low.y}};
}

Region rectangle(double width, double height) {
    detail::expect(width >= 0 && height >= 0, "rectangle: expected sizes that are not negative");
    const double x = width / 2;
    const double y = height / 2;
    return polygon({{-x, -y}, {x, -y}, {x, y}, {-x, y}});
}

Region ellipse(double radius_x, double radius_y) {
    detail::expect(radius_x >= 0 && radius_y >= 0, "ellipse: expected radii that are not negative");
    if (radius_x == 0 || radius_y == 0) return rectangle(2 * radius_x, 2 * radius_y);
    return scale(region_of(Primitive::Kind::disc, {}), radius_x, radius_y);
}

Region right_triangle(double width, double height) { return polygon({{0, 0}, {width, 0}, {0, height}}); }

Region polygon(const std::vector<UserPoint>& points) {
    detail::expect(points.size() >= 3, "polygon: expected three points or more");
    return region_of(Primitive::Kind::polygon, points);
}

Region polyline(const std::vector<UserPoint>& points, double width) {
    detail::expect(points.size() >= 2, "polyline: expected two points or more");
    detail::expect(std::isfinite(width) && width >= 0, "polyline: expected a finite width that is not negative");
    return region_of(Primitive::Kind::stroke, points, width / 2);
}

Region translate(const Region& region, double x, double y) { return placed_by({.offset = {x, y}}, region); }
Region scale(const Region& region, double x, double y) { return placed_by({.scale = {x, y}}, region); }
Region rotate_left(const Region& region) { return placed_by({.swaps = true, .scale = {-1, 1}}, region); }

Region operator~(const Region& region) {
    detail::Term term = detail::term_of(region);
    term.inverted = !term.inverted;
    return detail::region_of(std::move(term));
}

Region operator|(const Region& first, const Region& second) {
    return combine(detail::SetOperation::unite, first, second);
}

Region operator&(const Region& first, const Region& second) {
    return combine(detail::SetOperation::intersect, first, second);
}

Region operator^(const Region& first, const Region& second) {
    return combine(detail::SetOperation::exclusive_or, first, second);
}

std::optional<std::vector<glm::ivec2>> whole_points(const Region& region, const UserRect& window, std::size_t most) {
    const detail::Lattice lattice = detail::lattice_of(region, detail::box_of(window), most);
    return lattice.refusal == detail::Lattice::Refusal::none ? std::optional{lattice.points()} : std::nullopt;
}

}  // namespace skewfall
