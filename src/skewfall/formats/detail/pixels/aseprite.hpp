#pragma once

#include <string_view>

#include <skewfall/formats/detail/pixels/flipbook.hpp>

namespace skewfall::detail {

/// Flattens each frame of an .aseprite or .ase file, as Aseprite's export would. Throws Error.
[[nodiscard]] Flipbook decode_aseprite(std::string_view bytes);

}  // namespace skewfall::detail
