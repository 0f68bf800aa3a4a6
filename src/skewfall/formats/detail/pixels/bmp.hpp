#pragma once

#include <string_view>

#include <skewfall/core/image.hpp>

namespace skewfall::detail {

/// Decodes a Windows or OS/2 bitmap of any depth: paletted, run-length encoded or with bit fields. stb_image refuses
/// or misreads several kinds that common editors write. Throws Error.
[[nodiscard]] Image decode_bmp(std::string_view bytes);

}  // namespace skewfall::detail
