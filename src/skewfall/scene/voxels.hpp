#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <glm/vec3.hpp>

#include <skewfall/core/result.hpp>
#include <skewfall/scene/block_limit.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// Blocks on whole cells, as plain data. Heightmaps, text maps and MagicaVoxel files all become this.
struct Voxels {
    /// Like blocks, from `cell` toward the viewer.
    struct Stack {
        glm::ivec3 cell{0};
        std::uint32_t count = 1;
        std::uint32_t kind = 0;  ///< An index into `kinds`.
    };

    /// What the blocks are copies of. The position of each is an offset from its cell.
    std::vector<Block> kinds{};
    std::vector<Stack> stacks{};

    /// In all the stacks together.
    [[nodiscard]] std::size_t block_count() const;
};

/// Adds the blocks of `voxels` to `scene`, with cell (0, 0, 0) at `origin`, and says how many they were.
/// It fails, and adds none, if the scene would have more than `most_blocks`.
/// The new blocks are appended to `made`, if it is given, stack by stack.
Result<std::size_t> spawn(Scene& scene, const Voxels& voxels, glm::vec3 origin = glm::vec3{0},
                          std::vector<Entity>* made = nullptr);

}  // namespace skewfall
