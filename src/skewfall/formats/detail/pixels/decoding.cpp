#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {

std::uint64_t bytes_of(PixelSize size) {
    return sizeof(Color) * static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height);
}

void charge_for_drawing(PixelSize size) {
    constexpr std::uint64_t overhead = 512;
    charge(Cost::drawing, bytes_of(size) / sizeof(Color) + overhead);
}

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
    const PixelSize size{static_cast<int>(width), static_cast<int>(height)};
    check_room(Cost::decoded, bytes_of(size));
    charge_for_drawing(size);
}

void check_frame_count(PixelSize size, std::size_t count) {
    constexpr std::size_t most_frames = 65535;

    if (count > most_frames)
        refuse_image(fmt::format("the animation has more than {} frames", most_frames), "shorten it");
    check_room(Cost::decoded, count * bytes_of(size));
}

void ignore_unused_alpha(Image& image) {
    if (std::ranges::all_of(image.pixels(), [](Color color) { return color.a == 0; }))
        for (Color& color : image.pixels()) color.a = 255;
}

}  // namespace skewfall::detail
