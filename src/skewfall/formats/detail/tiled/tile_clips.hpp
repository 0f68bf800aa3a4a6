#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/formats/detail/tiled/tile_style.hpp>
#include <skewfall/formats/detail/tiled/tiled_map.hpp>
#include <skewfall/scene/art.hpp>

namespace skewfall::detail {

/// Makes the clips of a map's tiles. Each image is read once, when a tile first needs it. It must not outlive its
/// arguments.
class TileClips {
public:
    struct Look {
        ClipId clip;
        glm::dvec2 size;  ///< In pixels, before any flip.
    };

    TileClips(const TiledMap& map, Art art, TileStyle style, Problems& problems)
        : map_{&map}, art_{std::move(art)}, style_{style}, problems_{&problems}, sets_(map.tilesets.size()) {}

    /// Empty after an error, and after a warning at `layer` if the tileset has no such tile.
    [[nodiscard]] std::optional<Look> look_of(const TileUse& use, const TiledLayer& layer);

    /// Null after an error. If `may_share_name`, an image named like the file that names it will do.
    [[nodiscard]] std::shared_ptr<const Texture> texture_of(const TiledImage& image, bool may_share_name = false);

    /// Reports the problems of the tilesets that no tile was asked of, as warnings.
    void warn_of_unused_tilesets() const;

private:
    struct UsedTileset {
        bool used = false;
        std::map<int, const TiledTile*> tiles;
        std::shared_ptr<const Texture> sheet;
    };

    /// Whether the tileset and its sheet, if it has one, could be read.
    bool prepare(std::size_t tileset);
    /// Empty if there is no such tile. It has no texture after an error.
    std::optional<SharedSprite> sprite_of(std::size_t tileset, int id);
    SharedClip clip_of(const TileUse& use, const SharedSprite& still);
    /// Null if the sides show the front's clip.
    ClipId sides_for(const Image& image, TexelRect rect);

    const TiledMap* map_;
    Art art_;
    TileStyle style_;
    Problems* problems_;
    ClipId clear_sides_;  ///< Null until a flat cut-out needs it.
    std::vector<UsedTileset> sets_;
    std::map<TileUse, std::optional<Look>> looks_;
    /// By path and colour key.
    std::map<std::pair<std::string, std::int64_t>, std::shared_ptr<const Texture>> textures_;
};

}  // namespace skewfall::detail
