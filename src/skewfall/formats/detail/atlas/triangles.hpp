#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::detail {

/// For each pixel of the frame's `rect`, row by row: 1 if its centre is in one of the frame's triangles or on its edge.
[[nodiscard]] std::vector<std::uint8_t> triangle_coverage(const AtlasFrame& frame);

/// The cost of `triangle_coverage`, in `Cost::drawing`.
[[nodiscard]] std::uint64_t coverage_cost(const AtlasFrame& frame);

}  // namespace skewfall::detail
