#include <algorithm>
#include <string_view>

#include <fmt/core.h>

#include <skewfall/formats/detail/tiled/tileset.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

/// Before version 1.2, JSON kept tiles in an object, with their ids as `key`s.
TiledTile read_tiled_tile(const TiledFields& fields, std::string_view key) {
    const std::optional<double> keyed = parse_number(key);
    TiledTile tile{.id = keyed ? static_cast<int>(std::clamp<double>(*keyed, 0, largest_atlas_number))
                               : fields.required_whole("id"),
                   .line = fields.line(),
                   .image = read_tiled_image(fields),
                   .part = {fields.whole("x").value_or(0), fields.whole("y").value_or(0),
                            fields.whole("width").value_or(0), fields.whole("height").value_or(0)}};
    for (const Json& entry : fields["animation"].items) {
        const TiledFields frame = fields.of(entry);
        tile.animation.push_back(
            {frame.required_whole("tileid"), Milliseconds{frame.required_whole("duration")}, entry.line});
    }
    return tile;
}

glm::dvec2 anchor_of_alignment(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return Tileset{}.anchor;
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

}  // namespace

std::optional<TiledImage> read_tiled_image(const TiledFields& owner) {
    const Json& image = owner["image"];
    if (!image) return std::nullopt;
    return TiledImage{owner.file(), image.line, image.text, owner.color("transparentcolor")};
}

Tileset read_tileset(const TiledFields& fields) {
    const TiledFields offset = fields.of(fields["tileoffset"]);
    Tileset tileset{.file = fields.file(),
                    .line = fields.line(),
                    .name = fields["name"].text,
                    .sheet = read_tiled_image(fields),
                    .offset = {offset.number("x").value_or(0), offset.number("y").value_or(0)},
                    .anchor = anchor_of_alignment(fields["objectalignment"].text),
                    .fills_cell = fields["tilerendersize"].text == "grid",
                    .keeps_aspect = fields["fillmode"].text == "preserve-aspect-fit"};
    if (tileset.sheet)
        tileset.grid = {.cell = {fields.required_whole("tilewidth", 1), fields.required_whole("tileheight", 1)},
                        .margin = fields.whole("margin").value_or(0),
                        .spacing = fields.whole("spacing").value_or(0)};
    for (const Json& tile : fields["tiles"].items) tileset.tiles.push_back(read_tiled_tile(fields.of(tile), tile.key));
    return tileset;
}

Diagnostic unknown_frame_warning(const Tileset& tileset, const TiledTile& tile, const TiledTile::Frame& frame) {
    return {Severity::warning, tileset.file, frame.line,
            fmt::format("tileid=\"{}\" is not a tile, so the animation of tile {} skips it", frame.tile, tile.id),
            "check the image's size and the tiles'"};
}

}  // namespace skewfall::detail
