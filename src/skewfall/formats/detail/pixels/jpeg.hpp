#pragma once

#include <string_view>

#include <skewfall/core/image.hpp>

namespace skewfall::detail {

/// The size in the frame's header. Empty if `bytes`, which may be just the start of the file, do not hold it.
[[nodiscard]] PixelSize stated_jpeg_size(std::string_view bytes);

/// Throws Error.
[[nodiscard]] Image decode_jpeg(std::string_view bytes);

}  // namespace skewfall::detail
