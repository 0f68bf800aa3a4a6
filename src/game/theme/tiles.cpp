#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include <skewfall/core/image.hpp>
#include <support/load_scope.hpp>

#include <game/theme/color_summary.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

/// Weighted by alpha, so that the colour of clear pixels leaves no fringe.
Color average_of(const Image& image, TexelRect rect) {
    std::array<std::int64_t, 4> sum{};
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
        for (int x = rect.x; x < rect.x + rect.width; ++x) {
            const auto [red, green, blue, alpha] = image.at(x, y);
            sum = {sum[0] + std::int64_t{red} * alpha, sum[1] + std::int64_t{green} * alpha,
                   sum[2] + std::int64_t{blue} * alpha, sum[3] + alpha};
        }
    }
    if (sum[3] == 0) return clear_color;
    const auto share = [](std::int64_t part, std::int64_t whole) {
        return static_cast<std::uint8_t>((part + whole / 2) / whole);
    };
    return {share(sum[0], sum[3]), share(sum[1], sum[3]), share(sum[2], sum[3]),
            share(sum[3], std::int64_t{rect.width} * rect.height)};
}

}  // namespace

Image part_of(const Image& image, TexelRect rect) {
    Image part{{rect.width, rect.height}};
    copy_pixels(image, rect, part, 0, 0);
    return part;
}

Image pixels_of(const SharedSprite& sprite) {
    if (!sprite.texture) return Image{{1, 1}, Color{}};
    Image pixels = sprite.rect ? part_of(sprite.texture->image, *sprite.rect) : sprite.texture->image;
    charge(Cost::drawing, pixels.pixels().size());
    return pixels;
}

Filter usual_filter(int side) {
    constexpr int largest_pixel_art = 48;
    return side <= largest_pixel_art ? Filter::crisp : Filter::linear;
}

SharedSprite sprite_of(Image tile, std::optional<Filter> filter, std::string source) {
    charge(Cost::copies, tile.pixels().size_bytes());
    const Filter usual = usual_filter(std::max(tile.width(), tile.height()));
    return {.texture =
                std::make_shared<const Texture>(Texture{std::move(tile), filter.value_or(usual), std::move(source)})};
}

SharedClip redrawn(SharedClip clip, const std::function<Image(Image)>& redraw) {
    using Picture = std::tuple<std::shared_ptr<const Texture>, int, int, int, int>;
    std::map<Picture, SharedSprite> done;
    for (auto& [sprite, duration] : clip.frames) {
        if (!sprite.texture) continue;
        const auto [x, y, width, height] = sprite.rect.value_or(TexelRect{});
        SharedSprite& result = done[{sprite.texture, x, y, width, height}];
        if (!result.texture)
            result = sprite_of(redraw(pixels_of(sprite)), sprite.texture->filter, sprite.texture->source);
        sprite.texture = result.texture;
        sprite.rect.reset();
    }
    return clip;
}

SharedClip tinted(SharedClip clip, Color tint) {
    charge(Cost::parts, clip.frames.size());
    for (auto& frame : clip.frames) frame.payload.tint = frame.payload.tint * tint;
    return clip;
}

Image reduced(Image image, int longest) {
    const int factor = (std::max(image.width(), image.height()) + longest - 1) / longest;
    if (factor <= 1) return image;
    Image small{{std::max(image.width() / factor, 1), std::max(image.height() / factor, 1)}};
    for (int y = 0; y < small.height(); ++y) {
        const int top = y * image.height() / small.height();
        const int bottom = (y + 1) * image.height() / small.height();
        for (int x = 0; x < small.width(); ++x) {
            const int left = x * image.width() / small.width();
            const int right = (x + 1) * image.width() / small.width();
            small.at(x, y) = average_of(image, {left, top, right - left, bottom - top});
        }
    }
    return small;
}

Image squared(const Image& image) {
    const int side = std::min(image.width(), image.height());
    return part_of(image, {(image.width() - side) / 2, (image.height() - side) / 2, side, side});
}

bool is_cut_out(const Image& image) {
    const auto [width, height] = image.size();
    const auto shows = [&](int x, int y) { return image.at(x, y).a > 16 ? 1 : 0; };
    const int inset = std::min(width, height) / 12;
    int rim = 0;
    for (int x = 0; x < width; ++x) rim += shows(x, inset) + shows(x, height - 1 - inset);
    for (int y = 0; y < height; ++y) rim += shows(inset, y) + shows(width - 1 - inset, y);
    return rim < width + height && color_summary_of(image).coverage < 0.72f;
}

Image bevelled(Image tile) {
    const int last = tile.width() - 1;
    const int bevel = std::max(tile.width() / 18, 1);
    for (int y = 0; y <= last; ++y) {
        for (int x = 0; x <= last; ++x) {
            if (std::min({x, y, last - x, last - y}) >= bevel) continue;
            Color& pixel = tile.at(x, y);
            pixel = mix(pixel, x + y < last ? Color{255, 255, 255, pixel.a} : Color{0, 0, 0, pixel.a}, 0.42f);
        }
    }
    return tile;
}

Image on_plate(const Image& cut_out, Color plate) {
    const int inner = std::max(cut_out.width(), cut_out.height());
    const int side = inner + 2 * std::max(inner / 16, 1);
    Image tile = bevelled(Image{{side, side}, mix(plate, {0, 0, 0}, 0.12f)});
    draw_over(tile, cut_out, (side - cut_out.width()) / 2, (side - cut_out.height()) / 2);
    return tile;
}

void draw_over(Image& under, const Image& top, int x, int y) {
    for (int row = 0; row < top.height(); ++row) {
        for (int column = 0; column < top.width(); ++column) {
            const auto [red, green, blue, alpha] = top.at(column, row);
            if (alpha == 0) continue;
            Color& pixel = under.at(x + column, y + row);
            const int covered = alpha + pixel.a * (255 - alpha) / 255;
            pixel = mix(pixel, {red, green, blue}, static_cast<float>(alpha) / static_cast<float>(covered));
            pixel.a = static_cast<std::uint8_t>(covered);
        }
    }
}

bool is_grey(const Image& image) { return color_summary_of(image).chroma < 0.04f; }

std::optional<Color> accent_of(const SharedSprite& sprite) {
    Color color = sprite.tint;
    if (sprite.texture) {
        const Image& image = sprite.texture->image;
        color = color * (sprite.rect ? color_summary_of(image, *sprite.rect) : color_summary_of(image)).mean;
    }
    if (hue_distance(color, color) > 0) return std::nullopt;
    const int highest = std::max({color.r, color.g, color.b});
    const auto lifted = [highest](int channel) { return static_cast<std::uint8_t>(channel * 255 / highest); };
    return Color{lifted(color.r), lifted(color.g), lifted(color.b)};
}

Desaturator::Desaturator(const Image& sample) {
    std::array<int, 256> counts{};
    int total = 0;
    for (const Color pixel : sample.pixels()) {
        if (pixel.a == 0) continue;
        ++counts[static_cast<std::size_t>(brightness_of(pixel))];
        ++total;
    }
    const auto percentile = [&](double share) {
        std::size_t level = 0;
        for (int below = counts[0]; below < share * total; below += counts[level]) ++level;
        return static_cast<double>(std::max<std::size_t>(level, 1));
    };
    // The highlights become white, and a gamma curve brightens the rest so that a tint stays vivid.
    constexpr double body = 0.8;
    const double white = percentile(0.98);
    const double median = percentile(0.5) / white;
    const double curve = median < body ? std::max(std::log(body) / std::log(median), 0.3) : 1;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const double share = std::min(static_cast<double>(level) / white, 1.0);
        levels_[level] = static_cast<std::uint8_t>(std::lround(255 * std::pow(share, curve)));
    }
}

Image Desaturator::operator()(Image image) const {
    for (Color& pixel : image.pixels())
        pixel.r = pixel.g = pixel.b = levels_[static_cast<std::size_t>(brightness_of(pixel))];
    return image;
}

}  // namespace skewfall::game
