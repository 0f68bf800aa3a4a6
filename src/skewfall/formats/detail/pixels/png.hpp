#pragma once

#include <string_view>
#include <vector>

#include <skewfall/formats/detail/pixels/decoded_image_image.hpp>
#include <skewfall/formats/detail/pixels/png_picture.hpp>

namespace skewfall::detail {

/// Decodes a PNG, with every frame of an animated one. Throws Error.
[[nodiscard]] DecodedImage decode_png(std::string_view bytes);

/// The size in the header. Empty if `bytes` do not begin as a PNG does.
[[nodiscard]] PixelSize stated_png_size(std::string_view bytes);

/// The pixels of a still PNG that has 16 bits in a sample, or else none. Throws Error.
[[nodiscard]] std::vector<DeepColor> decode_deep_png(std::string_view bytes);

}  // namespace skewfall::detail
