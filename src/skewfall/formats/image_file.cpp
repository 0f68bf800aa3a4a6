#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <new>
#include <string>
#include <string_view>

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <skewfall/formats/detail/bmp.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/image_file.hpp>

namespace skewfall {
namespace {

constexpr int longest_image_side = 16384;
constexpr int rgba_channels = 4;
static_assert(sizeof(Color) == rgba_channels);

/// Feeds stb_image, and notices when it wants more than there is: it would make up the rest of a cut-off TGA.
struct ImageFeed {
    std::string_view left;
    const char* read_ahead = nullptr;  ///< stb's own buffer, which it fills first, and which may be left part empty.
    bool starved = false;

    static int read(void* self, char* out, int wanted) {
        ImageFeed& feed = *static_cast<ImageFeed*>(self);
        if (feed.read_ahead == nullptr) feed.read_ahead = out;
        const auto count = static_cast<int>(feed.left.copy(out, static_cast<std::size_t>(wanted)));
        if (count < (out == feed.read_ahead ? 1 : wanted)) feed.starved = true;
        skip(self, count);
        return count;
    }

    static void skip(void* self, int count) {
        std::string_view& left = static_cast<ImageFeed*>(self)->left;
        left.remove_prefix(std::min(left.size(), static_cast<std::size_t>(count)));
    }

    static int at_end(void* self) { return static_cast<ImageFeed*>(self)->left.empty() ? 1 : 0; }
};

/// What the file declares, or empty if it cannot be decoded.
PixelSize declared_size(std::string_view bytes) {
    if (detail::is_bmp(bytes)) return detail::bmp_size(bytes);
    PixelSize size;
    const auto* const start = reinterpret_cast<const stbi_uc*>(bytes.data());
    const bool known =
        stbi_info_from_memory(start, static_cast<int>(bytes.size()), &size.width, &size.height, nullptr) != 0;
    return known ? size : PixelSize{};
}

/// An error names no file.
Result<Image> decode_image(std::string_view bytes) {
    const auto refusal = [](std::string message, std::string remedy) {
        return Diagnostic{.message = std::move(message), .remedy = std::move(remedy)};
    };
    PixelSize size = declared_size(bytes);
    if (std::max(size.width, size.height) > longest_image_side)
        return refusal(fmt::format("the image is {} by {} pixels", size.width, size.height),
                       fmt::format("keep each side within {}", longest_image_side));
    if (detail::is_bmp(bytes)) return detail::decode_bmp(bytes);

    ImageFeed feed{bytes};
    const stbi_io_callbacks callbacks{ImageFeed::read, ImageFeed::skip, ImageFeed::at_end};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_callbacks(&callbacks, &feed, &size.width, &size.height, nullptr, rgba_channels),
        stbi_image_free};
    if (!pixels || size.empty()) {
        const char* const reason = pixels ? "it has no pixels" : stbi_failure_reason();
        return refusal(fmt::format("the image cannot be decoded ({})", reason != nullptr ? reason : "it is damaged"),
                       "export it again as PNG, BMP, TGA or JPEG");
    }
    if (feed.starved) return refusal("the image is cut short", "export or copy it again");

    Image image{size};
    std::memcpy(static_cast<void*>(image.pixels().data()), pixels.get(), image.pixels().size_bytes());
    return image;
}

}  // namespace

Result<Image> load_image(const std::filesystem::path& file) {
    const Result<std::string> bytes = detail::read_file(file);
    if (!bytes) return bytes.diagnostics();
    Result<Image> image = decode_image(*bytes);
    if (image) return image;
    Diagnostic refusal = image.error();
    refusal.file = file;
    return refusal;
}

void save_png(const Image& image, const std::filesystem::path& file) {
    detail::expect(!image.size().empty(), "save_png: expected an image with pixels");
    std::string png;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, image.width(), image.height(), rgba_channels, image.pixels().data(), 0) ==
        0)
        throw std::bad_alloc{};
    detail::write_file(file, png);
}

}  // namespace skewfall
