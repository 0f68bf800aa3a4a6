#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/detail/pixels/decoders.hpp>

namespace skewfall::detail {

/// Whether `bytes` start as a picture does, in a format that we read or can refuse by name. 64 bytes are enough.
[[nodiscard]] bool holds_pixels(std::string_view bytes);

/// The size in the header of a PNG, JPEG, WebP or TGA. Empty if it cannot be read.
[[nodiscard]] PixelSize stated_size(std::string_view bytes);

/// Decodes every frame of the `bytes` of `file`, by their content. The frames are upright, and in sRGB.
Result<DecodedImage> decode_frames(std::string_view bytes, const std::filesystem::path& file);

/// The first frame alone, with a warning if there are more.
Result<Image> decode_image(std::string_view bytes, const std::filesystem::path& file);

/// Ends the load under way if the headers of `files` show that the images exceed its budget.
void check_room_for_images(std::span<const std::filesystem::path> files);

}  // namespace skewfall::detail
