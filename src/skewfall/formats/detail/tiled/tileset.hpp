#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/tiled/tiled_fields.hpp>

// A Tiled tileset as its file states it. Its images are not read here, since a map needs only those that it shows.
namespace skewfall::detail {

struct TiledImage {
    std::filesystem::path named_in;
    int line = 0;
    std::string source;  ///< As written.
    std::optional<Color> key;
};

/// A tile that has an image or an animation of its own.
struct TiledTile {
    struct Frame {
        int tile = 0;
        Milliseconds duration{0};
        int line = 0;
    };

    int id = 0;
    int line = 0;
    std::optional<TiledImage> image;
    TexelRect part;  ///< Of `image`. A side of 0 reaches to the image's edge.
    std::vector<Frame> animation;

    /// `part`, in an image of `size`. It may not fit.
    [[nodiscard]] TexelRect rect_in(PixelSize size) const {
        return {part.x, part.y, part.width > 0 ? part.width : size.width - part.x,
                part.height > 0 ? part.height : size.height - part.y};
    }
};

struct Tileset {
    std::filesystem::path file;
    int line = 0;
    std::string name;
    std::optional<TiledImage> sheet;  ///< With none, it is a collection of images.
    AtlasGrid grid;                   ///< Cuts the sheet. Its cell is not empty.
    std::vector<TiledTile> tiles;     ///< In the file's order.

    // How a map draws its tiles.
    glm::dvec2 offset{0};     ///< In pixels; y points down.
    glm::dvec2 anchor{0, 1};  ///< The point of a tile object that is at its position, from 0 to 1 from the top left.
    bool fills_cell = false;  ///< In a tile layer, a tile is scaled to the map's grid.
    bool keeps_aspect = false;
};

/// The `image` of a tileset, a tile or a layer. Empty if it has none.
[[nodiscard]] std::optional<TiledImage> read_tiled_image(const TiledFields& owner);

[[nodiscard]] Tileset read_tileset(const TiledFields& fields);

/// The warning for a frame of `tile` that is not in the tileset.
[[nodiscard]] Diagnostic unknown_frame_warning(const Tileset& tileset, const TiledTile& tile,
                                               const TiledTile::Frame& frame);

}  // namespace skewfall::detail
