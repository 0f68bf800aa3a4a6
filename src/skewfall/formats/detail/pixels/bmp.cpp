#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstddef>
#include <cstdint>

#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/little_endian.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t bmp_file_header = 14;
constexpr std::size_t bmp_os2_header = 12;
constexpr std::size_t bmp_windows_header = 40;

enum class BmpPacking : std::uint8_t { plain = 0, rle8 = 1, rle4 = 2, fields = 3, other = 4, alpha_fields = 6 };
using BmpPalette = std::array<Color, 256>;
using BmpMasks = std::array<std::uint32_t, 4>;  ///< Red, green, blue, alpha.

struct BmpHeader {
    std::size_t length = 0;
    std::size_t pixels_at = 0;
    PixelSize size;
    bool top_down = false;
    unsigned depth = 0;
    BmpPacking packing = BmpPacking::plain;

    /// The image's row for the file's `row`.
    [[nodiscard]] int y_of(int row) const { return top_down ? row : size.height - 1 - row; }

    [[nodiscard]] bool known() const {
        if (packing == BmpPacking::rle8) return depth == 8;
        if (packing == BmpPacking::rle4) return depth == 4;
        if (packing == BmpPacking::fields || packing == BmpPacking::alpha_fields) return depth == 16 || depth == 32;
        return packing == BmpPacking::plain && (depth == 24 || (std::has_single_bit(depth) && depth <= 32));
    }
};

BmpHeader read_bmp_header(std::string_view bytes) {
    BmpHeader header;
    header.length = little_endian(bytes, bmp_file_header, 4);
    header.pixels_at = little_endian(bytes, 10, 4);
    const std::string_view info = bytes.substr(std::min(bmp_file_header, bytes.size()), header.length);
    const std::size_t side = header.length == bmp_os2_header ? 2 : 4;
    const int height = std::max(static_cast<int>(little_endian(info, 4 + side, side)), -INT_MAX);
    header.top_down = height < 0;
    header.size = {static_cast<int>(little_endian(info, 4, side)), header.top_down ? -height : height};
    header.depth = little_endian(info, 6 + 2 * side, 2);
    header.packing = static_cast<BmpPacking>(std::min(little_endian(info, 16, 4), 255U));
    return header;
}

/// The palette is whatever lies between the header and the pixels. Entries that it lacks are black.
BmpPalette read_bmp_palette(std::string_view bytes, const BmpHeader& header) {
    const std::string_view table = bytes.substr(0, header.pixels_at).substr(bmp_file_header + header.length);
    const std::size_t stride = header.length == bmp_os2_header ? 3 : 4;
    const auto channel = [&](std::size_t at) { return static_cast<std::uint8_t>(little_endian(table, at, 1)); };
    BmpPalette palette;
    for (std::size_t index = 0, at = 0; index < palette.size(); ++index, at += stride)
        palette[index] = {channel(at + 2), channel(at + 1), channel(at), 255};
    return palette;
}

BmpMasks read_bmp_masks(std::string_view bytes, const BmpHeader& header) {
    if (header.packing == BmpPacking::plain)
        return header.depth == 16 ? BmpMasks{0x7C00, 0x3E0, 0x1F, 0} : BmpMasks{0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    const auto mask = [&](std::size_t index) {
        return little_endian(bytes, bmp_file_header + bmp_windows_header + 4 * index, 4);
    };
    const bool alpha = header.packing == BmpPacking::alpha_fields || header.length >= bmp_windows_header + 16;
    return {mask(0), mask(1), mask(2), alpha ? mask(3) : 0};
}

/// The bits of `pixel` under `mask`, scaled to 255.
std::uint8_t bmp_channel(std::uint32_t pixel, std::uint64_t mask) {
    return mask == 0 ? 0 : static_cast<std::uint8_t>(((pixel & mask) * 255 + mask / 2) / mask);
}

/// The `index`th value of `depth` bits, at most 8, counting from the top of the first byte.
std::size_t packed_index(std::string_view bytes, std::size_t index, unsigned depth) {
    const std::size_t bit = index * depth;
    return little_endian(bytes, bit / 8, 1) >> (8 - depth - bit % 8) & ((1U << depth) - 1);
}

Image decode_bmp_rows(std::string_view bytes, const BmpHeader& header) {
    const std::size_t row_bits = static_cast<std::size_t>(header.size.width) * header.depth;
    const std::size_t stride = (row_bits + 31) / 32 * 4;
    const std::string_view rows = bytes.substr(header.pixels_at);
    if (rows.size() < stride * static_cast<std::size_t>(header.size.height - 1) + (row_bits + 7) / 8)
        refuse_cut_short();

    const BmpPalette palette = read_bmp_palette(bytes, header);
    const BmpMasks masks = read_bmp_masks(bytes, header);
    const auto color_at = [&](std::string_view row, std::size_t x) {
        if (header.depth <= 8) return palette[packed_index(row, x, header.depth)];
        const std::uint32_t pixel = little_endian(row, x * (header.depth / 8), header.depth / 8);
        return Color{bmp_channel(pixel, masks[0]), bmp_channel(pixel, masks[1]), bmp_channel(pixel, masks[2]),
                     bmp_channel(pixel, masks[3])};
    };
    Image image{header.size};
    for (int row = 0; row < image.height(); ++row)
        for (int x = 0; x < image.width(); ++x)
            image.at(x, header.y_of(row)) =
                color_at(rows.substr(static_cast<std::size_t>(row) * stride), static_cast<std::size_t>(x));
    ignore_unused_alpha(image);
    return image;
}

/// Pixels that the runs skip stay clear, as in browsers.
Image decode_bmp_runs(std::string_view bytes, const BmpHeader& header) {
    enum Escape : std::uint8_t { end_of_row, end_of_image, jump };
    const BmpPalette palette = read_bmp_palette(bytes, header);
    Image image{header.size};
    int x = 0;
    int row = 0;
    const auto paint = [&](std::string_view indices, std::size_t count) {
        const std::size_t period = indices.size() * 8 / header.depth;
        for (std::size_t index = 0; index < count && x < image.width(); ++index)
            image.at(x++, header.y_of(row)) = palette[packed_index(indices, index % period, header.depth)];
    };

    std::string_view left = bytes.substr(header.pixels_at);
    while (row < image.height() && (row < image.height() - 1 || x < image.width())) {
        const std::uint32_t repeats = little_endian(left, 0, 1);
        const std::uint32_t code = little_endian(left, 1, 1);
        std::size_t operand = 0;
        if (repeats == 0 && code >= jump) operand = code == jump ? 2 : std::size_t{(code * header.depth + 15) / 16} * 2;
        if (left.size() < 2 + operand) refuse_cut_short();

        if (repeats > 0) {
            paint(left.substr(1, 1), repeats);
        } else if (code == end_of_image) {
            break;
        } else if (code == end_of_row) {
            x = 0;
            ++row;
        } else if (code == jump) {
            x = std::min(x + static_cast<int>(little_endian(left, 2, 1)), image.width());
            row += static_cast<int>(little_endian(left, 3, 1));
        } else {
            paint(left.substr(2, operand), code);
        }
        left.remove_prefix(2 + operand);
    }
    return image;
}

}  // namespace

Image decode_bmp(std::string_view bytes) {
    const BmpHeader header = read_bmp_header(bytes);
    if (bytes.size() < std::max(header.pixels_at, bmp_file_header + bmp_os2_header)) refuse_cut_short();
    const std::size_t least_palette = header.depth <= 8 ? 3 : 0;
    if (header.size.width <= 0 || header.size.height <= 0 ||
        header.pixels_at < bmp_file_header + header.length + least_palette)
        refuse_damaged("its BMP header is damaged");
    check_image_size(header.size.width, header.size.height);
    if (!header.known())
        refuse_image("the image cannot be decoded (it is an unusual kind of BMP)",
                     "export it again as PNG or 24-bit BMP");
    const bool runs = header.packing == BmpPacking::rle8 || header.packing == BmpPacking::rle4;
    return runs ? decode_bmp_runs(bytes, header) : decode_bmp_rows(bytes, header);
}

}  // namespace skewfall::detail
