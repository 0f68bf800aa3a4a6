#pragma once

#include <array>
#include <map>

#include <skewfall/scene/scene.hpp>

#include "support/catch.hpp"

namespace skewfall::test {

using CellColors = std::map<std::array<int, 3>, Color>;

/// The colour of each block, by its position. No two may share a cell.
inline CellColors cell_colors(const Scene& scene) {
    CellColors cells;
    for (const Entity entity : scene.blocks()) {
        const Block block = scene.describe(entity);
        const glm::ivec3 cell{block.position};
        cells[{cell.x, cell.y, cell.z}] = block.color;
    }
    REQUIRE(cells.size() == scene.block_count());
    return cells;
}

}  // namespace skewfall::test
