#include <cstddef>

#include <skewfall/formats/detail/pixels/rectangles.hpp>

namespace skewfall::detail {

TexelRect clipped_to(const Image& image, TexelRect rect) {
    const int left = std::clamp(rect.x, 0, image.width());
    const int top = std::clamp(rect.y, 0, image.height());
    return {left, top, std::clamp(rect.x + rect.width, left, image.width()) - left,
            std::clamp(rect.y + rect.height, top, image.height()) - top};
}

void copy_pixels(const Image& from, TexelRect rect, Image& to, int x, int y) {
    if (rect.width == 0) return;
    for (int row = 0; row < rect.height; ++row) {
        const std::ptrdiff_t start = std::ptrdiff_t{rect.y + row} * from.width() + rect.x;
        std::copy_n(from.pixels().begin() + start, rect.width, &to.at(x, y + row));
    }
}

}  // namespace skewfall::detail
