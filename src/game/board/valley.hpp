#pragma once

#include <glm/vec2.hpp>

namespace skewfall::game {

// The ground of the backdrop is seen from a corner, so a place on it is named as it shows: x is across the picture from
// its middle, in half widths of a block, and y is away from the viewer, from 0.
inline constexpr int valley_reach = 72;  ///< To each side.
inline constexpr int valley_depth = 66;
inline constexpr int village_height = 2;

/// The column of blocks, as (x, z), that is at `place`. The two parts of a place have an even sum.
[[nodiscard]] constexpr glm::ivec2 column_at(glm::ivec2 place) {
    return {(place.x - place.y) / 2, -(place.x + place.y) / 2};
}

/// A number from 0 to 1 that depends only on `point`.
[[nodiscard]] float chance_at(glm::ivec2 point);

/// The height of the ground in blocks. At 0 or less it is under the lake. The lake is in front, then a level shore,
/// and then mountains, which are low in the middle where the board stands.
[[nodiscard]] int ground_height(glm::ivec2 place);

}  // namespace skewfall::game
