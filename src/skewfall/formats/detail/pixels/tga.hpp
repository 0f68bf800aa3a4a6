#pragma once

#include <string_view>

#include <skewfall/core/image.hpp>

namespace skewfall::detail {

/// A TGA has no signature, so this says whether its first 18 bytes make sense as one.
[[nodiscard]] bool looks_like_tga(std::string_view bytes);

[[nodiscard]] PixelSize stated_tga_size(std::string_view bytes);

/// Throws Error.
[[nodiscard]] Image decode_tga(std::string_view bytes);

}  // namespace skewfall::detail
