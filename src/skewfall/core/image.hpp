#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <skewfall/core/color.hpp>
#include <skewfall/core/pixels.hpp>

namespace skewfall {

/// Pixels in memory, row by row from the top.
class Image {
public:
    Image() = default;
    /// Neither side may be negative.
    explicit Image(PixelSize size, Color fill = clear_color);

    [[nodiscard]] PixelSize size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    /// The rectangle of the whole image.
    [[nodiscard]] TexelRect rect() const { return {0, 0, size_.width, size_.height}; }

    /// The pixel at (x, y), which must be in the image. For speed, that is not checked.
    [[nodiscard]] Color& at(int x, int y) { return pixels_[offset(x, y)]; }
    [[nodiscard]] Color at(int x, int y) const { return pixels_[offset(x, y)]; }

    [[nodiscard]] std::span<Color> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }

    /// Whether `rect` has an area, and all of it is in the image.
    [[nodiscard]] bool contains(TexelRect rect) const;

    bool operator==(const Image&) const = default;

private:
    [[nodiscard]] std::size_t offset(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width) + static_cast<std::size_t>(x);
    }

    PixelSize size_;
    std::vector<Color> pixels_;
};

/// Copies the part `rect` of `from` to (x, y) of `to`. The part must fit in both.
void copy_pixels(const Image& from, TexelRect rect, Image& to, int x, int y);

/// `image` with every pixel of exactly `key`'s red, green and blue replaced by `clear_color`.
[[nodiscard]] Image with_color_key(Image image, Color key);

}  // namespace skewfall
