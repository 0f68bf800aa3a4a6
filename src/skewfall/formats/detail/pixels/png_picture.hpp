#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <skewfall/core/image.hpp>

namespace skewfall::detail {

/// What all the pictures of one PNG have in common: the fields of its IHDR, and two more chunks.
struct PngFormat {
    enum class Colors : std::uint8_t { grey = 0, rgb = 2, indexed = 3, grey_alpha = 4, rgba = 6 };

    unsigned depth = 8;  ///< Bits in a sample.
    Colors colors = Colors::rgba;
    bool interlaced = false;
    std::string_view palette;
    std::string_view transparency;
};

/// A pixel with 16 bits in each channel.
struct DeepColor {
    std::uint16_t r, g, b, a;
};

// `size` must have been checked, and `deflated` has no zlib header. Both throw Error.

/// A sample of 16 bits keeps its high byte.
[[nodiscard]] Image decode_png_picture(const PngFormat& format, PixelSize size, std::string_view deflated);
/// With all the bits. The pixels go row by row from the top.
[[nodiscard]] std::vector<DeepColor> decode_deep_png_picture(const PngFormat& format, PixelSize size,
                                                             std::string_view deflated);

}  // namespace skewfall::detail
