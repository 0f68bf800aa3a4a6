#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <new>
#include <string>

#include <stb_image.h>

#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/little_endian.hpp>

namespace skewfall::detail {
namespace {

/// Feeds stb_image and detects reads past the end, since stb would invent the rest of a truncated TGA.
struct ImageFeed {
    std::string_view left;
    const char* read_ahead = nullptr;  ///< stb's own buffer, which it fills first, and which may be left part empty.
    bool read_past_end = false;

    static int read(void* self, char* out, int wanted) {
        ImageFeed& feed = *static_cast<ImageFeed*>(self);
        if (feed.read_ahead == nullptr) feed.read_ahead = out;
        const auto count = static_cast<int>(feed.left.copy(out, static_cast<std::size_t>(wanted)));
        if (count < (out == feed.read_ahead ? 1 : wanted)) feed.read_past_end = true;
        skip(self, count);
        return count;
    }

    static void skip(void* self, int count) {
        std::string_view& left = static_cast<ImageFeed*>(self)->left;
        left.remove_prefix(std::min(left.size(), static_cast<std::size_t>(count)));
    }

    static int at_end(void* self) { return static_cast<ImageFeed*>(self)->left.empty() ? 1 : 0; }
};

/// The image's size must have been checked.
Image decode_with_stb(std::string_view bytes) {
    PixelSize size;
    ImageFeed feed{bytes};
    const stbi_io_callbacks callbacks{ImageFeed::read, ImageFeed::skip, ImageFeed::at_end};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_callbacks(&callbacks, &feed, &size.width, &size.height, nullptr, sizeof(Color)),
        stbi_image_free};
    if (feed.read_past_end) refuse_cut_short();
    if (!pixels) {
        const std::string_view reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "it is damaged";
        if (reason == "Out of memory") throw std::bad_alloc{};
        refuse_damaged(reason);
    }

    Image image{size};
    std::memcpy(static_cast<void*>(image.pixels().data()), pixels.get(), image.pixels().size_bytes());
    return image;
}

/// Five bits each of blue, green and red, and then one of alpha.
Color color_of_tga_word(std::uint32_t word, bool has_alpha) {
    const auto channel = [word](unsigned shift) { return static_cast<std::uint8_t>((word >> shift & 31U) * 255 / 31); };
    return {channel(10), channel(5), channel(0), static_cast<std::uint8_t>(!has_alpha || word >= 0x8000 ? 255 : 0)};
}

/// stb drops the alpha bit of 16-bit pixels. Told that they are grey with alpha, it returns both bytes as stored.
Image decode_16_bit_tga(std::string bytes) {
    bytes[2] = static_cast<char>(bytes[2] + 1);
    Image image = decode_with_stb(bytes);
    for (Color& pixel : image.pixels()) pixel = color_of_tga_word(pixel.r + 256U * pixel.a, true);
    return image;
}

/// The same file with a palette of 32-bit colours from index 0. stb drops the alpha bit of 16-bit colours, and
/// misplaces a palette that starts later.
std::string with_plain_tga_palette(std::string_view bytes) {
    const std::size_t start = 18 + little_endian(bytes, 0, 1);
    const std::size_t first = little_endian(bytes, 3, 2);
    const std::size_t count = little_endian(bytes, 5, 2);
    const std::uint32_t bits = little_endian(bytes, 7, 1);
    const std::size_t width = (bits + 7) / 8;
    if (width < 2 || width > 4) return std::string{bytes};
    if (bytes.size() < start + count * width) refuse_cut_short();
    if (first + count > 0xFFFF) refuse_damaged("its palette is too long");

    std::string plain{bytes.substr(0, start)};
    plain.replace(3, 5, {0, 0, static_cast<char>(first + count), static_cast<char>((first + count) >> 8U), 32});
    plain.append(4 * first, '\0');
    for (std::size_t at = start; at < start + count * width; at += width) {
        if (width == 2) {
            const Color color = color_of_tga_word(little_endian(bytes, at, 2), bits == 16);
            for (const std::uint8_t channel : {color.b, color.g, color.r, color.a}) plain += static_cast<char>(channel);
        } else {
            plain.append(bytes.substr(at, width)).append(4 - width, '\xFF');
        }
    }
    return plain.append(bytes.substr(start + count * width));
}

/// Whether the extension area of a version 2 file says that the attribute bits are not alpha.
bool tga_denies_alpha(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::size_t footer_size = 26;
    constexpr std::size_t attributes_type = 494;
    if (bytes.size() < footer_size || !bytes.ends_with("TRUEVISION-XFILE.\0"sv)) return false;
    const std::size_t area = little_endian(bytes, bytes.size() - footer_size, 4);
    return area != 0 && area + attributes_type < bytes.size() && little_endian(bytes, area + attributes_type, 1) < 3;
}

}  // namespace

PixelSize stated_tga_size(std::string_view bytes) {
    return {static_cast<int>(little_endian(bytes, 12, 2)), static_cast<int>(little_endian(bytes, 14, 2))};
}

bool looks_like_tga(std::string_view bytes) {
    constexpr std::uint32_t run_length_bit = 8;
    const std::uint32_t kind = little_endian(bytes, 2, 1) & ~run_length_bit;
    const std::uint32_t has_palette = little_endian(bytes, 1, 1);
    const std::uint32_t depth = little_endian(bytes, 16, 1);
    return bytes.size() >= 18 && (has_palette == 1 ? kind == 1 : has_palette == 0 && (kind == 2 || kind == 3)) &&
           (depth == 15 || (depth % 8 == 0 && depth >= 8 && depth <= 32)) && !stated_tga_size(bytes).empty();
}

Image decode_tga(std::string_view bytes) {
    constexpr std::uint32_t alpha_bits = 0x0F;
    constexpr std::uint32_t right_to_left = 0x10;
    const std::uint32_t descriptor = little_endian(bytes, 17, 1);
    const PixelSize size = stated_tga_size(bytes);
    check_image_size(size.width, size.height);
    const bool has_palette = little_endian(bytes, 1, 1) == 1;
    const bool is_true_color = (little_endian(bytes, 2, 1) & 7U) == 2;
    const bool has_alpha_bit = is_true_color && little_endian(bytes, 16, 1) == 16 && (descriptor & alpha_bits) != 0;
    Image image = has_alpha_bit ? decode_16_bit_tga(std::string{bytes})
                  : has_palette ? decode_with_stb(with_plain_tga_palette(bytes))
                                : decode_with_stb(bytes);
    if ((descriptor & right_to_left) != 0)
        for (int y = 0; y < image.height(); ++y) std::reverse(&image.at(0, y), &image.at(0, y) + image.width());
    if ((descriptor & alpha_bits) == 0 || tga_denies_alpha(bytes)) ignore_unused_alpha(image);
    return image;
}

}  // namespace skewfall::detail
