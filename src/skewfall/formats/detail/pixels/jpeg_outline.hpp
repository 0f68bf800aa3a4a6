#pragma once

#include <string_view>

#include <skewfall/core/pixels.hpp>

// The segments of a JPEG, without its pixels. stb_image trusts them: it writes past the end of a Huffman table that is
// too long, and decodes with tables that were never defined.
namespace skewfall::detail {

/// The size in the frame's header. Empty if `bytes`, which may be just the start of the file, do not hold it.
[[nodiscard]] PixelSize stated_jpeg_size(std::string_view bytes);

/// Refuses a JPEG that is too large, cut short, of a kind that is not read, or that uses what it does not define. It
/// charges for each scan. Throws Error.
void check_jpeg_outline(std::string_view bytes);

}  // namespace skewfall::detail
