#pragma once

namespace skewfall {

/// The size of an image or a framebuffer.
struct PixelSize {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    bool operator==(const PixelSize&) const = default;
};

/// A place in a framebuffer, from its top-left corner; y points down. Pixel centres are at +0.5.
struct PixelPoint {
    double x = 0;
    double y = 0;

    bool operator==(const PixelPoint&) const = default;
};

/// A part of an image, from its top-left corner; y points down.
struct TexelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const TexelRect&) const = default;
};

}  // namespace skewfall
