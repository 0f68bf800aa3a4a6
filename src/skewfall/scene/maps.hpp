#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/image.hpp>
#include <skewfall/core/result.hpp>
#include <skewfall/scene/voxels.hpp>

// Maps lie in x and y, the right way up, with their bottom left corner on cell (0, 0). Their heights are along z, and
// must be within `most_blocks` of zero.
namespace skewfall {

/// The grey levels of an image.
struct Relief {
    PixelSize size{};
    /// One a pixel, row by row from the top. 0 is the lowest ground and 1 the highest; less than 0 is a hole.
    std::vector<float> levels{};
};

/// Ground of solid columns, one for each level of a relief.
struct Heightmap {
    /// The blocks at height `to`, and below it down to the next band. The highest band also takes all above it.
    struct Band {
        int to = 0;
        Block block{};
    };

    Relief relief{};
    int from = 0;               ///< The height that every column starts at, and that those of level 0 end at.
    int to = 15;                ///< Where those of level 1 end; not less than `from`.
    std::vector<Band> bands{};  ///< In any order. With none, the blocks are white.
    Image colors{};             ///< Unless empty, it is stretched over the map and tints each column.
    std::optional<Band> sea{};  ///< Fills what the columns leave open, up to its `to`.
};

/// Blocks drawn in characters, one to a cell.
struct TextMap {
    /// What a character stands for: a block at each height `from` to `to` above its layer. Several keys may share a
    /// character, to stack unlike blocks.
    struct Key {
        char32_t character = U'#';
        Block block{};
        int from = 0;
        int to = 0;  ///< Not less than `from`.
    };

    /// One storey of the map.
    struct Layer {
        std::vector<std::string> rows{};  ///< In UTF-8, from the top. They may differ in length.
        int z = 0;
    };

    std::vector<Key> legend{};  ///< A space or a full stop is an empty cell, unless it has a key.
    std::vector<Layer> layers{};
};

/// Fails, without doing the work, if there would be more than `most_blocks`.
Result<Voxels> voxels_of(const Heightmap& map);

/// The same. A character with no key is also an error, whose line is its row, counted from 1 through all the layers.
Result<Voxels> voxels_of(const TextMap& map);

}  // namespace skewfall
