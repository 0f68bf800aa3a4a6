#pragma once

#include <filesystem>

#include <skewfall/core/image.hpp>
#include <skewfall/core/result.hpp>

namespace skewfall {

/// Reads a PNG, BMP, TGA or JPEG, whatever its name ends in.
Result<Image> load_image(const std::filesystem::path& file);

/// Writes `image`, which must not be empty, in one step: a failure leaves `file` as it was. Throws Error.
void save_png(const Image& image, const std::filesystem::path& file);

}  // namespace skewfall
