#pragma once

#include <string>

#include <skewfall/core/image.hpp>

namespace skewfall::detail {

/// The bytes of a PNG of `image`, which must not be empty.
[[nodiscard]] std::string encode_png(const Image& image);

}  // namespace skewfall::detail
