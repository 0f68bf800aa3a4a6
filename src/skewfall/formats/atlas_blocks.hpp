#pragma once

#include <string>
#include <vector>

#include <skewfall/formats/atlas.hpp>

namespace skewfall {

/// Something for each face of a block.
template <class Face> struct BlockFaces {
    Face front{};
    Face sides{};
    Face top{};
    Face bottom{};
};

/// Frames or clips whose names differ only in ending in `_front`, `_side`, `_top`, `_bottom` or none of those.
struct AtlasBlock {
    std::string name{};             ///< Without the ending.
    BlockFaces<AtlasClip> faces{};  ///< A face with no art of its own has another's.
};

/// The blocks of two or more pictures, as Minecraft's and Luanti's texture packs name them, in order of name.
[[nodiscard]] std::vector<AtlasBlock> blocks_of(const Atlas& atlas);

}  // namespace skewfall
