#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <glm/vec3.hpp>

#include <skewfall/core/result.hpp>
#include <skewfall/geometry/region.hpp>
#include <skewfall/scene/block_limit.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// How much later an animation starts from one cell to the next, in milliseconds. Negative is earlier.
/// Its parts add up, and must be finite.
struct Ripple {
    glm::dvec3 along{0};  ///< For each cell along x, y and z, from zero.
    double outward = 0;   ///< For each cell of distance from `center`, in x and y.
    UserPoint center{};
};

/// A block on every whole (x, y) of a region, at every height `from` to `to`.
struct Fill {
    Region region{};
    Block block{};  ///< What they are copies of. Its position is an offset from each cell.
    int from = 0;
    int to = 0;  ///< Not less than `from`.
    Ripple ripple{};
    std::optional<UserRect> window{};  ///< Where an unbounded region is cut off. A bounded one ignores it.
};

/// Adds the blocks of `fill` to `scene`, and says how many they were. It fails at once, and adds none, if the scene
/// would have more than `most_blocks`, if the region is unbounded and has no window, if it reaches farther than
/// `most_blocks` from the origin, or if its outline is more than about a million cells long.
/// The new blocks are appended to `made`, if it is given.
Result<std::size_t> spawn(Scene& scene, const Fill& fill, std::vector<Entity>* made = nullptr);

}  // namespace skewfall
