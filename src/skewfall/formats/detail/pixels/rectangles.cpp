#include <cstddef>

#include <skewfall/formats/detail/pixels/rectangles.hpp>

namespace skewfall::detail {

TexelRect clipped_to(const Image& image, TexelRect rect) {
    const int left = std::clamp(rect.x, 0, image.width());
    const int top = std::clamp(rect.y, 0, image.height());
    return {left, top, std::clamp(rect.x + rect.width, left, image.width()) - left,
            std::clamp(rect.y + rect.height, top, image.height()) - top};
}

}  // namespace skewfall::detail
