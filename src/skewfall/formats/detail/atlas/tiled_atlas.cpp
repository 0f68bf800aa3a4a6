#include <map>
#include <optional>
#include <string>
#include <utility>

#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/tiled/tiled_file.hpp>
#include <skewfall/formats/detail/tiled/tileset.hpp>

namespace skewfall::detail {
namespace {

/// The image's stated size is ignored, since it is often stale.
std::size_t load_tiled_page(const TiledImage& image, bool whole_set, AtlasBuilder& builder) {
    return builder.load_page({.name = image.source, .key = image.key, .may_share_name = whole_set}, image.line);
}

/// Returns whether the sheet could be cut.
bool add_tile_sheet(const Tileset& tileset, const TiledImage& image, AtlasBuilder& builder) {
    const std::size_t page = load_tiled_page(image, true, builder);
    const PixelSize sheet = builder.atlas().pages[page].image.size();
    if (sheet.empty() || !builder.accepts_grid(sheet, tileset.grid, tileset.line)) return false;
    for (const TexelRect cell : cells_of({0, 0, sheet.width, sheet.height}, tileset.grid))
        builder.add_frame(whole_frame(std::to_string(builder.atlas().frames.size()), page, cell));
    return true;
}

void add_tile_collection(const Tileset& tileset, AtlasBuilder& builder) {
    for (const TiledTile& tile : tileset.tiles) {
        if (!tile.image) {
            builder.warn(tile.line, "the tile has no image, so it is left out", "give it one, or give the tileset one");
            continue;
        }
        const std::size_t page = load_tiled_page(*tile.image, false, builder);
        const TexelRect rect = tile.rect_in(builder.atlas().pages[page].image.size());
        builder.add_frame(whole_frame(std::to_string(tile.id), page, rect), tile.line);
    }
}

void add_tile_animations(const Tileset& tileset, AtlasBuilder& builder) {
    std::map<std::string, std::size_t> by_id;
    for (std::size_t index = 0; index < builder.atlas().frames.size(); ++index)
        by_id.try_emplace(builder.atlas().frames[index].name, index);
    for (const TiledTile& tile : tileset.tiles) {
        if (tile.animation.empty()) continue;
        AtlasClip clip{.name = std::to_string(tile.id)};
        for (const TiledTile::Frame& frame : tile.animation) {
            if (const auto found = by_id.find(std::to_string(frame.tile)); found != by_id.end()) {
                clip.frames.push_back(found->second);
                clip.durations.push_back(frame.duration);
            } else {
                const Diagnostic warning = unknown_frame_warning(tileset, tile, frame);
                builder.report({&warning, 1});
            }
        }
        builder.add_clip(std::move(clip), tile.line);
    }
}

}  // namespace

void read_tiled_atlas(AtlasBuilder& builder) {
    builder.set_format("Tiled tileset");
    Problems problems;
    const std::optional<Json> root = read_tiled_file(builder.file(), TiledKind::tileset, problems);
    const Tileset tileset = root ? read_tileset({*root, builder.file(), problems}) : Tileset{};
    builder.report(problems.sorted());
    if (problems.has_error()) return;
    if (!tileset.sheet) add_tile_collection(tileset, builder);
    if (!tileset.sheet || add_tile_sheet(tileset, *tileset.sheet, builder)) add_tile_animations(tileset, builder);
}

}  // namespace skewfall::detail
