#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <skewfall/formats/detail/pixels/decoded_image.hpp>

namespace skewfall::detail {

/// A pixel with 16 bits in each channel.
struct DeepColor {
    std::uint16_t r, g, b, a;
};

/// Decodes a PNG, with every frame of an animated one. A sample of 16 bits keeps its high byte. Throws Error.
[[nodiscard]] DecodedImage decode_png(std::string_view bytes);

/// The size in the header. Empty if `bytes` do not begin as a PNG does.
[[nodiscard]] PixelSize stated_png_size(std::string_view bytes);

/// The pixels of a still PNG that has 16 bits in a sample, row by row from the top, or else none. Throws Error.
[[nodiscard]] std::vector<DeepColor> decode_deep_png(std::string_view bytes);

}  // namespace skewfall::detail
