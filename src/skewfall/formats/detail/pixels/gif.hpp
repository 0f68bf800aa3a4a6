#pragma once

#include <string_view>

#include <skewfall/formats/detail/pixels/decoded_image.hpp>

namespace skewfall::detail {

/// Decodes a GIF as browsers show it. stb_image gets two of the three disposals wrong. Throws Error.
[[nodiscard]] DecodedImage decode_gif(std::string_view bytes);

}  // namespace skewfall::detail
