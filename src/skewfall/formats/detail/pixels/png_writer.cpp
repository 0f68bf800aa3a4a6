#include <cstddef>
#include <new>

#include <stb_image_write.h>

#include <skewfall/formats/detail/pixels/png_writer.hpp>

namespace skewfall::detail {

static_assert(sizeof(Color) == 4, "stb takes pixels as four bytes");

std::string encode_png(const Image& image) {
    std::string png;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, image.width(), image.height(), sizeof(Color), image.pixels().data(), 0) ==
        0)
        throw std::bad_alloc{};
    return png;
}

}  // namespace skewfall::detail
