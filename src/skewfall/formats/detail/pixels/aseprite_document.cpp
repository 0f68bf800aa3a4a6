#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/pixels/aseprite_document.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>

// The layout is that of docs/ase-file-specs.md in Aseprite's sources.
namespace skewfall::detail {
namespace {

/// Reads fields one after another, and never past the end.
class AsepriteFields {
public:
    explicit AsepriteFields(std::string_view bytes) : left_{bytes} {}

    std::string_view take(std::size_t count) {
        if (count > left_.size()) refuse_cut_short();
        return std::exchange(left_, left_.substr(count)).substr(0, count);
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }
    std::uint16_t word() { return static_cast<std::uint16_t>(little_endian(take(2), 0, 2)); }
    std::int16_t signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return little_endian(take(4), 0, 4); }
    int signed_dword() { return static_cast<std::int32_t>(dword()); }
    TexelRect rect() { return {signed_dword(), signed_dword(), signed_dword(), signed_dword()}; }
    PixelSize size() { return {word(), word()}; }
    std::string_view text() { return take(word()); }
    [[nodiscard]] std::string_view rest() const { return left_; }

    /// A frame or chunk, which starts with a length that counts itself.
    AsepriteFields block() {
        const std::uint32_t length = dword();
        if (length < 6) refuse_damaged("a part of it has an impossible length");
        return AsepriteFields{take(length - 4)};
    }

private:
    std::string_view left_;
};

class AsepriteParser {
public:
    AsepriteDocument parse(AsepriteFields file) && {
        const std::size_t frames = read_header(AsepriteFields{file.take(128)});
        palette_.fill({0, 0, 0});
        while (document_.frames.size() < frames) read_frame(file.block());
        return std::move(document_);
    }

private:
    /// Returns the number of frames.
    std::size_t read_header(AsepriteFields header) {
        header.take(6);
        const std::size_t frames = header.word();
        document_.size = header.size();
        const unsigned depth = header.word();
        const std::uint32_t flags = header.dword();
        layers_have_opacity_ = (flags & 1U) != 0;
        groups_apart_ = (flags & 2U) != 0;
        usual_duration_ = Milliseconds{header.word()};
        header.take(8);
        document_.clear_index = header.byte();

        if (depth != 8 && depth != 16 && depth != 32) refuse_damaged(fmt::format("it has {} bits a pixel", depth));
        if (frames == 0) refuse_damaged("it has no frames");
        check_image_size(document_.size.width, document_.size.height);
        check_frame_count(document_.size, frames);
        document_.pixel_bytes = depth / 8;
        return frames;
    }

    void read_frame(AsepriteFields fields) {
        if (fields.word() != 0xF1FA) refuse_damaged(fmt::format("frame {} is damaged", document_.frames.size() + 1));
        const std::uint32_t few_chunks = fields.word();
        const Milliseconds duration{fields.word()};
        fields.take(2);
        const std::uint32_t many_chunks = fields.dword();

        AsepriteDocument::Frame frame;
        for (const Milliseconds stated : {usual_duration_, duration})
            if (stated.count() > 0) frame.duration = stated;
        for (std::uint32_t left = many_chunks != 0 ? many_chunks : few_chunks; left > 0; --left)
            read_chunk(fields.block(), frame);
        frame.palette = palette_;
        document_.frames.push_back(std::move(frame));
    }

    void read_chunk(AsepriteFields chunk, AsepriteDocument::Frame& frame) {
        charge(Cost::parts, 1);
        const bool follows_slice = std::exchange(after_slice_, false);
        switch (chunk.word()) {
            case 0x0004: read_old_palette(chunk, 255); break;
            case 0x0011: read_old_palette(chunk, 63); break;
            case 0x2004: read_layer(chunk); break;
            case 0x2005: read_cel(chunk, frame); break;
            case 0x2018: read_tags(chunk); break;
            case 0x2019: read_palette(chunk); break;
            case 0x2020:
                if (follows_slice) read_user_data(chunk, document_.slices.back());
                break;
            case 0x2022: read_slice(chunk); break;
            case 0x2023: read_tileset(chunk); break;
            default: break;
        }
    }

    void read_layer(AsepriteFields chunk) {
        enum Flag : std::uint8_t { visible = 1, background = 8, reference = 64 };
        enum Kind : std::uint8_t { image, group, tilemap };
        const unsigned flags = chunk.word();
        const unsigned kind = chunk.word();
        const std::size_t depth = chunk.word();
        chunk.take(4);
        const unsigned mode = chunk.word();
        const int opacity = chunk.byte();
        chunk.take(3);

        AsepriteDocument::Layer layer{.name = std::string{chunk.text()},
                                      .shown = (flags & visible) != 0 && (flags & reference) == 0,
                                      .background = (flags & background) != 0};
        if (kind == tilemap) layer.tileset = chunk.dword();
        if (!layer.background) layer.blending = {blend_mode(mode, layer), layers_have_opacity_ ? opacity : 255};

        open_groups_.resize(std::min(depth, open_groups_.size()));
        if (!open_groups_.empty()) {
            layer.shown &= document_.layers[open_groups_.back()].shown;
            if (groups_apart_) layer.group = open_groups_.back();
        }
        if (kind == group) open_groups_.push_back(document_.layers.size());
        if (std::ssize(open_groups_) > deepest_nesting)
            refuse_image(fmt::format("groups are nested more than {} deep", deepest_nesting), "flatten some of them");
        document_.layers.push_back(std::move(layer));
    }

    [[nodiscard]] BlendMode blend_mode(unsigned number, const AsepriteDocument::Layer& layer) const {
        if (number > static_cast<unsigned>(BlendMode::divide))
            refuse_image(fmt::format("layer \"{}\" has an unknown blend mode, number {}", layer.name, number),
                         "merge it down, or export a sprite sheet");
        const auto mode = static_cast<BlendMode>(number);
        const bool needs_color = mode >= BlendMode::hue && mode <= BlendMode::luminosity;
        return needs_color && document_.pixel_bytes == 2 ? BlendMode::normal : mode;
    }

    void read_cel(AsepriteFields chunk, AsepriteDocument::Frame& frame) const {
        enum Kind : std::uint8_t { raw, linked, compressed, tilemap };
        const std::size_t layer = chunk.word();
        if (layer >= document_.layers.size()) refuse_cel("is on a layer that does not exist");
        AsepriteDocument::Cel cel{.x = chunk.signed_word(), .y = chunk.signed_word()};
        cel.opacity = chunk.byte();
        const unsigned kind = chunk.word();
        cel.z = chunk.signed_word();
        chunk.take(5);

        if (kind > tilemap) refuse_cel("is of an unknown kind");
        if (kind == linked) {
            const std::size_t other = chunk.word();
            if (other >= document_.frames.size() || !document_.frames[other].cels.contains(layer))
                refuse_cel("is linked to one that does not exist");
            cel.content = document_.frames[other].cels.at(layer).content;
        } else {
            cel.content = {.size = chunk.size(), .compressed = kind != raw};
            if (kind == tilemap) cel.content.tiles = read_tile_masks(AsepriteFields{chunk.take(28)});
            cel.content.data = chunk.rest();
        }
        if (!cel.content.size.empty()) frame.cels[layer] = cel;
    }

    [[nodiscard]] AsepriteDocument::TileMasks read_tile_masks(AsepriteFields fields) const {
        const std::size_t bits = fields.word();
        if (bits != 8 && bits != 16 && bits != 32) refuse_cel("has tiles of an unknown kind");
        return {bits / 8, fields.dword(), fields.dword(), fields.dword(), fields.dword()};
    }

    [[noreturn]] void refuse_cel(std::string_view fault) const {
        refuse_damaged(fmt::format("a cel of frame {} {}", document_.frames.size() + 1, fault));
    }

    void read_palette(AsepriteFields chunk) {
        has_new_palette_ = true;
        chunk.take(4);
        const std::size_t first = chunk.dword();
        const std::size_t last = chunk.dword();
        chunk.take(8);
        for (std::size_t index = first; index <= last && index < palette_.size(); ++index) {
            const bool named = (chunk.word() & 1U) != 0;
            palette_[index] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            if (named) chunk.text();
        }
    }

    void read_old_palette(AsepriteFields chunk, int brightest) {
        if (has_new_palette_) return;
        const auto channel = [&] {
            const unsigned value = chunk.byte();
            return static_cast<std::uint8_t>(brightest == 255 ? value : value << 2U | value >> 4U);
        };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const std::size_t count = chunk.byte();
            for (const std::size_t end = index + (count == 0 ? 256 : count); index < end; ++index) {
                const Color color{channel(), channel(), channel()};
                if (index < palette_.size()) palette_[index] = color;
            }
        }
    }

    void read_tags(AsepriteFields chunk) {
        int count = chunk.word();
        chunk.take(8);
        for (; count > 0; --count) {
            Tag tag{.from = chunk.word(), .to = chunk.word()};
            const auto direction = static_cast<TagDirection>(chunk.byte());
            if (direction <= TagDirection::ping_pong_reverse) tag.direction = direction;
            tag.repeat = chunk.word();
            chunk.take(10);
            tag.name = chunk.text();
            document_.tags.push_back(std::move(tag));
        }
    }

    void read_slice(AsepriteFields chunk) {
        enum Flag : std::uint8_t { has_center = 1, has_pivot = 2 };
        std::uint32_t count = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        chunk.take(4);
        AtlasSlice slice{.name = std::string{chunk.text()}};
        for (; count > 0; --count) {
            charge(Cost::parts, 1);
            AtlasSlice::Key key{.frame = chunk.dword(), .bounds = chunk.rect()};
            if ((flags & has_center) != 0) key.center = chunk.rect();
            if ((flags & has_pivot) != 0)
                key.pivot = AtlasPoint{1.0 * chunk.signed_dword(), 1.0 * chunk.signed_dword()};
            slice.keys.push_back(key);
        }
        document_.slices.push_back(std::move(slice));
        after_slice_ = true;
    }

    static void read_user_data(AsepriteFields chunk, AtlasSlice& slice) {
        enum Flag : std::uint8_t { has_text = 1, has_color = 2 };
        const std::uint32_t flags = chunk.dword();
        if ((flags & has_text) != 0) slice.data = chunk.text();
        if ((flags & has_color) != 0) slice.color = Color{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
    }

    void read_tileset(AsepriteFields chunk) {
        enum Flag : std::uint8_t { links_to_a_file = 1, holds_its_tiles = 2, zero_is_empty = 4 };
        const std::uint32_t id = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        const std::uint32_t count = chunk.dword();
        const PixelSize tile = chunk.size();
        chunk.take(16);
        chunk.text();
        if ((flags & links_to_a_file) != 0) chunk.take(8);
        if ((flags & holds_its_tiles) != 0)
            document_.tilesets[id] = {tile, count, chunk.take(chunk.dword()), (flags & zero_is_empty) != 0};
    }

    AsepriteDocument document_;
    AsepriteDocument::Palette palette_;  ///< As of the frame being read.
    std::vector<std::size_t> open_groups_;
    Milliseconds usual_duration_{0};
    bool layers_have_opacity_ = false;
    bool groups_apart_ = false;
    bool has_new_palette_ = false;
    bool after_slice_ = false;  ///< User data describes the chunk before it.
};

}  // namespace

AsepriteDocument parse_aseprite(std::string_view bytes) { return AsepriteParser{}.parse(AsepriteFields{bytes}); }

}  // namespace skewfall::detail
