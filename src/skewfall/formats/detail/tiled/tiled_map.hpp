#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <glm/vec2.hpp>

#include <skewfall/formats/detail/tiled/layer_data.hpp>
#include <skewfall/formats/detail/tiled/tileset.hpp>

// What an orthogonal Tiled map shows. As in Tiled, y points down.
namespace skewfall::detail {

/// A tile, and how it is flipped.
struct TileUse {
    std::size_t tileset = 0;  ///< An index into `TiledMap::tilesets`.
    int id = 0;
    bool flip_x = false;
    bool flip_y = false;
    bool transposed = false;  ///< Its x and y are swapped before it is flipped.

    auto operator<=>(const TileUse&) const = default;
};

/// The index of each tileset, by the global id of its first tile.
using FirstGids = std::map<std::uint32_t, std::size_t>;

/// Empty for an empty cell, and for an id that is before the first tileset.
[[nodiscard]] std::optional<TileUse> tile_of_gid(std::uint32_t gid, const FirstGids& first_gids);

struct TileObject {
    TileUse tile;
    glm::dvec2 position{0};  ///< Of its tileset's anchor, in pixels.
    glm::dvec2 size{0};      ///< A side of 0 is the tile's own.
    double degrees = 0;      ///< Clockwise, about `position`.
};

struct LayerImage {
    TiledImage image;
    glm::bvec2 repeats{false};
};

struct TiledLayer {
    using Tiles = std::vector<TileChunk>;
    using Objects = std::vector<TileObject>;  ///< In drawing order.

    std::string name;
    int line = 0;
    // These two include the layer's groups.
    glm::dvec2 offset{0};  ///< In pixels.
    Color tint;            ///< Its alpha includes the opacity.

    std::variant<Tiles, Objects, LayerImage> content;
};

struct TiledMap {
    std::filesystem::path file;
    glm::dvec2 cell{1};  ///< Its size in pixels.
    /// The first cell, and the one past the last. An infinite map reaches as far as the 16 by 16 chunks that have
    /// tiles.
    glm::ivec2 low{0};
    glm::ivec2 high{0};
    glm::ivec2 drawing_direction{1};  ///< Tiles are drawn row by row, this way along each axis.
    std::optional<Color> background;
    std::vector<Result<Tileset>> tilesets;  ///< Their problems are not the map's until it shows one of their tiles.
    FirstGids first_gids;
    std::vector<TiledLayer> layers;  ///< The visible ones, in drawing order, without groups.
};

/// Empty after an error. A map that is not orthogonal is one.
[[nodiscard]] std::optional<TiledMap> read_tiled_map(const std::filesystem::path& file, Problems& problems);

}  // namespace skewfall::detail
