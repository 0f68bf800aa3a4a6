#pragma once

#include <cstdint>

#include <skewfall/core/image.hpp>

// Layers, composited with Aseprite's rounding so that a file looks just as its export would.
namespace skewfall::detail {

/// In the order of Aseprite's numbers.
enum class BlendMode : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    dodge,
    burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    add,
    subtract,
    divide,
};

struct Blending {
    BlendMode mode = BlendMode::normal;
    int opacity = 255;
};

/// `a * b / 255`, rounded.
[[nodiscard]] constexpr int byte_product(int a, int b) {
    const int biased = a * b + 128;
    return (biased + (biased >> 8)) >> 8;
}

[[nodiscard]] Color blended(Color back, Color source, Blending blending);

/// Draws `source` with its corner at (x, y) of `canvas`, which it may overhang.
void blend_onto(Image& canvas, const Image& source, int x, int y, Blending blending);

}  // namespace skewfall::detail
