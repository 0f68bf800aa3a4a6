#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <zlib.h>

#include <skewfall/formats/image_file.hpp>

#include <tools/output/encoders.hpp>

namespace skewfall::output {
namespace {

constexpr std::size_t png_signature_size = 8;
constexpr std::size_t png_framing_size = 12;
constexpr std::size_t png_header_size = 13;

/// Each value as `width` big-endian bytes.
std::string png_fields(std::initializer_list<std::int64_t> values, int width = 4) {
    std::string bytes;
    for (const std::int64_t value : values)
        for (int byte = width - 1; byte >= 0; --byte) bytes += static_cast<char>(value >> (8 * byte));
    return bytes;
}

std::string png_chunk(std::string_view type, std::string_view body) {
    const std::string summed = std::string{type}.append(body);
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size());
    return png_fields({std::ssize(body)}) + summed + png_fields({static_cast<std::int64_t>(sum)});
}

/// The bodies of the IDAT chunks of `png`, joined.
std::string compressed_pixels(std::string_view png) {
    std::string data;
    for (png.remove_prefix(png_signature_size); !png.empty();) {
        std::size_t size = 0;
        for (const char byte : png.substr(0, 4)) size = size << 8U | static_cast<unsigned char>(byte);
        if (png.substr(4, 4) == "IDAT") data += png.substr(8, size);
        png.remove_prefix(png_framing_size + size);
    }
    return data;
}

/// What turns one frame into the next.
struct ApngPatch {
    TexelRect rect;
    Image image;
    bool blends = false;  ///< If so, the pixels that do not change are clear, which compresses better.
};

/// The frames must differ.
ApngPatch patch_between(const Image& before, const Image& after) {
    int left = after.width();
    int top = after.height();
    int right = 0;
    int bottom = 0;
    bool opaque = true;
    for (int y = 0; y < after.height(); ++y) {
        for (int x = 0; x < after.width(); ++x) {
            if (before.at(x, y) == after.at(x, y)) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = y + 1;
            opaque = opaque && after.at(x, y).a == 255;
        }
    }
    ApngPatch patch{{left, top, right - left, bottom - top}, Image{{right - left, bottom - top}}, opaque};
    for (int y = top; y < bottom; ++y)
        for (int x = left; x < right; ++x)
            if (!opaque || before.at(x, y) != after.at(x, y)) patch.image.at(x - left, y - top) = after.at(x, y);
    return patch;
}

/// libspng writes only still PNGs, so each patch is written as one, and its pixels are moved into a frame's chunks.
/// The last patch is held back, because a repeated frame lengthens it.
class ApngEncoder final : public LoopEncoder {
public:
    void add(const Image& frame, Milliseconds duration) override {
        if (frame != last_) {
            if (!last_.size().empty()) write_held();
            held_ = last_.size().empty() ? ApngPatch{frame.rect(), frame} : patch_between(last_, frame);
            held_time_ = {};
            last_ = frame;
        }
        held_time_ += duration;
    }

    std::string finish() override {
        write_held();
        frames_.insert(0, start_ + png_chunk("acTL", png_fields({count_, 0})));
        frames_ += png_chunk("IEND", "");
        return std::move(frames_);
    }

private:
    void write_held() {
        // A frame's time is a fraction of two 16-bit numbers.
        std::int64_t ticks = held_time_.count();
        std::int64_t per_second = 1000;
        for (; ticks > 0xFFFF && per_second > 1; per_second /= 10) ticks = (ticks + 5) / 10;

        const auto [x, y, width, height] = held_.rect;
        frames_ += png_chunk("fcTL", png_fields({sequence_++, width, height, x, y}) +
                                         png_fields({ticks, per_second}, 2) + png_fields({0, held_.blends ? 1 : 0}, 1));
        const std::string png = encode_png(held_.image);
        if (count_++ == 0) {
            start_ = png.substr(0, png_signature_size + png_framing_size + png_header_size);
            frames_ += png_chunk("IDAT", compressed_pixels(png));
        } else {
            frames_ += png_chunk("fdAT", png_fields({sequence_++}) + compressed_pixels(png));
        }
    }

    Image last_;
    ApngPatch held_;
    Milliseconds held_time_{0};
    std::string start_;  ///< The signature and the header.
    std::string frames_;
    std::int64_t count_ = 0;
    std::int64_t sequence_ = 0;
};

}  // namespace

std::unique_ptr<LoopEncoder> open_apng(const LoopShape& /*shape*/) { return std::make_unique<ApngEncoder>(); }

}  // namespace skewfall::output
