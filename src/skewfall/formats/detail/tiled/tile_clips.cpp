#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/detail/atlas/builder.hpp>
#include <skewfall/formats/detail/tiled/tile_clips.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// Empty if the sheet has no such cell.
std::optional<TexelRect> sheet_cell(PixelSize sheet, const AtlasGrid& grid, int id) {
    const auto count = [&grid](int length, int cell) {
        return std::max(length - grid.margin + grid.spacing, 0) / (cell + grid.spacing);
    };
    const auto [width, height] = grid.cell;
    const int columns = count(sheet.width, width);
    if (id >= columns * count(sheet.height, height)) return std::nullopt;
    return TexelRect{grid.margin + id % columns * (width + grid.spacing),
                     grid.margin + id / columns * (height + grid.spacing), width, height};
}

FrameTurn turn_of_tile(const TileUse& use) {
    return use.transposed ? FrameTurn{use.flip_y, !use.flip_x, 1} : FrameTurn{use.flip_x, use.flip_y};
}

}  // namespace

std::optional<TileClips::Look> TileClips::look_of(const TileUse& use, const TiledLayer& layer) {
    const auto [entry, fresh] = looks_.try_emplace(use);
    if (!fresh || !prepare(use.tileset)) return entry->second;
    const std::string& set_name = map_->tilesets[use.tileset]->name;
    const std::optional<SharedSprite> still = sprite_of(use.tileset, use.id);
    if (!still)
        problems_->add(
            {Severity::warning, map_->file, layer.line,
             fmt::format("the tileset \"{:.200}\" has no tile {}, so that tile is left out", set_name, use.id),
             "check the tileset's images and the size of its tiles"});
    if (!still || !still->texture) return std::nullopt;
    const TexelRect rect = still->rect.value_or(still->texture->image.rect());
    const SharedClip front = clip_of(use, *still);
    const ClipId clip =
        art_.add(front, sides_for(still->texture->image, rect), fmt::format("{:.200} {}", set_name, use.id));
    return entry->second = Look{clip, {rect.width, rect.height}};
}

std::shared_ptr<const Texture> TileClips::texture_of(const TiledImage& image, bool may_share_name) {
    charge(Cost::steps, 1 + image.source.size() / 64);
    const std::int64_t key = image.key ? std::int64_t{std::bit_cast<std::uint32_t>(*image.key)} : -1;
    const auto [entry, fresh] =
        textures_.try_emplace({utf8_of(image.named_in.parent_path()) + '/' + image.source, key});
    if (!fresh) return entry->second;

    // The builder finds and decodes an image as it does for a tileset by itself.
    AtlasBuilder builder{image.named_in};
    const std::size_t page =
        builder.load_page({.name = image.source, .key = image.key, .may_share_name = may_share_name}, image.line);
    builder.add_frame(whole_frame({}, page, builder.atlas().pages[page].image.rect()));
    Result<Atlas> atlas = std::move(builder).finish();
    for (const Diagnostic& problem : atlas.diagnostics()) problems_->add(problem);
    if (atlas)
        entry->second = std::make_shared<const Texture>(Texture{std::move(atlas->pages[page].image), style_.filter});
    return entry->second;
}

void TileClips::warn_of_unused_tilesets() const {
    for (std::size_t index = 0; index < sets_.size(); ++index) {
        if (sets_[index].used) continue;
        for (Diagnostic problem : map_->tilesets[index].diagnostics()) {
            problem.severity = Severity::warning;
            problems_->add(std::move(problem));
        }
    }
}

bool TileClips::prepare(std::size_t tileset) {
    const Result<Tileset>& stated = map_->tilesets[tileset];
    UsedTileset& set = sets_[tileset];
    if (!std::exchange(set.used, true)) {
        for (const Diagnostic& problem : stated.diagnostics()) problems_->add(problem);
        if (!stated) return false;
        for (const TiledTile& tile : stated->tiles) set.tiles.try_emplace(tile.id, &tile);
        if (const std::optional<TiledImage>& sheet = stated->sheet)
            set.sheet = texture_of(*sheet, stated->file != map_->file);
    }
    return stated && (set.sheet || !stated->sheet);
}

std::optional<SharedSprite> TileClips::sprite_of(std::size_t tileset, int id) {
    const UsedTileset& set = sets_[tileset];
    if (set.sheet) {
        const std::optional<TexelRect> cell = sheet_cell(set.sheet->image.size(), map_->tilesets[tileset]->grid, id);
        return cell ? std::optional{SharedSprite{set.sheet, cell}} : std::nullopt;
    }
    const auto found = set.tiles.find(id);
    if (found == set.tiles.end() || !found->second->image) return std::nullopt;
    const TiledTile& tile = *found->second;
    const std::shared_ptr<const Texture> texture = texture_of(*tile.image);
    if (!texture) return SharedSprite{};
    const TexelRect rect = tile.rect_in(texture->image.size());
    if (texture->image.contains(rect)) return SharedSprite{texture, rect};
    problems_->add({Severity::error, tile.image->named_in, tile.line,
                    fmt::format("tile {} reaches outside its image, which is {}x{}", id, texture->image.width(),
                                texture->image.height()),
                    "correct its Image Rect in Tiled"});
    return SharedSprite{};
}

SharedClip TileClips::clip_of(const TileUse& use, const SharedSprite& still) {
    const Tileset& tileset = *map_->tilesets[use.tileset];
    const std::map<int, const TiledTile*>& tiles = sets_[use.tileset].tiles;
    std::vector<SharedSprite> sprites{still};
    AtlasClip animation;
    if (const auto found = tiles.find(use.id); found != tiles.end()) {
        for (const TiledTile::Frame& frame : found->second->animation) {
            const std::optional<SharedSprite> sprite = sprite_of(use.tileset, frame.tile);
            if (!sprite) {
                problems_->add(unknown_frame_warning(tileset, *found->second, frame));
                continue;
            }
            animation.frames.push_back(sprites.size());
            animation.durations.push_back(frame.duration);
            sprites.push_back(*sprite);
        }
    }
    if (animation.frames.empty()) animation.frames = {0};
    for (SharedSprite& sprite : sprites) {
        const TexelRect rect = sprite.rect.value_or(TexelRect{});
        charge(Cost::drawing, static_cast<std::uint64_t>(rect.width) * static_cast<std::uint64_t>(rect.height));
        sprite.turn = turn_of_tile(use);
    }

    const Clip<std::size_t> timeline = timeline_of(animation);
    SharedClip clip{.loops = timeline.loops};
    for (const auto& [index, duration] : timeline.frames) clip.frames.push_back({sprites[index], duration});
    if (clip.duration() <= longest_clip) return clip;
    problems_->add({Severity::error, tileset.file, tileset.line,
                    fmt::format("the animation of tile {} lasts over 12 days", use.id), "shorten its frames"});
    return {{{still}}};
}

ClipId TileClips::sides_for(const Image& image, TexelRect rect) {
    if (!style_.flat_cutouts) return {};
    int clear = 0;
    for (int y = rect.y; y < rect.y + rect.height; ++y)
        for (int x = rect.x; x < rect.x + rect.width; ++x) clear += image.at(x, y).a == 0 ? 1 : 0;
    if (clear <= rect.width * rect.height / 10) return {};
    if (!clear_sides_) {
        const Sprite nothing{art_.add_texture({Image{{1, 1}}, Filter::nearest})};
        clear_sides_ = art_.add_clip({.frames = {{nothing}}, .loops = forever});
    }
    return clear_sides_;
}

}  // namespace skewfall::detail
