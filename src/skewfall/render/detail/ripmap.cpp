#include <bit>
#include <cstddef>

#include <skewfall/render/detail/ripmap.hpp>

namespace skewfall::detail {
namespace {

int level_start(int length, int level) { return 2 * length - (2 * length >> level); }

/// The rounded mean of two colours, all four channels at once.
Color mean(Color first, Color second) {
    const auto a = std::bit_cast<std::uint32_t>(first);
    const auto b = std::bit_cast<std::uint32_t>(second);
    return std::bit_cast<Color>((a | b) - ((a ^ b) >> 1U & 0x7F7F7F7FU));
}

/// Halves a line of `length` texels that are `step` apart, into the places from `to` on.
void halve(const Color* from, Color* to, int length, std::ptrdiff_t step) {
    const int half = length / 2;
    if (length % 2 == 0) {
        for (int i = 0; i < half; ++i, from += 2 * step, to += step) *to = mean(from[0], from[step]);
        return;
    }
    // Each new texel covers one whole old one, and a part of both its neighbours.
    for (int i = 0; i < half; ++i, from += 2 * step, to += step) {
        for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
            const int sum =
                from[0].*channel * (half - i) + from[step].*channel * half + from[2 * step].*channel * (i + 1);
            to->*channel = static_cast<std::uint8_t>((sum + half) / length);
        }
    }
}

/// Adds the smaller levels after a line of `length` texels.
void add_levels(Color* line, int length, std::ptrdiff_t step) {
    for (int level = 0; length >> level > 1; ++level)
        halve(line + level_start(length, level) * step, line + level_start(length, level + 1) * step, length >> level,
              step);
}

}  // namespace

PixelSize isolated_size(TexelRect rect, Filter filter) {
    const int factor = filter == Filter::nearest ? 1 : 2;
    return {rect.width * factor, rect.height * factor};
}

Image isolated_frame(const Image& sheet, TexelRect rect, Filter filter) {
    Image map{isolated_size(rect, filter)};
    for (int y = 0; y < rect.height; ++y) {
        for (int x = 0; x < rect.width; ++x) {
            const Color texel = sheet.at(rect.x + x, rect.y + y);
            map.at(x, y) = texel.a == 255 ? texel : texel * Color{texel.a, texel.a, texel.a};
        }
    }
    if (filter != Filter::nearest) {
        for (int x = 0; x < rect.width; ++x) add_levels(&map.at(x, 0), rect.height, map.width());
        for (int y = 0; y < map.height(); ++y) add_levels(&map.at(0, y), rect.width, 1);
    }
    return map;
}

}  // namespace skewfall::detail
