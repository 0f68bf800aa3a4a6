#pragma once

#include <filesystem>
#include <string>

#include <skewfall/core/image.hpp>
#include <skewfall/core/result.hpp>

namespace skewfall {

/// Reads a PNG, WebP, BMP, TGA, JPEG, GIF, PSD, Krita, OpenRaster or Aseprite file, whatever its name ends in. The
/// picture is upright, and in sRGB unless `StoredColors` asks otherwise. For an animation it takes the first frame,
/// with a warning. No side may be over 16,384.
Result<Image> load_image(const std::filesystem::path& file);

/// The bytes of a PNG of `image`, which must not be empty.
[[nodiscard]] std::string encode_png(const Image& image);

struct SaveOptions {
    bool force = false;  ///< Replace even a file that is write-protected, or holds something of another kind.
};

/// Writes `image`, which must not be empty, in one step: a failure leaves `file` as it was. Throws Error.
void save_png(const Image& image, const std::filesystem::path& file, const SaveOptions& options = {});

}  // namespace skewfall
