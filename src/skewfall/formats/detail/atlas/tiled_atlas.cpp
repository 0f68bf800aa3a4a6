#include <map>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

std::optional<int> tiled_number(const XmlElement& element, std::string_view attribute, int low = 0) {
    return element.integer(attribute, {low, largest_atlas_number});
}

std::optional<int> required_tiled_number(const XmlElement& element, std::string_view attribute, int low = 0) {
    element.require(attribute);
    return tiled_number(element, attribute, low);
}

/// The image's stated size is ignored, since it is often stale.
std::size_t load_tiled_image(const XmlElement& image, bool whole_set, AtlasBuilder& builder) {
    PageSource source{.name = image.text("source").value_or(""), .may_share_name = whole_set};
    if (const std::optional<XmlElement> data = image.child("data"); data && source.name.empty()) {
        if (data->text("encoding").value_or("base64") != "base64")
            data->reject("encoding", "is not base64", "save the tileset again from Tiled");
        source.name = "data:;base64,";
        for (const auto& run : XmlReader::text_of(*data)) source.name += run.second;
    }
    if (const std::string key = image.text("trans").value_or(""); !key.empty()) {
        source.key = parse_color(key.starts_with('#') ? key : '#' + key);
        if (!source.key) image.reject("trans", "is not a colour", "write six hexadecimal digits, like ff00ff");
    }
    return builder.load_page(source, image.line());
}

/// Returns whether the sheet could be cut.
bool read_tile_sheet(const XmlElement& root, const XmlElement& image, AtlasBuilder& builder) {
    const AtlasGrid grid{.cell = {required_tiled_number(root, "tilewidth", 1).value_or(0),
                                  required_tiled_number(root, "tileheight", 1).value_or(0)},
                         .margin = tiled_number(root, "margin").value_or(0),
                         .spacing = tiled_number(root, "spacing").value_or(0)};
    const std::size_t page = load_tiled_image(image, true, builder);
    const PixelSize sheet = builder.atlas().pages[page].image.size();
    if (sheet.empty() || grid.cell.empty() || !builder.accepts_grid(sheet, grid, root.line())) return false;
    for (const TexelRect cell : cells_of({0, 0, sheet.width, sheet.height}, grid))
        builder.add_frame(whole_frame(std::to_string(builder.atlas().frames.size()), page, cell));
    return true;
}

void read_tile_collection(const XmlElement& root, AtlasBuilder& builder) {
    for (const XmlElement& tile : root.children("tile")) {
        const std::optional<XmlElement> image = tile.child("image");
        if (!image) {
            tile.warn("the tile has no <image>, so it is left out", "give it one, or give the tileset one");
            continue;
        }
        const std::size_t page = load_tiled_image(*image, false, builder);
        const PixelSize size = builder.atlas().pages[page].image.size();
        const int x = tiled_number(tile, "x").value_or(0);
        const int y = tiled_number(tile, "y").value_or(0);
        const TexelRect rect{x, y, tiled_number(tile, "width").value_or(size.width - x),
                             tiled_number(tile, "height").value_or(size.height - y)};
        builder.add_frame(whole_frame(std::to_string(required_tiled_number(tile, "id").value_or(0)), page, rect),
                          tile.line());
    }
}

void read_tile_animations(const XmlElement& root, AtlasBuilder& builder) {
    std::map<std::string, std::size_t> by_id;
    for (std::size_t index = 0; index < builder.atlas().frames.size(); ++index)
        by_id.try_emplace(builder.atlas().frames[index].name, index);
    for (const XmlElement& tile : root.children("tile")) {
        const std::optional<XmlElement> animation = tile.child("animation");
        if (!animation) continue;
        AtlasClip clip{.name = std::to_string(required_tiled_number(tile, "id").value_or(0))};
        for (const XmlElement& frame : animation->children("frame")) {
            const std::optional<int> id = required_tiled_number(frame, "tileid");
            const Milliseconds duration{required_tiled_number(frame, "duration").value_or(0)};
            if (!id) continue;
            if (const auto found = by_id.find(std::to_string(*id)); found != by_id.end()) {
                clip.frames.push_back(found->second);
                clip.durations.push_back(duration);
            } else {
                frame.reject("tileid", fmt::format("is not a tile, so the animation of tile {} skips it", clip.name),
                             "check the image's size and the tiles'", Severity::warning);
            }
        }
        builder.add_clip(std::move(clip), animation->line());
    }
}

}  // namespace

void read_tiled_atlas(const XmlElement& root, AtlasBuilder& builder) {
    builder.set_format("Tiled tileset");
    const std::optional<XmlElement> image = root.child("image");
    if (!image) read_tile_collection(root, builder);
    if (!image || read_tile_sheet(root, *image, builder)) read_tile_animations(root, builder);
}

}  // namespace skewfall::detail
