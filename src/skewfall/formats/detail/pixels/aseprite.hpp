#pragma once

#include <string_view>

#include <skewfall/formats/detail/pixels/decoded_image.hpp>

namespace skewfall::detail {

/// Flattens each frame of an .aseprite or .ase file, as Aseprite's export would. Throws Error.
[[nodiscard]] DecodedImage decode_aseprite(std::string_view bytes);

}  // namespace skewfall::detail
