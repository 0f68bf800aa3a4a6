#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>

#include <skewfall/geometry/region.hpp>

namespace skewfall::detail {

/// Whole points from `low` to `high`, both included.
struct Plot {
    glm::ivec2 low{0};
    glm::ivec2 high{0};
};

/// The whole points that a region contains.
struct Lattice {
    enum class Refusal : std::uint8_t {
        none,
        too_many,
        too_intricate,  ///< Its outline passes so many cells that following it would take more than a moment.
    };

    std::vector<Plot> plots;  ///< They do not overlap. None after a refusal.
    std::size_t count = 0;
    Refusal refusal = Refusal::none;

    /// Row by row from the bottom, each from the left.
    [[nodiscard]] std::vector<glm::ivec2> points() const;
};

/// Finds them within `window`, which must be within 2^29 of the origin, unless there are more than `most`.
/// The time follows the length of the region's outline, not its area or its bounds.
[[nodiscard]] Lattice lattice_of(const Region& region, const Box2& window, std::size_t most);

}  // namespace skewfall::detail
