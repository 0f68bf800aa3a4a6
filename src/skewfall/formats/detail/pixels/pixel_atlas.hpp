#pragma once

#include <filesystem>
#include <string_view>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::detail {

/// The atlas that the `bytes` of `file` hold by themselves. A still image is one frame, named as its file is. The
/// frames of an animation or an Aseprite sprite are named by number, and laid out in rows.
Result<Atlas> read_pixel_atlas(std::string_view bytes, const std::filesystem::path& file);

}  // namespace skewfall::detail
