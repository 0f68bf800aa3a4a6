#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>

namespace skewfall::detail {

void refuse_image(std::string message, std::string remedy) {
    throw Error{{.message = std::move(message), .remedy = std::move(remedy)}};
}

void refuse_cut_short() { refuse_image("the image is cut short", "export or copy it again"); }

void refuse_damaged(std::string_view cause) {
    refuse_image(fmt::format("the image cannot be decoded ({})", cause), "export or copy it again");
}

void check_image_size(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) refuse_damaged("it has no pixels");
    if (std::max(width, height) > longest_image_side)
        refuse_image(fmt::format("the image is {} by {} pixels", width, height),
                     fmt::format("keep each side within {}", longest_image_side));
}

void check_frame_count(PixelSize size, std::size_t count) {
    constexpr std::size_t most_frames = 65535;
    constexpr std::size_t most_pixels = (std::size_t{1} << 30U) / sizeof(Color);
    if (count > most_frames)
        refuse_image(fmt::format("the animation has more than {} frames", most_frames), "shorten it");
    if (count > most_pixels / static_cast<std::size_t>(size.width) / static_cast<std::size_t>(size.height))
        refuse_image(fmt::format("{} frames of {} by {} pixels take more than 1 GiB", count, size.width, size.height),
                     "use fewer or smaller frames");
}

void DrawingBudget::spend(PixelSize size) {
    pixels_left_ -= std::int64_t{size.width} * size.height;
    if (pixels_left_ < 0)
        refuse_image("the frames are made of over two billion pixels", "merge layers, or use fewer or smaller frames");
}

void ignore_unused_alpha(Image& image) {
    if (std::ranges::all_of(image.pixels(), [](Color color) { return color.a == 0; }))
        for (Color& color : image.pixels()) color.a = 255;
}

}  // namespace skewfall::detail
