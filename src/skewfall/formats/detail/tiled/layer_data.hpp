#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>

#include <skewfall/formats/detail/tiled/tiled_fields.hpp>

namespace skewfall::detail {

/// A rectangle of a tile layer: all of it, or one chunk of an infinite map. It counts in cells; y points down.
struct TileChunk {
    int x = 0;
    int y = 0;
    int width = 0;
    std::vector<std::uint32_t> gids;  ///< Tiled's global tile ids, with their flips, row by row. 0 is empty.

    [[nodiscard]] glm::ivec2 cell_at(std::size_t index) const {
        return {x + static_cast<int>(index) % width, y + static_cast<int>(index) / width};
    }
};

/// Decodes a tile layer, in any of Tiled's encodings. A chunk with an error is left out.
[[nodiscard]] std::vector<TileChunk> read_tile_chunks(const TiledFields& layer);

}  // namespace skewfall::detail
