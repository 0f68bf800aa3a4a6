#include <bit>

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

/// Texel `index` of a line of `length` texels once it is halved; `at(i)` reads the line.
template <class At> Color halved(int index, int length, At at) {
    if (length % 2 == 0) return mean(at(2 * index), at(2 * index + 1));

    // It covers one whole texel and a part of each neighbour.
    const int half = length / 2;
    const Color before = at(2 * index);
    const Color whole = at(2 * index + 1);
    const Color after = at(2 * index + 2);
    const auto channel = [&](std::uint8_t Color::* c) {
        return static_cast<std::uint8_t>(
            (before.*c * (half - index) + whole.*c * half + after.*c * (index + 1) + half) / length);
    };
    return {channel(&Color::r), channel(&Color::g), channel(&Color::b), channel(&Color::a)};
}

void add_narrower_levels(Image& map, PixelSize frame) {
    for (int y = 0; y < frame.height; ++y) {
        for (int level = 0; frame.width >> level > 1; ++level) {
            const int length = frame.width >> level;
            const auto wider = [&, start = level_start(frame.width, level)](int x) { return map.at(start + x, y); };
            for (int x = 0; x < length / 2; ++x)
                map.at(level_start(frame.width, level + 1) + x, y) = halved(x, length, wider);
        }
    }
}

void add_shorter_levels(Image& map, PixelSize frame) {
    for (int level = 0; frame.height >> level > 1; ++level) {
        const int length = frame.height >> level;
        const int taller = level_start(frame.height, level);
        const int shorter = level_start(frame.height, level + 1);
        for (int y = 0; y < length / 2; ++y)
            for (int x = 0; x < map.width(); ++x)
                map.at(x, shorter + y) = halved(y, length, [&](int row) { return map.at(x, taller + row); });
    }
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
        add_narrower_levels(map, {rect.width, rect.height});
        add_shorter_levels(map, {rect.width, rect.height});
    }
    return map;
}

}  // namespace skewfall::detail
