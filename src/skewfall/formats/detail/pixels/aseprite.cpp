#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <zlib.h>

#include <skewfall/formats/detail/pixels/aseprite_document.hpp>
#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/rectangles.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// The `size` bytes that `data` inflates to, or nothing on failure.
std::optional<std::string> inflated(std::string_view data, std::size_t size) {
    constexpr std::size_t best_deflate_ratio = 1032;
    if (size / best_deflate_ratio > data.size()) return std::nullopt;
    std::string bytes(size, '\0');
    auto made = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &made,
                                  reinterpret_cast<const Bytef*>(data.data()), static_cast<uLong>(data.size()));
    if (status != Z_OK || made != size) return std::nullopt;
    return bytes;
}

std::size_t pixel_count_of(PixelSize size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

class AsepritePainter {
public:
    explicit AsepritePainter(const AsepriteDocument& document) : document_{&document} {}

    Image paint(std::size_t frame) {
        frame_number_ = frame + 1;
        frame_ = &document_->frames[frame];
        members_.clear();
        for (const auto& [layer, cel] : frame_->cels)
            if (document_->layers[layer].shown) add_member({layer, &cel});
        return paint_group(std::nullopt, 1);
    }

private:
    using Cel = AsepriteDocument::Cel;
    using Layer = AsepriteDocument::Layer;

    /// A cel, or a group that holds some.
    struct Member {
        std::size_t layer = 0;
        const Cel* cel = nullptr;

        [[nodiscard]] std::pair<int, int> order() const {
            const int z = cel != nullptr ? cel->z : 0;
            return {static_cast<int>(layer) + z, z};
        }
    };

    void add_member(Member member) {
        const std::optional<std::size_t> group = document_->layers[member.layer].group;
        if (group && !members_.contains(group)) add_member({*group});
        members_[group].push_back(member);
    }

    /// `depth` counts the canvases that are in use with this one.
    Image paint_group(std::optional<std::size_t> group, std::size_t depth) {
        check_frame_count(document_->size, depth);
        charge_for_drawing(document_->size);
        Image canvas{document_->size};
        std::vector<Member>& members = members_[group];
        std::ranges::sort(members, {}, &Member::order);
        for (const Member member : members) {
            const Layer& layer = document_->layers[member.layer];
            if (member.cel != nullptr) paint_cel(*member.cel, layer, canvas);
            else blend_onto(canvas, paint_group(member.layer, depth + 1), 0, 0, layer.blending);
        }
        return canvas;
    }

    void paint_cel(const Cel& cel, const Layer& layer, Image& canvas) {
        const AsepriteDocument::Content& content = cel.content;
        check_image_size(content.size.width, content.size.height);

        const std::size_t size =
            pixel_count_of(content.size) * (content.tiles ? content.tiles->bytes : document_->pixel_bytes);
        const std::optional<std::string> bytes =
            content.compressed ? inflated(content.data, size) : std::string{content.data.substr(0, size)};
        if (!bytes || bytes->size() != size)
            refuse_damaged(fmt::format("frame {} of layer \"{}\" is damaged", frame_number_, layer.name));

        const Blending blending{layer.blending.mode, byte_product(cel.opacity, layer.blending.opacity)};
        if (content.tiles) {
            paint_tiles(cel, layer, *bytes, blending, canvas);
            return;
        }
        paint_area(canvas, {cel.x, cel.y, content.size.width, content.size.height}, blending, [&](int x, int y) {
            return color_at(*bytes, pixel_count_of({content.size.width, y}) + static_cast<std::size_t>(x), layer);
        });
    }

    void paint_tiles(const Cel& cel, const Layer& layer, std::string_view map, Blending blending, Image& canvas) {
        const std::string& tiles = tile_pixels(layer);
        const AsepriteDocument::Tileset& tileset = document_->tilesets.at(layer.tileset);
        const AsepriteDocument::TileMasks& masks = *cel.content.tiles;
        const PixelSize tile = tileset.tile;
        const TexelRect area{cel.x, cel.y, cel.content.size.width * tile.width, cel.content.size.height * tile.height};
        const TexelRect seen = clipped_to(canvas, area);
        charge_for_drawing({seen.width, seen.height});

        paint_area(canvas, area, blending, [&](int x, int y) {
            const std::size_t cell =
                pixel_count_of({cel.content.size.width, y / tile.height}) + static_cast<std::size_t>(x / tile.width);
            const std::uint32_t entry = little_endian(map, cell * masks.bytes, masks.bytes);
            int u = x % tile.width;
            int v = y % tile.height;
            if ((entry & masks.flip_x) != 0) u = tile.width - 1 - u;
            if ((entry & masks.flip_y) != 0) v = tile.height - 1 - v;
            if ((entry & masks.transpose) != 0) std::swap(u, v);
            const std::size_t id = entry & masks.id;
            if (id == 0 && tileset.zero_is_empty) return clear_color;
            if (id >= tileset.count || u >= tile.width || v >= tile.height) return clear_color;
            const std::size_t row = id * pixel_count_of(tile) + pixel_count_of({tile.width, v});
            return color_at(tiles, row + static_cast<std::size_t>(u), layer);
        });
    }

    /// `source` gives the colour at a place counted from the corner of `area`.
    template <class Source> static void paint_area(Image& canvas, TexelRect area, Blending blending, Source source) {
        const TexelRect seen = clipped_to(canvas, area);
        for (int y = seen.y; y < seen.y + seen.height; ++y)
            for (int x = seen.x; x < seen.x + seen.width; ++x)
                canvas.at(x, y) = blended(canvas.at(x, y), source(x - area.x, y - area.y), blending);
    }

    const std::string& tile_pixels(const Layer& layer) {
        if (const auto known = tile_pixels_.find(layer.tileset); known != tile_pixels_.end()) return known->second;
        const auto found = document_->tilesets.find(layer.tileset);
        if (found == document_->tilesets.end())
            refuse_image(fmt::format("the tileset of layer \"{}\" is not stored in this file", layer.name),
                         "convert the layer to a plain one, or export a sprite sheet");
        const AsepriteDocument::Tileset& tileset = found->second;
        check_image_size(tileset.tile.width, tileset.tile.height);
        check_frame_count(tileset.tile, tileset.count);
        const std::size_t size = pixel_count_of(tileset.tile) * tileset.count * document_->pixel_bytes;
        charge(Cost::copies, size);
        std::optional<std::string> bytes = inflated(tileset.data, size);
        if (!bytes) refuse_damaged(fmt::format("the tileset of layer \"{}\" is damaged", layer.name));
        return tile_pixels_[layer.tileset] = std::move(*bytes);
    }

    [[nodiscard]] Color color_at(std::string_view pixels, std::size_t index, const Layer& layer) const {
        const auto* const byte = reinterpret_cast<const std::uint8_t*>(&pixels[index * document_->pixel_bytes]);
        if (document_->pixel_bytes == 4) return {byte[0], byte[1], byte[2], byte[3]};
        if (document_->pixel_bytes == 2) return {byte[0], byte[0], byte[0], byte[1]};
        return byte[0] == document_->clear_index && !layer.background ? clear_color : frame_->palette[byte[0]];
    }

    const AsepriteDocument* document_;
    const AsepriteDocument::Frame* frame_ = nullptr;
    std::size_t frame_number_ = 0;                                       ///< From 1, as Aseprite shows it.
    std::map<std::optional<std::size_t>, std::vector<Member>> members_;  ///< By group; the sprite itself is none.
    std::map<std::uint32_t, std::string> tile_pixels_;
};

/// Refuses a sprite that links a huge cel many times, before any of it is painted.
void check_room_for_cels(const AsepriteDocument& document) {
    std::uint64_t pixels = 0;
    for (const AsepriteDocument::Frame& frame : document.frames)
        for (const auto& [layer, cel] : frame.cels)
            if (document.layers[layer].shown &&
                std::max(cel.content.size.width, cel.content.size.height) <= longest_image_side)
                pixels += pixel_count_of(cel.content.size);
    check_room(Cost::drawing, pixels);
}

/// Aseprite can leave a tag reaching past the last frame when frames are removed.
void add_sprite_tags(const AsepriteDocument& document, DecodedImage& decoded) {
    constexpr std::size_t most_tagged_frames = 1U << 22U;
    const std::size_t count = document.frames.size();
    std::size_t tagged = 0;
    for (Tag tag : document.tags) {
        if (tag.from > tag.to || tag.to >= count)
            decoded.warnings.push_back(
                {.severity = Severity::warning,
                 .message = fmt::format("the tag \"{}\" covers frames {} to {}, but there are {}", tag.name,
                                        tag.from + 1, tag.to + 1, count),
                 .remedy = "set its range again"});
        tag.to = std::min(tag.to, count - 1);
        if (tag.from > tag.to) continue;
        tagged += tag.to - tag.from + 1;
        if (tagged > most_tagged_frames) refuse_image("the tags cover millions of frames together", "remove some");
        decoded.tags.push_back(std::move(tag));
    }
}

}  // namespace

DecodedImage decode_aseprite(std::string_view bytes) {
    const AsepriteDocument document = parse_aseprite(bytes);
    DecodedImage decoded{.clip = {.loops = forever}, .slices = document.slices};
    add_sprite_tags(document, decoded);
    check_room_for_cels(document);
    AsepritePainter painter{document};
    for (std::size_t frame = 0; frame < document.frames.size(); ++frame)
        decoded.clip.frames.push_back({painter.paint(frame), document.frames[frame].duration});
    return decoded;
}

}  // namespace skewfall::detail
