#include <string>

#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/image_file.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>

namespace skewfall {

Result<Image> load_image(const std::filesystem::path& file) {
    return within_limits(file, [&]() -> Result<Image> {
        const Result<std::string> bytes = read_file(file);
        if (!bytes) return bytes.diagnostics();
        return detail::decode_image(*bytes, file);
    });
}

void save_png(const Image& image, const std::filesystem::path& file, const SaveOptions& options) {
    detail::expect(!image.size().empty(), "save_png: expected an image with pixels");
    write_file(file, encode_png(image), {png_output, options.force});
}

}  // namespace skewfall
