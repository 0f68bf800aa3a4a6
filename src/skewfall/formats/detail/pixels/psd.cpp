#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>

namespace skewfall::detail {
namespace {

/// Reads big-endian fields in order.
struct PsdFields {
    std::string_view left;

    std::string_view take(std::uint64_t count) {
        if (count > left.size()) refuse_cut_short();
        const std::string_view taken = left.substr(0, count);
        left.remove_prefix(count);
        return taken;
    }

    std::uint64_t number(std::size_t width) {
        std::uint64_t value = 0;
        for (const char byte : take(width)) value = value << 8U | static_cast<unsigned char>(byte);
        return value;
    }

    /// What follows a length of `width` bytes.
    PsdFields section(std::size_t width) { return {take(number(width))}; }
};

enum class PsdMode : std::uint8_t { grey = 1, indexed = 2, rgb = 3, cmyk = 4, duotone = 8 };

/// Expands a row of PackBits into `row`, whose size it must fill.
void unpack_psd_row(PsdFields packed, std::string& row) {
    for (std::size_t at = 0; at < row.size();) {
        const std::uint64_t code = packed.number(1);
        if (code == 128) continue;
        const std::size_t count = code < 128 ? code + 1 : 257 - code;
        if (count > row.size() - at) refuse_damaged("a row is too long");
        if (code < 128) row.replace(at, count, packed.take(count));
        else row.replace(at, count, count, packed.take(1).front());
        at += count;
    }
}

/// Photoshop stores translucent pixels as they look over white.
Color without_white_matte(Color pixel) {
    if (pixel.a == 0) return clear_color;
    for (std::uint8_t* const channel : {&pixel.r, &pixel.g, &pixel.b})
        *channel = static_cast<std::uint8_t>(255 - std::min(((255 - *channel) * 255 + pixel.a / 2) / pixel.a, 255));
    return pixel;
}

class PsdFile {
public:
    explicit PsdFile(std::string_view bytes) : fields_{bytes} {
        read_header();
        palette_ = fields_.section(4).left;
        if (mode_ == PsdMode::indexed && palette_.size() < 3 * palette_size) refuse_damaged("it has no palette");
        for (PsdFields resources = fields_.section(4); !resources.left.empty();) read_resource(resources);
        read_layer_count();
    }

    DecodedImage decode() {
        DecodedImage decoded = single_frame_image(read_channels());
        for (Color& pixel : decoded.clip.frames.front().payload.pixels()) pixel = color_of(pixel);
        decoded.colors = {.profile = std::string{profile_}, .inks = mode_ == PsdMode::cmyk};
        return decoded;
    }

private:
    static constexpr std::size_t palette_size = 256;

    void read_header() {
        fields_.take(4);
        large_ = fields_.number(2) == 2;
        fields_.take(6);
        channels_ = fields_.number(2);
        const auto height = static_cast<std::int64_t>(fields_.number(4));
        const auto width = static_cast<std::int64_t>(fields_.number(4));
        const std::uint64_t depth = fields_.number(2);
        const std::uint64_t mode = fields_.number(2);
        check_image_size(width, height);
        if ((depth != 8 && depth != 16) || ((mode < 1 || mode > 4) && mode != 8))
            refuse_image("PSD files in Lab, multichannel or bitmap mode, or of 32 bits, cannot be read",
                         "in Image > Mode, choose RGB Color and 8 Bits/Channel");
        size_ = {static_cast<int>(width), static_cast<int>(height)};
        sample_size_ = depth / 8;
        mode_ = static_cast<PsdMode>(mode);
        if (channels_ < color_channels()) refuse_damaged("it has too few channels");
    }

    void read_resource(PsdFields& resources) {
        constexpr std::uint64_t icc_profile = 1039;
        constexpr std::uint64_t clear_index = 1047;
        constexpr std::uint64_t alpha_identifiers = 1053;
        constexpr std::uint64_t version_info = 1057;
        resources.take(4);
        const std::uint64_t id = resources.number(2);
        resources.take(resources.number(1) | 1U);  // The name, padded so that it and its length are even.
        PsdFields body = resources.section(4);
        if (body.left.size() % 2 == 1 && !resources.left.empty()) resources.take(1);

        if (id == icc_profile) profile_ = body.left;
        if (id == clear_index) clear_index_ = body.number(2);
        if (id == alpha_identifiers && body.left.size() >= 4) extra_is_alpha_ = body.number(4) == 0;
        if (id == version_info && body.take(5).back() == 0)
            refuse_image("this PSD holds no flattened picture",
                         "save it with Maximize Compatibility, or export it as PNG");
    }

    /// The first extra channel is transparency if the count of layers is negative. If it is positive, the channel is a
    /// saved selection.
    void read_layer_count() {
        const std::size_t width = large_ ? 8 : 4;
        PsdFields layers_and_masks = fields_.section(width);
        if (layers_and_masks.left.empty()) return;
        PsdFields layers = layers_and_masks.section(width);
        if (const std::uint64_t count = layers.left.empty() ? 0 : layers.number(2); count != 0)
            extra_is_alpha_ = count >= 0x8000;
    }

    [[nodiscard]] std::size_t color_channels() const {
        return mode_ == PsdMode::cmyk ? 4 : mode_ == PsdMode::rgb ? 3 : 1;
    }

    /// Puts the colour channels in red, green, blue and alpha, as far as they go, and transparency in alpha.
    Image read_channels() {
        const std::uint64_t compression = fields_.number(2);
        if (compression > 1) refuse_damaged("its compression is unknown");
        const std::size_t length_size = large_ ? 4 : 2;
        PsdFields row_lengths{fields_.take(compression * channels_ * size_.height * length_size)};
        const bool has_alpha = extra_is_alpha_ && channels_ > color_channels() && mode_ != PsdMode::cmyk;

        constexpr std::array members{&Color::r, &Color::g, &Color::b, &Color::a};
        Image image{size_, Color{0, 0, 0}};
        std::string row(size_.width * sample_size_, '\0');
        for (std::size_t channel = 0; channel < color_channels() + (has_alpha ? 1 : 0); ++channel) {
            const auto member = channel < color_channels() ? members.at(channel) : &Color::a;
            for (int y = 0; y < size_.height; ++y) {
                if (compression == 0) row = fields_.take(row.size());
                else unpack_psd_row({fields_.take(row_lengths.number(length_size))}, row);
                for (int x = 0; x < size_.width; ++x)
                    image.at(x, y).*member = static_cast<std::uint8_t>(row[x * sample_size_]);
            }
        }
        return image;
    }

    [[nodiscard]] Color color_of(Color stored) const {
        if (mode_ == PsdMode::cmyk) return stored;
        if (mode_ == PsdMode::rgb) return without_white_matte(stored);
        if (mode_ != PsdMode::indexed) return without_white_matte({stored.r, stored.r, stored.r, stored.a});
        const auto entry = [&](std::size_t plane) {
            return static_cast<std::uint8_t>(palette_[plane * palette_size + stored.r]);
        };
        return stored.r == clear_index_ ? clear_color : Color{entry(0), entry(1), entry(2)};
    }

    PsdFields fields_;
    bool large_ = false;  ///< A PSB, some of whose lengths are twice as wide.
    std::size_t channels_ = 0;
    PixelSize size_;
    std::size_t sample_size_ = 1;
    PsdMode mode_ = PsdMode::rgb;
    std::string_view palette_;
    std::uint64_t clear_index_ = palette_size;
    std::string_view profile_;
    bool extra_is_alpha_ = true;
};

}  // namespace

DecodedImage decode_psd(std::string_view bytes) { return PsdFile{bytes}.decode(); }

}  // namespace skewfall::detail
