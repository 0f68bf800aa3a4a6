#pragma once

#include <string_view>

// stb_vorbis allocates and indexes by the numbers in a file's headers, and does not check them. These do, following
// the Vorbis I specification. Each takes a whole packet.
namespace skewfall::detail {

/// Whether every comment is inside the packet.
[[nodiscard]] bool vorbis_comments_fit(std::string_view packet);

/// Whether every codebook is inside the packet of setup, and they are of a sane size together.
[[nodiscard]] bool vorbis_codebooks_fit(std::string_view packet);

}  // namespace skewfall::detail
