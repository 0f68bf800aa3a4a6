#include <cstddef>
#include <new>
#include <string>

#include <stb_image_write.h>

#include <skewfall/core/detail/load_budget.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/image_file.hpp>

namespace skewfall {

static_assert(sizeof(Color) == 4, "stb takes pixels as four bytes");

Result<Image> load_image(const std::filesystem::path& file) {
    return detail::within_limits(file, [&]() -> Result<Image> {
        const Result<std::string> bytes = detail::read_file(file);
        if (!bytes) return bytes.diagnostics();
        return detail::decode_image(*bytes, file);
    });
}

void save_png(const Image& image, const std::filesystem::path& file) {
    detail::expect(!image.size().empty(), "save_png: expected an image with pixels");
    std::string png;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, image.width(), image.height(), sizeof(Color), image.pixels().data(), 0) ==
        0)
        throw std::bad_alloc{};
    detail::write_file(file, png);
}

}  // namespace skewfall
