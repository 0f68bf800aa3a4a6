#pragma once

#include <string_view>

#include <skewfall/formats/detail/pixels/decoders.hpp>

namespace skewfall::detail {

/// Converts the frames of `decoded`, which came from `bytes`, to sRGB. Under `StoredColors` it only turns inks into
/// colours. A profile that cannot be used is ignored, with a warning.
void convert_to_srgb(DecodedImage& decoded, std::string_view bytes);

}  // namespace skewfall::detail
