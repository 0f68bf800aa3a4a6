#pragma once

#include <cstdint>

namespace skewfall {

/// A colour as image files store it: 8 bits a channel, with alpha not premultiplied. White by default.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

/// Fully transparent.
inline constexpr Color clear_color{0, 0, 0, 0};

/// Tints one colour by another, channel by channel.
[[nodiscard]] constexpr Color operator*(Color left, Color right) {
    constexpr auto scale = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {scale(left.r, right.r), scale(left.g, right.g), scale(left.b, right.b), scale(left.a, right.a)};
}

/// `color` with its red, green and blue multiplied by its alpha.
[[nodiscard]] constexpr Color premultiplied(Color color) {
    return color.a == 255 ? color : color * Color{color.a, color.a, color.a};
}

/// The colour `share` of the way from `from` to `to`; `share` is clamped to 0 to 1.
[[nodiscard]] Color mix(Color from, Color to, float share);

/// `color` with its alpha multiplied by `opacity`, which is 0 to 1.
[[nodiscard]] Color faded(Color color, float opacity);

}  // namespace skewfall
