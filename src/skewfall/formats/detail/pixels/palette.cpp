#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include <skewfall/formats/detail/pixels/palette.hpp>

namespace skewfall::detail {
namespace {

struct CountedColor {
    std::array<std::uint8_t, 3> rgb{};
    std::uint32_t id = 0;
    double count = 0;
};

/// The colours that will share one entry of the palette.
class ColorBox {
public:
    explicit ColorBox(std::span<CountedColor> colors) : colors_{colors} {
        for (const CountedColor& color : colors_) {
            count_ += color.count;
            for (std::size_t axis = 0; axis < 3; ++axis) mean_[axis] += color.count * color.rgb[axis];
        }
        for (double& channel : mean_) channel /= count_;
        for (const CountedColor& color : colors_)
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const double miss = color.rgb[axis] - mean_[axis];
                errors_[axis] += color.count * miss * miss;
            }
    }

    [[nodiscard]] std::span<const CountedColor> colors() const { return colors_; }

    /// The sum of its pixels' squared distances from their mean: zero for one colour.
    [[nodiscard]] double error() const { return errors_[0] + errors_[1] + errors_[2]; }

    /// Splits the box at the mean of its worst channel, keeps one part and returns the other.
    ColorBox split() {
        const auto axis = static_cast<std::size_t>(std::ranges::max_element(errors_) - errors_.begin());
        const std::span<CountedColor> upper{
            std::ranges::partition(colors_, [&](const CountedColor& color) { return color.rgb[axis] < mean_[axis]; })};
        *this = ColorBox{colors_.first(colors_.size() - upper.size())};
        return ColorBox{upper};
    }

    /// A colour that most of the pixels have stays exact, so that motion over a flat background leaves no trail.
    [[nodiscard]] Color entry() const {
        const CountedColor commonest = std::ranges::max(colors_, {}, &CountedColor::count);
        const auto channel = [&](std::size_t axis) {
            return 2 * commonest.count > count_ ? commonest.rgb[axis]
                                                : static_cast<std::uint8_t>(std::lround(mean_[axis]));
        };
        return {channel(0), channel(1), channel(2)};
    }

private:
    std::span<CountedColor> colors_;
    double count_ = 0;
    std::array<double, 3> mean_{};
    std::array<double, 3> errors_{};
};

}  // namespace

IndexedPixels index_colors(std::span<const Color> pixels, std::size_t most) {
    if (pixels.empty()) return {};
    std::vector<CountedColor> colors;
    std::vector<std::uint32_t> ids(pixels.size());
    std::unordered_map<int, std::uint32_t> id_of_color;
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        const Color pixel = pixels[at];
        const auto [known, fresh] =
            id_of_color.try_emplace(pixel.r << 16 | pixel.g << 8 | pixel.b, static_cast<std::uint32_t>(colors.size()));
        ids[at] = known->second;
        if (fresh) colors.push_back({{pixel.r, pixel.g, pixel.b}, ids[at]});
        ++colors[ids[at]].count;
    }

    std::vector<ColorBox> boxes{ColorBox{colors}};
    while (boxes.size() < std::min(most, colors.size()))
        boxes.push_back(std::ranges::max_element(boxes, {}, &ColorBox::error)->split());

    IndexedPixels indexed;
    std::vector<std::uint8_t> index_of_id(colors.size());
    for (const ColorBox& box : boxes) {
        for (const CountedColor& color : box.colors())
            index_of_id[color.id] = static_cast<std::uint8_t>(indexed.palette.size());
        indexed.palette.push_back(box.entry());
    }
    indexed.indices.resize(ids.size());
    std::ranges::transform(ids, indexed.indices.begin(), [&](std::uint32_t id) { return index_of_id[id]; });
    return indexed;
}

}  // namespace skewfall::detail
