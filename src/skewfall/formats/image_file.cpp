#include <cstddef>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <stb_image_write.h>

#include <skewfall/core/detail/load_budget.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/image_file.hpp>

namespace skewfall {

static_assert(sizeof(Color) == 4, "stb takes pixels as four bytes");

Result<Image> load_image(const std::filesystem::path& file) {
    const Result<std::string> bytes = detail::read_file(file);
    if (!bytes) return bytes.diagnostics();
    detail::charge(detail::Cost::drawing, bytes->size());
    Result<detail::Flipbook> book = detail::decode_flipbook(*bytes, file);
    if (!book) return book.diagnostics();

    std::vector<Diagnostic> warnings = book.diagnostics();
    if (const std::size_t frames = book->clip.frames.size(); frames > 1)
        warnings.push_back({.severity = Severity::warning,
                            .file = file,
                            .message = fmt::format("only the first of its {} frames is used", frames),
                            .remedy = "load it as an atlas to use them all"});
    return {std::move(book->clip.frames.front().payload), std::move(warnings)};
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
