#include <algorithm>
#include <iterator>
#include <limits>
#include <tuple>
#include <utility>

#include <fmt/core.h>
#include <glm/common.hpp>

#include <skewfall/formats/detail/tiled/tiled_file.hpp>
#include <skewfall/formats/detail/tiled/tiled_map.hpp>
#include <support/paths.hpp>

namespace skewfall::detail {
namespace {

/// What an object or its template states.
struct StatedObject {
    std::optional<TileUse> tile;
    glm::dvec2 size{0};
    double degrees = 0;
    bool visible = true;
};

/// What a layer takes from the groups round it.
struct GroupLook {
    glm::dvec2 offset{0};
    Color tint;
    double opacity = 1;
    bool visible = true;
};

/// What `fields` leave out is as in `object`.
StatedObject read_stated_object(const TiledFields& fields, const FirstGids& first_gids, StatedObject object) {
    if (const std::optional<double> gid = fields.number("gid", INT32_MIN, UINT32_MAX))
        object.tile = tile_of_gid(static_cast<std::uint32_t>(static_cast<std::int64_t>(*gid)), first_gids);
    if (!object.tile) return object;
    object.size = {fields.number("width").value_or(object.size.x), fields.number("height").value_or(object.size.y)};
    object.degrees = fields.number("rotation").value_or(object.degrees);
    object.visible = fields.flag("visible").value_or(object.visible);
    return object;
}

GroupLook read_group_look(const TiledFields& layer, const GroupLook& outer) {
    glm::dvec2 offset{layer.number("offsetx").value_or(0), layer.number("offsety").value_or(0)};
    if (layer["type"].text == "imagelayer" && !layer["offsetx"])  // As versions before 0.15 wrote it.
        offset += glm::dvec2{layer.number("x").value_or(0), layer.number("y").value_or(0)};
    return {outer.offset + offset, outer.tint * layer.color("tintcolor").value_or(Color{}),
            outer.opacity * std::clamp(layer.number("opacity").value_or(1), 0.0, 1.0),
            outer.visible && layer.flag("visible").value_or(true)};
}

class TiledMapReader {
public:
    explicit TiledMapReader(const TiledFields& root) : infinite_{root.flag("infinite").value_or(false)} {
        const std::string& order = root["renderorder"].text;
        map_.file = root.file();
        map_.cell = {root.required_whole("tilewidth", 1), root.required_whole("tileheight", 1)};
        map_.drawing_direction = {order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
        map_.background = root.color("backgroundcolor");
        for (const Json& tileset : root["tilesets"].items) add_tileset(root.of(tileset), map_.first_gids);
        add_layers(root, {});
        if (!infinite_) map_.high = {root.required_whole("width"), root.required_whole("height")};
        else if (low_.x < high_.x) std::tie(map_.low, map_.high) = std::pair{low_, high_};
    }

    TiledMap map() && { return std::move(map_); }

private:
    void add_tileset(const TiledFields& entry, FirstGids& first_gids) {
        const auto first = static_cast<std::uint32_t>(entry.number("firstgid", 1, UINT32_MAX).value_or(1));
        Problems problems;
        const TiledFields own = entry.with_problems(problems);
        const std::optional<std::filesystem::path> file = own["source"] ? own.path("source") : std::nullopt;
        std::size_t index = map_.tilesets.size();
        if (file) index = tileset_files_.try_emplace(identity_of(*file), index).first->second;
        first_gids[first] = index;
        if (index < map_.tilesets.size()) return;

        Tileset tileset;
        if (!own["source"]) tileset = read_tileset(own);
        else if (const auto root = file ? read_tiled_file(*file, TiledKind::tileset, problems) : std::nullopt)
            tileset = read_tileset({*root, *file, problems});
        map_.tilesets.emplace_back(std::move(tileset), problems.sorted());
    }

    void add_layers(const TiledFields& group, const GroupLook& outer) {
        for (const Json& entry : group["layers"].items) {
            const TiledFields layer = group.of(entry);
            const GroupLook look = read_group_look(layer, outer);
            if (layer["type"].text == "group") add_layers(layer, look);
            else if (look.visible) add_layer(layer, look);
            else if (infinite_ && layer["type"].text == "tilelayer") measure(read_tile_chunks(layer));
            if (const std::string& mode = layer["mode"].text; look.visible && !mode.empty() && mode != "normal")
                layer.reject("mode", "is a blend mode, which is drawn as normal", "set the layer's mode to Normal",
                             Severity::warning);
        }
    }

    void add_layer(const TiledFields& fields, const GroupLook& look) {
        TiledLayer layer{fields["name"].text, fields.line(), look.offset,
                         faded(look.tint, static_cast<float>(look.opacity))};
        const std::string& type = fields["type"].text;
        if (type == "tilelayer") {
            const TiledLayer::Tiles& chunks = layer.content.emplace<TiledLayer::Tiles>(read_tile_chunks(fields));
            if (infinite_) measure(chunks);
        } else if (type == "objectgroup") {
            layer.content = read_objects(fields);
        } else if (type == "imagelayer") {
            const std::optional<TiledImage> image = read_tiled_image(fields);
            if (!image || image->source.empty()) return;
            if (!image->source.starts_with("data:") && !fields.path("image", Severity::warning)) return;
            layer.content =
                LayerImage{*image, {fields.flag("repeatx").value_or(false), fields.flag("repeaty").value_or(false)}};
        } else {
            fields.reject("type", "is not a known kind of layer, so the layer is left out",
                          "save the map again from Tiled", Severity::warning);
            return;
        }
        map_.layers.push_back(std::move(layer));
    }

    void measure(const TiledLayer::Tiles& chunks) {
        constexpr int side = 16;
        const auto start_of_chunk = [](int cell) { return cell - (cell % side + side) % side; };
        for (const TileChunk& chunk : chunks) {
            for (std::size_t index = 0; index < chunk.gids.size(); ++index) {
                if (chunk.gids[index] == 0) continue;
                const glm::ivec2 cell = chunk.cell_at(index);
                const glm::ivec2 start{start_of_chunk(cell.x), start_of_chunk(cell.y)};
                low_ = glm::min(low_, start);
                high_ = glm::max(high_, start + side);
            }
        }
    }

    TiledLayer::Objects read_objects(const TiledFields& layer) {
        TiledLayer::Objects objects;
        for (const Json& entry : layer["objects"].items) {
            const TiledFields fields = layer.of(entry);
            const StatedObject object = read_stated_object(fields, map_.first_gids, template_of(fields));
            if (!object.tile || !object.visible) continue;
            const glm::dvec2 position{fields.number("x").value_or(0), fields.number("y").value_or(0)};
            objects.push_back({*object.tile, position, object.size, object.degrees});
        }
        if (layer["draworder"].text != "index")
            std::ranges::stable_sort(objects, {}, [](const TileObject& object) { return object.position.y; });
        return objects;
    }

    /// A template is often a shape that is not drawn, so a missing one is only a warning.
    StatedObject template_of(const TiledFields& object) {
        if (!object["template"]) return {};
        const auto [entry, fresh] = templates_.try_emplace(object["template"].text);
        if (!fresh) return entry->second;
        const std::optional<std::filesystem::path> file = object.path("template", Severity::warning);
        if (!file) return {};
        const std::optional<Json> root = read_tiled_file(*file, TiledKind::object_template, object.problems());
        if (!root) return {};
        const TiledFields fields{*root, *file, object.problems()};
        FirstGids first_gids;
        if (fields["tileset"]) add_tileset(fields.of(fields["tileset"]), first_gids);
        return entry->second = read_stated_object(fields.of(fields["object"]), first_gids, {});
    }

    TiledMap map_;
    bool infinite_;
    glm::ivec2 low_{std::numeric_limits<int>::max()};  ///< Of the chunks measured so far.
    glm::ivec2 high_{std::numeric_limits<int>::min()};
    std::map<std::filesystem::path, std::size_t> tileset_files_;
    std::map<std::string, StatedObject> templates_;  ///< By their names as written.
};

}  // namespace

std::optional<TileUse> tile_of_gid(std::uint32_t gid, const FirstGids& first_gids) {
    // The fourth bit from the top turns a hexagonal tile. Other maps may have it set, and ignore it.
    const std::uint32_t id = gid & 0x0FFF'FFFFU;
    const auto next = first_gids.upper_bound(id);
    if (next == first_gids.begin()) return std::nullopt;
    const auto [first, tileset] = *std::prev(next);
    return TileUse{tileset, static_cast<int>(id - first), (gid & 0x8000'0000U) != 0, (gid & 0x4000'0000U) != 0,
                   (gid & 0x2000'0000U) != 0};
}

std::optional<TiledMap> read_tiled_map(const std::filesystem::path& file, Problems& problems) {
    const std::optional<Json> json = read_tiled_file(file, TiledKind::map, problems);
    if (!json) return std::nullopt;
    const TiledFields root{*json, file, problems};
    if (const Json& orientation = root["orientation"]; orientation && orientation.text != "orthogonal") {
        problems.add({Severity::error, file, orientation.line,
                      fmt::format("this Tiled map is {:.40}, and only orthogonal maps can be laid out as blocks",
                                  orientation.text),
                      "make an orthogonal map, which <Isometric Up=\"z\"/> can show from a corner"});
        return std::nullopt;
    }
    TiledMap map = TiledMapReader{root}.map();
    return problems.has_error() ? std::nullopt : std::optional{std::move(map)};
}

}  // namespace skewfall::detail
