#pragma once

#include <algorithm>
#include <cmath>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace skewfall::game {

/// How a block sits in its cell, in cells.
struct BlockFit {
    float edge = 1;
    float nudge = 0;  ///< Right and up from the cell's middle.

    [[nodiscard]] glm::vec3 position(glm::vec2 cell) const { return {cell + nudge, 0}; }
    bool operator==(const BlockFit&) const = default;
};

/// The fit nearest to `edge` whose gaps are all the same whole number of pixels, and never close up.
[[nodiscard]] inline BlockFit fit_on_pixels(float edge, float cell_pixels) {
    if (edge >= 1 || cell_pixels < 3) return {edge};
    const float gap = std::clamp(std::round((1 - edge) * cell_pixels), 1.0f, cell_pixels - 1);
    return {.edge = 1 - gap / cell_pixels, .nudge = std::fmod(gap, 2.0f) / 2 / cell_pixels};
}

}  // namespace skewfall::game
