#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include <skewfall/core/detail/alpha.hpp>
#include <skewfall/render/detail/blocks/ripmap.hpp>

namespace skewfall::detail {
namespace {

int level_start(int length, int level) { return 2 * length - (2 * length >> level); }

/// The rounded mean of two colours, all four channels at once.
std::uint32_t mean(std::uint32_t first, std::uint32_t second) {
    return (first | second) - ((first ^ second) >> 1U & 0x7F7F7F7FU);
}

/// Writes `count` means, of every `step`th texel of `from` and the one `apart` after it. Whole batches go through
/// words of their own, so that the compiler makes vector operations of them. It reads up to `step` - 1 texels past the
/// last.
template <std::size_t step, std::size_t batch = 4>
void write_means(const Color* from, std::ptrdiff_t apart, Color* to, int count) {
    for (; count >= int{batch}; count -= int{batch}, from += step * batch, to += batch) {
        std::array<std::uint32_t, step * batch> first{};
        std::array<std::uint32_t, step * batch> second{};
        std::memcpy(first.data(), from, sizeof first);
        std::memcpy(second.data(), from + apart, sizeof second);
        std::array<std::uint32_t, batch> means{};
        for (std::size_t i = 0; i < batch; ++i) means[i] = mean(first[step * i], second[step * i]);
        std::memcpy(static_cast<void*>(to), means.data(), sizeof means);
    }
    if constexpr (batch > 1) write_means<step, 1>(from, apart, to, count);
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
        if (length % 2 == 0) write_means<2>(from, 1, to, length / 2);
        else
            for (int i = 0; i < length / 2; ++i, from += 2) to[i] = odd_mean(from[0], from[1], from[2], i, length);
    }
}

/// Adds the lower levels under `size` texels. It goes along rows, as memory does.
void add_lower_levels(Color* corner, PixelSize size) {
    const std::ptrdiff_t pitch = size.width;
    for (int level = 0; size.height >> level > 1; ++level) {
        const int length = size.height >> level;
        const Color* from = corner + level_start(size.height, level) * pitch;
        Color* to = corner + level_start(size.height, level + 1) * pitch;
        for (int i = 0; i < length / 2; ++i, from += 2 * pitch, to += pitch) {
            if (length % 2 == 0) write_means<1>(from, pitch, to, size.width);
            else
                for (int x = 0; x < size.width; ++x)
                    to[x] = odd_mean(from[x], from[x + pitch], from[x + 2 * pitch], i, length);
        }
    }
}

}  // namespace

PixelSize isolated_size(PixelSize size, Filter filter) {
    const int factor = filter == Filter::nearest ? 1 : 2;
    return {size.width * factor, size.height * factor};
}

void isolate_frame(const Image& sheet, TexelRect rect, Filter filter, Color* corner) {
    const std::ptrdiff_t pitch = isolated_size({rect.width, rect.height}, filter).width;
    for (int y = 0; y < rect.height; ++y) {
        const Color* const from = sheet.pixels().data() + std::ptrdiff_t{rect.y + y} * sheet.width() + rect.x;
        Color* const row = corner + y * pitch;
        std::copy_n(from, rect.width, row);
        for (int x = 0; x < rect.width; ++x)
            if (from[x].a != 255) row[x] = from[x].a == 0 ? clear_color : premultiplied(from[x]);
        if (filter != Filter::nearest) add_narrower_levels(row, rect.width);
    }
    if (filter != Filter::nearest) add_lower_levels(corner, {2 * rect.width, rect.height});
}

}  // namespace skewfall::detail
