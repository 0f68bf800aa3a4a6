#pragma once

#include <string_view>

#include <skewfall/core/image.hpp>
#include <skewfall/core/result.hpp>

namespace skewfall::detail {

[[nodiscard]] bool is_bmp(std::string_view bytes);

/// The size that a BMP declares, which the caller should limit before decoding it. Empty if it ends before saying.
[[nodiscard]] PixelSize bmp_size(std::string_view bytes);

/// Decodes a Windows or OS/2 bitmap of any depth: paletted, run-length encoded or with bit fields. An error names no
/// file. stb_image refuses or misreads several kinds that common editors write.
[[nodiscard]] Result<Image> decode_bmp(std::string_view bytes);

}  // namespace skewfall::detail
