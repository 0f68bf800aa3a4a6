#pragma once

#include <algorithm>
#include <cstdint>

#include <skewfall/core/image.hpp>

namespace skewfall::detail {

/// Divides each pixel's red, green and blue by its alpha.
inline void unpremultiply(Image& image) {
    for (Color& pixel : image.pixels()) {
        if (pixel.a == 0 || pixel.a == 255) continue;
        for (std::uint8_t* const channel : {&pixel.r, &pixel.g, &pixel.b})
            *channel = static_cast<std::uint8_t>(std::min(255, (*channel * 255 + pixel.a / 2) / pixel.a));
    }
}

}  // namespace skewfall::detail
