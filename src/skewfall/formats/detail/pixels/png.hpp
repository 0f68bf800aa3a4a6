#pragma once

#include <string_view>

#include <skewfall/formats/detail/pixels/flipbook.hpp>

namespace skewfall::detail {

/// Decodes a PNG, with every frame of an animated one. Throws Error.
[[nodiscard]] Flipbook decode_png(std::string_view bytes);

}  // namespace skewfall::detail
