#include <algorithm>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/image.hpp>

namespace skewfall {

Image::Image(PixelSize size, Color fill) : size_{size} {
    detail::expect(size.width >= 0 && size.height >= 0, "Image: expected a size that is not negative");
    pixels_.assign(offset(0, size.height), fill);
}

bool Image::contains(TexelRect rect) const {
    return rect.x >= 0 && rect.y >= 0 && rect.width > 0 && rect.height > 0 && rect.width <= width() - rect.x &&
           rect.height <= height() - rect.y;
}

void copy_pixels(const Image& from, TexelRect rect, Image& to, int x, int y) {
    if (rect.width == 0 || rect.height == 0) return;
    detail::expect(from.contains(rect) && to.contains({x, y, rect.width, rect.height}),
                   "copy_pixels: expected both images to hold the rectangle");
    for (int row = 0; row < rect.height; ++row) {
        const std::ptrdiff_t start = std::ptrdiff_t{rect.y + row} * from.width() + rect.x;
        std::copy_n(from.pixels().begin() + start, rect.width, &to.at(x, y + row));
    }
}

Image with_color_key(Image image, Color key) {
    for (Color& pixel : image.pixels())
        if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) pixel = clear_color;
    return image;
}

}  // namespace skewfall
