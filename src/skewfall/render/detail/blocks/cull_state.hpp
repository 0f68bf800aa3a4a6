#pragma once

#include <algorithm>
#include <limits>

#include <skewfall/geometry/detail/frustum.hpp>
#include <skewfall/geometry/faces.hpp>
#include <skewfall/render/detail/blocks/shape.hpp>
#include <skewfall/render/draw_stats.hpp>

namespace skewfall::detail {

/// What decides which blocks and faces can be seen.
struct CullState {
    Frustum frustum;
    Sides sides = Sides::filled;

    [[nodiscard]] const Lens& lens() const { return frustum.lens(); }
    bool operator==(const CullState&) const = default;
};

struct DepthRange {
    float far_z = std::numeric_limits<float>::infinity();
    float near_z = -std::numeric_limits<float>::infinity();

    void include(DepthRange other) { *this = {std::min(far_z, other.far_z), std::max(near_z, other.near_z)}; }
};

/// The part of one kind of block that is in sight.
struct Batch {
    DrawList list;
    DepthRange depths;
    DrawStats stats;  ///< Of drawing it.

    void clear() {
        list.clear();
        depths = {};
        stats = {};
    }
};

}  // namespace skewfall::detail
