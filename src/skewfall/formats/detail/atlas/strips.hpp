#pragma once

#include <filesystem>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/atlas.hpp>

// A strip is a still image that holds the frames of one animation side by side. Its shape alone never proves that.
// These do: Minecraft's `.mcmeta` beside it, GameMaker's `_strip8` at the end of its name, and Luanti's column of
// squares with `animated` in its name or `texture_pack.conf` beside it.
namespace skewfall::detail {

/// Whether the still image in `file`, which has `size`, is a strip, or has a `.mcmeta` with problems to report.
[[nodiscard]] bool is_strip(const std::filesystem::path& file, PixelSize size);

/// `picture` is from `read_pixel_atlas`. If it is a strip, its frames are numbered from 0, and it has one clip.
Result<Atlas> with_strip_cut(Result<Atlas> picture);

}  // namespace skewfall::detail
