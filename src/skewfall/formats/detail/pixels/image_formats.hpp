#pragma once

#include <filesystem>
#include <string_view>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/detail/pixels/flipbook.hpp>

namespace skewfall::detail {

/// Whether `bytes` start as a picture does, in a format that we read or can refuse by name. 64 bytes are enough.
[[nodiscard]] bool holds_pixels(std::string_view bytes);

/// Decodes every frame of the `bytes` of `file`, by their content.
Result<Flipbook> decode_flipbook(std::string_view bytes, const std::filesystem::path& file);

}  // namespace skewfall::detail
