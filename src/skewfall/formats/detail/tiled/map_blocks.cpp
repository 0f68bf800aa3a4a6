#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <set>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/trigonometric.hpp>

#include <skewfall/formats/detail/tiled/map_blocks.hpp>
#include <skewfall/formats/detail/tiled/overlap_levels.hpp>
#include <skewfall/formats/detail/tiled/tile_clips.hpp>
#include <skewfall/scene/block_limit.hpp>
#include <skewfall/scene/detail/block_budget.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// Where Tiled draws a tile of `size` pixels that is given a `box` whose bottom left corner is at (0, 0).
MapRect drawn_tile_rect(const Tileset& tileset, glm::dvec2 size, glm::dvec2 box, bool transposed) {
    glm::dvec2 scale = box / size;
    if (tileset.keeps_aspect) scale = glm::dvec2{std::min(scale.x, scale.y)};
    const glm::dvec2 drawn = size * scale;
    const glm::dvec2 offset = tileset.offset * scale;
    if (transposed) return {offset + glm::dvec2{box.y, -box.x} / 2.0, {drawn.y, drawn.x}};
    return {offset + glm::dvec2{box.x, -box.y} / 2.0, drawn};
}

/// Turns clockwise, where y points down.
glm::dmat2 clockwise_turn(double degrees) {
    const double angle = glm::radians(degrees);
    return {std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
}

/// The copies of an image along one axis.
struct ImageRun {
    double start = 0;  ///< Of the first, in pixels.
    int length = 1;    ///< Of each.
    double count = 1;
    double shown_from = 0;  ///< The copies are cut to the whole pixels that reach into this range.
    double shown_to = 0;

    /// One copy starts at 0. An image that repeats fills `low` to `high`.
    static ImageRun of(int length, bool repeats, double low, double high) {
        if (!repeats) return {0, length, 1, 0, static_cast<double>(length)};
        const double start = length * std::floor(low / length);
        return {start, length, std::ceil((high - start) / length), low, high};
    }

    [[nodiscard]] double start_of(int copy) const { return start + static_cast<double>(copy) * length; }

    /// The first texel of a copy that shows, and how many do.
    [[nodiscard]] std::pair<int, int> texels_of(int copy) const {
        const double first = std::clamp(std::floor(shown_from - start_of(copy)), 0.0, length - 1.0);
        const double end = std::clamp<double>(std::ceil(shown_to - start_of(copy)), first + 1, length);
        return {static_cast<int>(first), static_cast<int>(end - first)};
    }
};

/// A tile as one layer shows it.
struct LayerTile {
    ClipId clip;   ///< Null if the tile is left out.
    MapRect rect;  ///< From the bottom left corner of its cell.
};

struct FilledCell {
    glm::ivec2 cell;
    const LayerTile* tile;
};

class TiledMapSpawner {
public:
    TiledMapSpawner(const TiledMap& map, Scene& scene, glm::vec3 origin, TileStyle style, Problems& problems)
        : map_{&map},
          scene_{&scene},
          origin_{origin},
          clips_{map, scene.art(), style, problems},
          problems_{&problems} {}

    void spawn_layers() {
        for (const TiledLayer& layer : map_->layers)
            std::visit([&](const auto& content) { this->spawn(content, layer); }, layer.content);
        raise_blocks();
        clips_.warn_of_unused_tilesets();
    }

private:
    void spawn(const TiledLayer::Tiles& chunks, const TiledLayer& layer) {
        raise_blocks();
        ++height_;
        std::unordered_map<std::uint32_t, LayerTile> tiles;
        std::vector<FilledCell> cells;
        for (const TileChunk& chunk : chunks) {
            charge(Cost::drawing, chunk.gids.size());
            for (std::size_t index = 0; index < chunk.gids.size() && cells.size() <= most_blocks; ++index) {
                if (chunk.gids[index] == 0) continue;
                const auto [entry, fresh] = tiles.try_emplace(chunk.gids[index]);
                if (fresh) entry->second = layer_tile(chunk.gids[index], layer);
                if (entry->second.clip) cells.push_back({chunk.cell_at(index), &entry->second});
            }
        }
        clips_behind_.clear();
        bool all_fit = true;
        for (const auto& [gid, tile] : tiles) {
            clips_behind_.insert(tile.clip);
            const bool fits = tile.rect.size == map_->cell && tile.rect.center == map_->cell * glm::dvec2{0.5, -0.5};
            all_fit = all_fit && (fits || !tile.clip);
        }
        if (!has_room(static_cast<double>(cells.size()), layer)) return;

        const std::vector<std::uint32_t> levels = all_fit ? std::vector<std::uint32_t>{} : sort_and_level(cells);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            Block block = block_at(rect_of(cells[index]), layer, cells[index].tile->clip);
            block.size.z = 1;
            add(block, all_fit ? 0 : levels[index]);
        }
    }

    void spawn(const TiledLayer::Objects& objects, const TiledLayer& layer) {
        if (!has_room(static_cast<double>(objects.size()), layer)) return;
        std::vector<Block> blocks;
        std::vector<MapRect> bounds;
        for (const TileObject& object : objects) {
            const std::optional<TileClips::Look> look = clips_.look_of(object.tile, layer);
            if (!look) continue;
            const Tileset& tileset = *map_->tilesets[object.tile.tileset];
            const glm::dvec2 box = glm::mix(look->size, object.size, glm::greaterThan(object.size, glm::dvec2{0}));
            MapRect rect = drawn_tile_rect(tileset, look->size, box, object.tile.transposed);
            const glm::dmat2 turn = clockwise_turn(object.degrees);
            rect.center = object.position + turn * (rect.center + (glm::dvec2{0, 1} - tileset.anchor) * box);
            blocks.push_back(block_at(rect, layer, look->clip, turn));
            bounds.push_back({rect.center, glm::abs(turn[0]) * rect.size.x + glm::abs(turn[1]) * rect.size.y});
        }
        const std::uint32_t lowest = top_level_ + 1;
        const std::vector<std::uint32_t> levels = overlap_levels(bounds);
        for (std::size_t index = 0; index < blocks.size(); ++index) add(blocks[index], lowest + levels[index]);
    }

    void spawn(const LayerImage& image, const TiledLayer& layer) {
        const std::shared_ptr<const Texture> texture = clips_.texture_of(image.image);
        if (!texture) return;
        const glm::dvec2 low = glm::dvec2{map_->low} * map_->cell - layer.offset;
        const glm::dvec2 high = glm::dvec2{map_->high} * map_->cell - layer.offset;
        const auto across = ImageRun::of(texture->image.width(), image.repeats.x, low.x, high.x);
        const auto down = ImageRun::of(texture->image.height(), image.repeats.y, low.y, high.y);
        // The limit on blocks comes first, so that the counts fit the loops below.
        if (across.count * down.count <= 0 || !has_room(across.count * down.count, layer)) return;
        charge(Cost::drawing, texture->image.pixels().size());

        const std::uint32_t level = top_level_ + 1;
        for (int row = 0; row < down.count; ++row) {
            for (int column = 0; column < across.count; ++column) {
                const auto [x, width] = across.texels_of(column);
                const auto [y, height] = down.texels_of(row);
                const SharedClip clip{{{{texture, TexelRect{x, y, width, height}}}}, forever};
                const glm::dvec2 size{width, height};
                const glm::dvec2 corner{across.start_of(column) + x, down.start_of(row) + y};
                add(block_at({corner + size / 2.0, size}, layer, scene_->art().add(clip, {}, layer.name)), level);
            }
        }
    }

    LayerTile layer_tile(std::uint32_t gid, const TiledLayer& layer) {
        charge(Cost::parts, 1);
        const std::optional<TileUse> use = tile_of_gid(gid, map_->first_gids);
        if (!use)
            problems_->add({Severity::warning, map_->file, layer.line,
                            "the layer has tiles that are in no tileset, so they are left out",
                            "add their tileset to the map, or erase them"});
        const std::optional<TileClips::Look> look = use ? clips_.look_of(*use, layer) : std::nullopt;
        if (!use || !look) return {};
        const Tileset& tileset = *map_->tilesets[use->tileset];
        return {unlike_layer_behind(look->clip),
                drawn_tile_rect(tileset, look->size, tileset.fills_cell ? map_->cell : look->size, use->transposed)};
    }

    /// Translucent blocks with one clip join into one body, but Tiled blends a tile again in each layer. So a layer
    /// plays a copy of any clip that the layer behind it plays.
    ClipId unlike_layer_behind(ClipId clip) {
        if (!clips_behind_.contains(clip)) return clip;
        ClipId& copy = copies_[clip];
        if (copy) return copy;
        const ClipId sides = scene_->art().face_clips(clip).back();
        return copy = scene_->add_clip(scene_->clip(clip), sides == clip ? ClipId{} : sides);
    }

    [[nodiscard]] MapRect rect_of(const FilledCell& filled) const {
        const glm::dvec2 corner = glm::dvec2{filled.cell.x, filled.cell.y + 1} * map_->cell;
        return {corner + filled.tile->rect.center, filled.tile->rect.size};
    }

    /// Puts `cells` in drawing order, and gives the level of each. A covered tile is raised too. On a whole cell it
    /// would be sorted by its front face, and so come after the translucent block that covers it.
    [[nodiscard]] std::vector<std::uint32_t> sort_and_level(std::vector<FilledCell>& cells) const {
        std::ranges::sort(cells, {}, [way = map_->drawing_direction](const FilledCell& filled) {
            return std::pair{filled.cell.y * way.y, filled.cell.x * way.x};
        });
        std::vector<MapRect> rects;
        rects.reserve(cells.size());
        for (const FilledCell& filled : cells) rects.push_back(rect_of(filled));
        return overlap_levels(rects);
    }

    /// A block of no depth, at the present height. A cell is a unit square, whatever its shape in pixels. A block
    /// cannot shear, so in oblong cells only quarter turns are exact.
    [[nodiscard]] Block block_at(const MapRect& rect, const TiledLayer& layer, ClipId clip,
                                 const glm::dmat2& turn = glm::dmat2{1}) const {
        constexpr double farthest = most_blocks;
        const glm::dvec2 center = (rect.center + layer.offset) / map_->cell;
        const glm::dvec2 position{center.x - map_->low.x - 0.5, map_->high.y - center.y - 0.5};
        const glm::dvec2 right = turn[0] * rect.size.x / map_->cell;
        const glm::dvec2 down = turn[1] * rect.size.y / map_->cell;
        return {.position = origin_ + glm::vec3{glm::clamp(position, -farthest, farthest), height_},
                .size = {glm::length(right), glm::length(down), 0},
                .color = layer.tint,
                .clip = clip,
                .rotation = {0, 0, glm::degrees(std::atan2(0 - right.y, right.x))}};
    }

    bool has_room(double count, const TiledLayer& layer) {
        const double total = std::min(static_cast<double>(scene_->block_count()) + count, 1e18);
        if (total > most_blocks) {
            const Diagnostic excess = too_many_blocks("the scene", static_cast<std::uint64_t>(total),
                                                      "hide some layers, or make the map smaller");
            problems_->add({Severity::error, map_->file, layer.line, excess.message, excess.remedy});
            return false;
        }
        charge(Cost::drawing, static_cast<std::uint64_t>(count) * block_in_pixels);
        return true;
    }

    void add(const Block& block, std::uint32_t level) {
        const Entity entity = scene_->spawn(block);
        if (level > 0) to_raise_.emplace_back(entity, level);
        top_level_ = std::max(top_level_, level);
    }

    /// Ends the present height. Its levels stay behind the middle of the next layer's blocks, by which those are
    /// sorted.
    void raise_blocks() {
        constexpr float usual_step = 1.0f / 256;
        constexpr float highest = 0.45f;
        const float step = std::min(usual_step, highest / static_cast<float>(top_level_ + 1));
        for (const auto& [entity, level] : to_raise_) scene_->move_by(entity, {0, 0, step * static_cast<float>(level)});
        to_raise_.clear();
        top_level_ = 0;
    }

    const TiledMap* map_;
    Scene* scene_;
    glm::vec3 origin_;
    TileClips clips_;
    Problems* problems_;
    int height_ = -1;                ///< Of the last tile layer.
    std::set<ClipId> clips_behind_;  ///< Those of the last tile layer.
    std::map<ClipId, ClipId> copies_;
    std::vector<std::pair<Entity, std::uint32_t>> to_raise_;  ///< The blocks at `height_` that have a level.
    std::uint32_t top_level_ = 0;
};

}  // namespace

Result<std::optional<Color>> spawn_tiled_map(const std::filesystem::path& file, Scene& scene, glm::vec3 origin,
                                             TileStyle style) {
    return within_limits(file, [&]() -> Result<std::optional<Color>> {
        Problems problems;
        const std::optional<TiledMap> map = read_tiled_map(file, problems);
        if (!map) return problems.sorted();
        const std::size_t before = scene.block_count();
        TiledMapSpawner{*map, scene, origin, style, problems}.spawn_layers();
        if (scene.block_count() == before && !problems.has_error())
            problems.add(
                {Severity::warning, file, 0, "the map shows no tiles", "check that its layers are not all hidden"});
        return {map->background, problems.sorted()};
    });
}

}  // namespace skewfall::detail
