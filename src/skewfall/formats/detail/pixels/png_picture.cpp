#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <span>

#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/png_picture.hpp>
#include <skewfall/formats/detail/pixels/png_rows.hpp>

namespace skewfall::detail {
namespace {

using PngRow = std::span<const std::uint8_t>;

/// The pixels that one pass over a picture holds: from (x, y), every so many across and down.
struct PngPass {
    int x, y, across, down;
};

constexpr std::array whole_png_pass{PngPass{0, 0, 1, 1}};
constexpr auto adam7_passes = std::to_array<PngPass>(
    {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}});

/// The samples in a pixel. Refuses a format that PNG does not have.
std::size_t png_channels(const PngFormat& format) {
    using enum PngFormat::Colors;
    const bool packed = format.depth < 8;
    if (std::has_single_bit(format.depth) && format.depth <= (format.colors == indexed ? 8 : 16)) {
        if (format.colors == grey || format.colors == indexed) return 1;
        if (format.colors == grey_alpha && !packed) return 2;
        if (format.colors == rgb && !packed) return 3;
        if (format.colors == rgba && !packed) return 4;
    }
    refuse_damaged("PNG has no such kind of pixel");
}

unsigned png_sample(PngRow row, std::size_t index, unsigned depth) {
    if (depth == 8) return row[index];
    if (depth == 16) return unsigned{row[2 * index]} << 8U | row[2 * index + 1];
    const std::size_t bit = index * depth;
    return unsigned{row[bit / 8]} >> (8 - depth - bit % 8) & ((1U << depth) - 1);
}

/// Turns the samples of a row into colours.
class PngColors {
public:
    explicit PngColors(const PngFormat& format) : format_{format}, channels_{png_channels(format)} {
        const PngRow clear{reinterpret_cast<const std::uint8_t*>(format.transparency.data()),
                           format.transparency.size()};
        if (format.colors == PngFormat::Colors::indexed) {
            read_palette(clear);
        } else if (channels_ % 2 == 1 && clear.size() == 2 * channels_) {
            const auto part = [&](std::size_t channel) { return png_sample(clear, channel % channels_, 16) & most_; };
            key_ = {part(0), part(1), part(2)};
        }
    }

    [[nodiscard]] std::size_t pixel_bits() const { return channels_ * format_.depth; }

    [[nodiscard]] DeepColor deep_color(PngRow row, std::size_t pixel) const {
        const auto sample = [&](std::size_t channel) {
            return png_sample(row, pixel * channels_ + channel, format_.depth);
        };
        const unsigned first = sample(0);
        if (format_.colors == PngFormat::Colors::indexed) return palette_[first];
        const Samples color = channels_ < 3 ? Samples{first, first, first} : Samples{first, sample(1), sample(2)};
        const unsigned keyed = color == key_ ? 0 : most_;
        const auto wide = [this](unsigned value) { return static_cast<std::uint16_t>(value * widening_); };
        return {wide(color[0]), wide(color[1]), wide(color[2]),
                wide(channels_ % 2 == 0 ? sample(channels_ - 1) : keyed)};
    }

private:
    using Samples = std::array<unsigned, 3>;

    void read_palette(PngRow alphas) {
        if (format_.palette.empty()) refuse_damaged("it has no palette");
        // An index past the end is black, as in a browser.
        const auto wide = [&](std::size_t at) {
            const bool given = at < format_.palette.size();
            return static_cast<std::uint16_t>(given ? 257 * static_cast<std::uint8_t>(format_.palette[at]) : 0);
        };
        for (std::size_t index = 0; index <= most_; ++index) {
            const auto alpha = static_cast<std::uint16_t>(index < alphas.size() ? 257 * alphas[index] : 0xFFFF);
            palette_.push_back({wide(3 * index), wide(3 * index + 1), wide(3 * index + 2), alpha});
        }
    }

    PngFormat format_;
    std::size_t channels_;
    unsigned most_ = (1U << format_.depth) - 1;
    unsigned widening_ = 0xFFFF / most_;
    std::vector<DeepColor> palette_;
    std::optional<Samples> key_;  ///< The one colour that is clear.
};

/// Refuses data that could not inflate to the whole picture, before room is made for that.
void check_enough_data(const PngColors& colors, PixelSize size, std::string_view deflated) {
    constexpr std::uint64_t best_ratio = 1032;
    if (bytes_of(size) / sizeof(Color) * colors.pixel_bits() / 8 > best_ratio * deflated.size())
        refuse_damaged("it has too few pixels");
}

/// Calls `take(row, first, step, count)` for each row, whose `count` pixels are the picture's `first` and each `step`th
/// after it.
void for_each_png_row(const PngFormat& format, const PngColors& colors, PixelSize size, std::string_view deflated,
                      auto take) {
    PngRows rows{deflated, (colors.pixel_bits() + 7) / 8};
    const auto width = static_cast<std::size_t>(size.width);
    for (const auto [x, top, across, down] :
         format.interlaced ? std::span<const PngPass>{adam7_passes} : whole_png_pass) {
        const auto count = static_cast<std::size_t>((size.width - x + across - 1) / across);
        rows.start((count * colors.pixel_bits() + 7) / 8);
        for (int y = top; y < size.height && count > 0; y += down)
            take(rows.next(), static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x),
                 static_cast<std::size_t>(across), count);
    }
}

}  // namespace

Image decode_png_picture(const PngFormat& format, PixelSize size, std::string_view deflated) {
    const PngColors colors{format};
    check_enough_data(colors, size, deflated);
    Image image{size};
    const bool as_ours = format.colors == PngFormat::Colors::rgba && format.depth == 8 && !format.interlaced;
    const auto high = [](std::uint16_t sample) { return static_cast<std::uint8_t>(sample >> 8U); };
    const auto take = [&](PngRow row, std::size_t first, std::size_t step, std::size_t count) {
        Color* const pixels = &image.pixels()[first];
        if (as_ours) std::memcpy(static_cast<void*>(pixels), row.data(), row.size());
        else
            for (std::size_t i = 0; i < count; ++i) {
                const auto [red, green, blue, alpha] = colors.deep_color(row, i);
                pixels[i * step] = {high(red), high(green), high(blue), high(alpha)};
            }
    };
    for_each_png_row(format, colors, size, deflated, take);
    return image;
}

std::vector<DeepColor> decode_deep_png_picture(const PngFormat& format, PixelSize size, std::string_view deflated) {
    const PngColors colors{format};
    check_enough_data(colors, size, deflated);
    std::vector<DeepColor> pixels(bytes_of(size) / sizeof(Color));
    const auto take = [&](PngRow row, std::size_t first, std::size_t step, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) pixels[first + i * step] = colors.deep_color(row, i);
    };
    for_each_png_row(format, colors, size, deflated, take);
    return pixels;
}

}  // namespace skewfall::detail
