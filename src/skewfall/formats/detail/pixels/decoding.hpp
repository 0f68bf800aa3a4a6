#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <skewfall/core/image.hpp>
#include <support/limits.hpp>

// Shared by the image decoders. They throw Error, naming no file, at the first fault: later data cannot be trusted.
namespace skewfall::detail {

[[nodiscard]] std::uint64_t bytes_of(PixelSize size);

/// Stops a small file from asking for hours of work, as layers and patches that repeat could.
void charge_for_drawing(PixelSize size);

[[noreturn]] void refuse_image(std::string message, std::string remedy);
[[noreturn]] void refuse_cut_short();
[[noreturn]] void refuse_damaged(std::string_view cause);

/// Refuses a picture that is empty or too large, and charges for drawing it. Call it before allocating the picture.
void check_image_size(std::int64_t width, std::int64_t height);

/// Refuses frames that are too many, or that the load has no room for. `size` must have been checked.
void check_frame_count(PixelSize size, std::size_t count);

/// Makes `image` opaque if its alpha is zero throughout, as where a writer used it as padding.
void ignore_unused_alpha(Image& image);

}  // namespace skewfall::detail
