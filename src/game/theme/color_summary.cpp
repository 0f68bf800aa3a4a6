#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include <game/theme/color_summary.hpp>

namespace skewfall::game {
namespace {

int chroma_of(Color color) { return std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b}); }

std::optional<float> hue_of(Color color) {
    constexpr int least_chroma = 24;
    if (chroma_of(color) < least_chroma) return std::nullopt;
    const float across = std::numbers::sqrt3_v<float> * static_cast<float>(color.g - color.b);
    return std::atan2(across, static_cast<float>(2 * color.r - color.g - color.b)) * 180 / std::numbers::pi_v<float>;
}

}  // namespace

ColorSummary color_summary_of(const Image& image, TexelRect rect) {
    constexpr int most_samples = 24;
    const int columns = std::min(rect.width, most_samples);
    const int rows = std::min(rect.height, most_samples);
    struct {
        double alpha, red, green, blue, chroma, brightness, squares;
    } sum{};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Color pixel = image.at(rect.x + rect.width * (2 * column + 1) / (2 * columns),
                                         rect.y + rect.height * (2 * row + 1) / (2 * rows));
            const double alpha = pixel.a / 255.0;
            const double brightness = brightness_of(pixel) / 255.0;
            sum.alpha += alpha;
            sum.red += alpha * pixel.r;
            sum.green += alpha * pixel.g;
            sum.blue += alpha * pixel.b;
            sum.chroma += alpha * chroma_of(pixel) / 255;
            sum.brightness += alpha * brightness;
            sum.squares += alpha * brightness * brightness;
        }
    }
    if (sum.alpha == 0) return {};
    const auto channel = [&](double total) { return static_cast<std::uint8_t>(std::lround(total / sum.alpha)); };
    const double variance = sum.squares / sum.alpha - std::pow(sum.brightness / sum.alpha, 2);
    return {.mean = {channel(sum.red), channel(sum.green), channel(sum.blue)},
            .coverage = static_cast<float>(sum.alpha / columns / rows),
            .chroma = static_cast<float>(sum.chroma / sum.alpha),
            .contrast = static_cast<float>(std::sqrt(std::max(variance, 0.0)))};
}

ColorSummary color_summary_of(const Image& image) { return color_summary_of(image, image.rect()); }

int brightness_of(Color color) {
    const int luma = (77 * color.r + 150 * color.g + 29 * color.b + 128) / 256;
    return (2 * luma + std::max({color.r, color.g, color.b})) / 3;
}

float color_distance(Color first, Color second) {
    return static_cast<float>(std::hypot(first.r - second.r, first.g - second.g, first.b - second.b)) / 255;
}

float hue_distance(Color first, Color second) {
    const std::optional<float> from = hue_of(first);
    const std::optional<float> to = hue_of(second);
    return from && to ? std::abs(std::remainder(*from - *to, 360.0f)) : 180;
}

}  // namespace skewfall::game
