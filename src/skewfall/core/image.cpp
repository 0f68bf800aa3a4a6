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

Image with_color_key(Image image, Color key) {
    for (Color& pixel : image.pixels())
        if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) pixel = clear_color;
    return image;
}

}  // namespace skewfall
