#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/pixels/blend.hpp>

namespace skewfall::detail {

/// The structure of an .aseprite file. Its pixels stay compressed, as views of the file's bytes.
struct AsepriteDocument {
    using Palette = std::array<Color, 256>;

    struct Layer {
        std::string name;
        bool shown = true;  ///< False inside a hidden group, and for a reference layer.
        bool background = false;
        std::optional<std::size_t> group;  ///< The earlier layer that holds it, if groups are composited apart.
        Blending blending;
        std::uint32_t tileset = 0;
    };

    /// The bits of a tilemap's entries.
    struct TileMasks {
        std::size_t bytes = 4;
        std::uint32_t id = 0;
        std::uint32_t flip_x = 0;
        std::uint32_t flip_y = 0;
        std::uint32_t transpose = 0;
    };

    /// What linked cels share.
    struct Content {
        PixelSize size;  ///< In tiles, for a tilemap.
        std::string_view data;
        bool compressed = true;
        std::optional<TileMasks> tiles;
    };

    struct Cel {
        int x = 0;
        int y = 0;
        int z = 0;  ///< How many layers later it is drawn.
        int opacity = 255;
        Content content;
    };

    struct Frame {
        Milliseconds duration{100};
        Palette palette;
        std::map<std::size_t, Cel> cels;  ///< By layer.
    };

    struct Tileset {
        PixelSize tile;
        std::uint32_t count = 0;
        std::string_view data;      ///< The tiles, one below another.
        bool zero_is_empty = true;  ///< Whatever tile 0 holds. Early files mark an empty cell with the highest id.
    };

    PixelSize size;
    std::size_t pixel_bytes = 4;  ///< 4 for colour, 2 for grey and alpha, 1 for an index.
    std::uint8_t clear_index = 0;
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<std::uint32_t, Tileset> tilesets;  ///< Only those stored in this file.
    std::vector<Tag> tags;                      ///< They may reach past the last frame.
    std::vector<AtlasSlice> slices;
};

/// Throws Error.
[[nodiscard]] AsepriteDocument parse_aseprite(std::string_view bytes);

}  // namespace skewfall::detail
