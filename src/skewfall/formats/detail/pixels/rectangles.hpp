#pragma once

#include <algorithm>

#include <skewfall/core/image.hpp>

namespace skewfall::detail {

/// The part of `rect` that is on `image`; it may have no area.
[[nodiscard]] inline TexelRect clipped_to(const Image& image, TexelRect rect) {
    const int left = std::clamp(rect.x, 0, image.width());
    const int top = std::clamp(rect.y, 0, image.height());
    return {left, top, std::clamp(rect.x + rect.width, left, image.width()) - left,
            std::clamp(rect.y + rect.height, top, image.height()) - top};
}

/// The least rectangle round the pixels for which `holds(x, y)`; the first pixel if there are none.
template <class Test> [[nodiscard]] TexelRect bounds_where(PixelSize size, Test holds) {
    int left = size.width;
    int top = size.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (!holds(x, y)) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = y + 1;
        }
    }
    return bottom == 0 ? TexelRect{0, 0, 1, 1} : TexelRect{left, top, right - left, bottom - top};
}

}  // namespace skewfall::detail
