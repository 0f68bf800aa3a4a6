#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include <skewfall/formats/detail/pixels/blend.hpp>
#include <skewfall/formats/detail/pixels/rectangles.hpp>

// The modes are those of the W3C's "Compositing and Blending", with add, subtract and divide.
namespace skewfall::detail {
namespace {

/// Takes the red, green and blue that `channel` makes of each pair.
template <class Channel> Color by_channel(Color first, Color second, int alpha, Channel channel) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(channel(first.r, second.r)), byte(channel(first.g, second.g)), byte(channel(first.b, second.b)),
            byte(alpha)};
}

/// `255 * a / b`, at most 255, and 0 when `a` is.
int byte_quotient(int a, int b) {
    if (a == 0) return 0;
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int soft_light_channel(int back_byte, int source_byte) {
    const double back = back_byte / 255.0;
    const double push = 2 * (source_byte / 255.0) - 1;
    const double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    return static_cast<int>(std::lround(255 * (back + push * (push <= 0 ? back * (1 - back) : lifted - back))));
}

int blend_channel(BlendMode mode, int back, int source) {
    switch (mode) {
        case BlendMode::multiply: return byte_product(back, source);
        case BlendMode::screen: return back + source - byte_product(back, source);
        case BlendMode::overlay:
            return blend_channel(BlendMode::hard_light, source, back);  // NOLINT(*-suspicious-call-argument)
        case BlendMode::darken: return std::min(back, source);
        case BlendMode::lighten: return std::max(back, source);
        case BlendMode::dodge: return byte_quotient(back, 255 - source);
        case BlendMode::burn: return 255 - byte_quotient(255 - back, source);
        case BlendMode::hard_light:
            return source < 128 ? byte_product(back, 2 * source)
                                : blend_channel(BlendMode::screen, back, 2 * source - 255);
        case BlendMode::soft_light: return soft_light_channel(back, source);
        case BlendMode::difference: return std::abs(back - source);
        case BlendMode::exclusion: return back + source - 2 * byte_product(back, source);
        case BlendMode::add: return std::min(back + source, 255);
        case BlendMode::subtract: return std::max(back - source, 0);
        case BlendMode::divide: return byte_quotient(back, source);
        default: return source;
    }
}

/// A colour from 0 to 1, for the modes that mix its channels.
struct BlendTone {
    std::array<double, 3> rgb;

    explicit BlendTone(Color color) : rgb{color.r / 255.0, color.g / 255.0, color.b / 255.0} {}

    [[nodiscard]] double luminosity() const { return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]; }
    [[nodiscard]] double saturation() const { return std::ranges::max(rgb) - std::ranges::min(rgb); }

    void set_saturation(double wanted) {
        const double least = std::ranges::min(rgb);
        const double range = saturation();
        for (double& channel : rgb) channel = range > 0 ? (channel - least) * wanted / range : 0;
    }

    /// Reduces saturation to stay in range.
    void set_luminosity(double wanted) {
        const double shift = wanted - luminosity();
        for (double& channel : rgb) channel += shift;
        const double grey = luminosity();
        const auto [least, most] = std::ranges::minmax(rgb);
        for (double& channel : rgb) {
            if (least < 0 && least < grey) channel = grey + (channel - grey) * grey / (grey - least);
            if (most > 1 && most > grey) channel = grey + (channel - grey) * (1 - grey) / (most - grey);
        }
    }
};

/// What `source` becomes over an opaque `back`. It keeps its alpha.
Color mode_color(BlendMode mode, Color back, Color source) {
    if (mode < BlendMode::hue || mode > BlendMode::luminosity)
        return by_channel(back, source, source.a, [mode](int b, int s) { return blend_channel(mode, b, s); });

    BlendTone tone{mode == BlendMode::hue || mode == BlendMode::color ? source : back};
    if (mode == BlendMode::hue) tone.set_saturation(BlendTone{back}.saturation());
    if (mode == BlendMode::saturation) tone.set_saturation(BlendTone{source}.saturation());
    tone.set_luminosity(BlendTone{mode == BlendMode::luminosity ? source : back}.luminosity());
    const auto byte = [](double channel) { return static_cast<std::uint8_t>(255 * std::clamp(channel, 0.0, 1.0)); };
    return {byte(tone.rgb[0]), byte(tone.rgb[1]), byte(tone.rgb[2]), source.a};
}

Color laid_over(Color back, Color source, int opacity) {
    const int cover = byte_product(source.a, opacity);
    if (cover == 0) return back;
    const int alpha = cover + back.a - byte_product(back.a, cover);
    return by_channel(back, source, alpha, [&](int b, int s) { return b + (s - b) * cover / alpha; });
}

}  // namespace

Color blended(Color back, Color source, Blending blending) {
    const Color plain = laid_over(back, source, blending.opacity);
    if (blending.mode == BlendMode::normal || back.a == 0) return plain;

    // The mode is weighted by the backdrop's alpha.
    const Color full = laid_over(back, mode_color(blending.mode, back, source), blending.opacity);
    const int overlap = byte_product(back.a, byte_product(source.a, blending.opacity));
    return by_channel(plain, full, plain.a, [&](int from, int to) {
        const int between = from + byte_product(to - from, back.a);
        return between + byte_product(to - between, overlap);
    });
}

void blend_onto(Image& canvas, const Image& source, int x, int y, Blending blending) {
    const TexelRect seen = clipped_to(canvas, {x, y, source.width(), source.height()});
    for (int row = seen.y; row < seen.y + seen.height; ++row)
        for (int column = seen.x; column < seen.x + seen.width; ++column)
            canvas.at(column, row) = blended(canvas.at(column, row), source.at(column - x, row - y), blending);
}

}  // namespace skewfall::detail
