#include <algorithm>
#include <cmath>
#include <span>

#include <skewfall/geometry/detail/frustum.hpp>

namespace skewfall::detail {
namespace {

/// A face of a box, which each of four walls can give one more corner.
struct ClippedFace {
    std::array<glm::dvec4, 12> corners;
    std::size_t count = 0;

    void add(const glm::dvec4& corner) { corners.at(count++) = corner; }

    /// The part where `wall` is positive.
    [[nodiscard]] ClippedFace clipped(const glm::dvec4& wall) const {
        ClippedFace kept;
        for (std::size_t index = 0; index < count; ++index) {
            const glm::dvec4& from = corners[index];
            const glm::dvec4& to = corners[(index + 1) % count];
            const double before = glm::dot(wall, from);
            const double after = glm::dot(wall, to);
            if (before >= 0) kept.add(from);
            if ((before >= 0) != (after >= 0)) kept.add(glm::mix(from, to, before / (before - after)));
        }
        return kept;
    }
};

}  // namespace

Frustum::Frustum(const Lens& lens, const UserRect& seen) : lens_{lens} {
    const auto [left, right] = std::minmax(seen.left, seen.right);
    const auto [bottom, top] = std::minmax(seen.bottom, seen.top);
    const glm::dvec4 spread = lens.spread_row();
    walls_ = {lens.right - left * spread, right * spread - lens.right, lens.up - bottom * spread,
              top * spread - lens.up};
    edges_ = {lens.point_at({left, top}, 0), lens.point_at({right, top}, 0), lens.point_at({left, bottom}, 0),
              lens.point_at({right, bottom}, 0)};
}

std::optional<Footprint> Frustum::between(double low_z, double high_z) const {
    constexpr double huge = 1e30;
    high_z = std::min(high_z, lens_.nearest_z());
    if (low_z > high_z) return std::nullopt;
    if (lens_.eye.z == 0 && !lens_.converges()) return Footprint{glm::dvec2{-huge}, glm::dvec2{huge}};
    Footprint area{glm::dvec2{huge}, glm::dvec2{-huge}};
    for (const glm::dvec3& start : edges_) {
        const glm::dvec3 toward = lens_.toward_viewer(start);
        for (const double z : {low_z, high_z}) {
            const glm::dvec2 at = start + toward * ((z - start.z) / toward.z);
            area = {glm::min(area.low, at), glm::max(area.high, at)};
        }
    }
    return area;
}

bool Frustum::touches(const Box& box) const {
    return box.low.z <= lens_.nearest_z() &&
           std::ranges::all_of(walls_, [&box](const glm::dvec4& wall) { return range_over(wall, box)[1] >= 0; });
}

Box Frustum::part_inside(const Box& box, const Lens& other) const {
    Box seen = box;
    seen.high.z = static_cast<float>(std::min<double>(box.high.z, lens_.nearest_z()));
    Box part;
    for (unsigned face = 0; face < 6 && !box.empty(); ++face) {
        ClippedFace polygon;
        for (const unsigned corner : {0U, 1U, 3U, 2U}) {
            glm::bvec3 is_high{face >= 3};
            is_high[static_cast<int>((face + 1) % 3)] = (corner & 1U) != 0;
            is_high[static_cast<int>((face + 2) % 3)] = (corner & 2U) != 0;
            polygon.add({glm::mix(seen.low, seen.high, is_high), 1});
        }
        for (const glm::dvec4& wall : walls_) polygon = polygon.clipped(wall);
        for (const glm::dvec4& corner : std::span{polygon.corners}.first(polygon.count)) {
            const glm::vec3 at{glm::dot(other.right, corner), glm::dot(other.up, corner),
                               glm::dot(other.nearness, corner)};
            part = part | Box{at, at};
        }
    }
    return part;
}

}  // namespace skewfall::detail
