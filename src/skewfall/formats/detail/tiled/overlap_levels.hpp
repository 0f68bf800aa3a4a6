#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

namespace skewfall::detail {

/// A rectangle of a map, in pixels.
struct MapRect {
    glm::dvec2 center{0};
    glm::dvec2 size{0};
};

/// For rectangles in drawing order: 0 for one that overlaps no other, and otherwise the least level from 1 that is
/// above all those that it covers. Edges that only touch do not count.
[[nodiscard]] std::vector<std::uint32_t> overlap_levels(std::span<const MapRect> rects);

}  // namespace skewfall::detail
