#include <bit>
#include <cstddef>

#include <skewfall/render/detail/blocks/ripmap.hpp>

namespace skewfall::detail {
namespace {

int level_start(int length, int level) { return 2 * length - (2 * length >> level); }

/// The rounded mean of two colours, all four channels at once.
Color mean(Color first, Color second) {
    const auto a = std::bit_cast<std::uint32_t>(first);
    const auto b = std::bit_cast<std::uint32_t>(second);
    return std::bit_cast<Color>((a | b) - ((a ^ b) >> 1U & 0x7F7F7F7FU));
}

/// Texel `i` of the half of a line of odd `length`. It covers all of `middle`, and a part of both its neighbours.
Color odd_mean(Color before, Color middle, Color after, int i, int length) {
    const int half = length / 2;
    const auto mixed = [&](std::uint8_t Color::* channel) {
        const int sum = before.*channel * (half - i) + middle.*channel * half + after.*channel * (i + 1);
        return static_cast<std::uint8_t>((sum + half) / length);
    };
    return {mixed(&Color::r), mixed(&Color::g), mixed(&Color::b), mixed(&Color::a)};
}

/// Adds the narrower levels after a row of `width` texels.
void add_narrower_levels(Color* row, int width) {
    for (int level = 0; width >> level > 1; ++level) {
        const int length = width >> level;
        const Color* from = row + level_start(width, level);
        Color* const to = row + level_start(width, level + 1);
        if (length % 2 == 0)
            for (int i = 0; i < length / 2; ++i, from += 2) to[i] = mean(from[0], from[1]);
        else
            for (int i = 0; i < length / 2; ++i, from += 2) to[i] = odd_mean(from[0], from[1], from[2], i, length);
    }
}

/// Adds the lower levels under `size` texels, whose rows are `pitch` apart. It goes along rows, as memory does.
void add_lower_levels(Color* corner, PixelSize size, std::ptrdiff_t pitch) {
    for (int level = 0; size.height >> level > 1; ++level) {
        const int length = size.height >> level;
        const Color* from = corner + level_start(size.height, level) * pitch;
        Color* to = corner + level_start(size.height, level + 1) * pitch;
        for (int i = 0; i < length / 2; ++i, from += 2 * pitch, to += pitch) {
            if (length % 2 == 0)
                for (int x = 0; x < size.width; ++x) to[x] = mean(from[x], from[x + pitch]);
            else
                for (int x = 0; x < size.width; ++x)
                    to[x] = odd_mean(from[x], from[x + pitch], from[x + 2 * pitch], i, length);
        }
    }
}

}  // namespace

PixelSize isolated_size(TexelRect rect, Filter filter) {
    const int factor = filter == Filter::nearest ? 1 : 2;
    return {rect.width * factor, rect.height * factor};
}

void isolate_frame(const Image& sheet, TexelRect rect, Filter filter, Color* corner, std::ptrdiff_t pitch) {
    for (int y = 0; y < rect.height; ++y) {
        const Color* const from = sheet.pixels().data() + std::ptrdiff_t{rect.y + y} * sheet.width() + rect.x;
        Color* const row = corner + y * pitch;
        for (int x = 0; x < rect.width; ++x) {
            const Color texel = from[x];
            row[x] = texel.a == 255 ? texel : texel * Color{texel.a, texel.a, texel.a};
        }
        if (filter != Filter::nearest) add_narrower_levels(row, rect.width);
    }
    if (filter != Filter::nearest) add_lower_levels(corner, {2 * rect.width, rect.height}, pitch);
}

}  // namespace skewfall::detail
