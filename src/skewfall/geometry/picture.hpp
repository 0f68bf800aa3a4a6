#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/color.hpp>
#include <skewfall/geometry/region.hpp>

namespace skewfall {

/// One part of a Picture.
struct ColoredRegion {
    Region region{};
    Color color{};
    std::string name{};  ///< For people; may be empty.
};

/// Coloured regions, flat, in the user's own coordinates.
struct Picture {
    std::vector<ColoredRegion> regions{};  ///< Later ones lie over earlier ones.

    /// The index of the last region that contains `point`, whatever its colour.
    [[nodiscard]] std::optional<std::size_t> top_at(UserPoint point) const;
    /// What to frame: a box round every edge, also those of regions that are unbounded. It is never unbounded itself.
    [[nodiscard]] Bounds outline_bounds() const;
};

}  // namespace skewfall
