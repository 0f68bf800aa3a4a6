#include <algorithm>
#include <bitset>
#include <cstddef>
#include <optional>
#include <vector>

#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/jpeg_outline.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

namespace jpeg_marker {
constexpr unsigned baseline_frame = 0xC0;
constexpr unsigned progressive_frame = 0xC2;
constexpr unsigned huffman_tables = 0xC4;
constexpr unsigned last_frame = 0xCF;
constexpr unsigned first_restart = 0xD0;
constexpr unsigned start = 0xD8;
constexpr unsigned end = 0xD9;
constexpr unsigned scan = 0xDA;
constexpr unsigned quantisation_tables = 0xDB;
constexpr unsigned fill = 0xFF;
}  // namespace jpeg_marker

struct JpegSegment {
    unsigned marker = 0;
    std::string_view body;

    /// Those past the end count as zero.
    [[nodiscard]] unsigned byte(std::size_t at) const {
        return at < body.size() ? static_cast<unsigned char>(body[at]) : 0U;
    }
    [[nodiscard]] unsigned word(std::size_t at) const { return byte(at) << 8U | byte(at + 1); }

    [[nodiscard]] bool is_frame() const {
        return marker >= jpeg_marker::baseline_frame && marker <= jpeg_marker::last_frame &&
               marker != jpeg_marker::huffman_tables;
    }
    [[nodiscard]] PixelSize frame_size() const { return {static_cast<int>(word(3)), static_cast<int>(word(1))}; }
};

/// Takes the next segment off `left`, with any coded pixels or padding before it. None if it is not all there.
std::optional<JpegSegment> take_jpeg_segment(std::string_view& left) {
    for (std::size_t at = left.find('\xFF'); at < left.size() && at + 1 < left.size(); at = left.find('\xFF', at + 1)) {
        const JpegSegment rest{static_cast<unsigned char>(left[at + 1]), left.substr(at + 2)};
        const bool stands_alone = rest.marker >= jpeg_marker::first_restart && rest.marker <= jpeg_marker::start;
        if (rest.marker == 0 || rest.marker == jpeg_marker::fill || stands_alone) continue;
        if (rest.marker == jpeg_marker::end) return JpegSegment{rest.marker};
        const std::size_t length = std::max(rest.word(0), 2U);  // It counts itself.
        if (length > rest.body.size()) break;
        left = rest.body.substr(length);
        return JpegSegment{rest.marker, rest.body.substr(2, length - 2)};
    }
    return std::nullopt;
}

/// What the segments so far have defined.
class JpegOutline {
public:
    void add(const JpegSegment& segment) {
        if (segment.is_frame()) add_frame(segment);
        else if (segment.marker == jpeg_marker::huffman_tables) add_huffman_tables(segment);
        else if (segment.marker == jpeg_marker::quantisation_tables) add_quantisation_tables(segment);
        else if (segment.marker == jpeg_marker::scan) add_scan(segment);
    }

    void finish() const {
        if (channels_.empty() || !std::ranges::all_of(channels_, &Channel::scanned))
            refuse_damaged("some of its pixels are missing");
    }

private:
    struct Channel {
        unsigned id = 0;
        unsigned quantisation = 0;
        bool scanned = false;
    };

    void add_frame(const JpegSegment& frame) {
        if (frame.marker > jpeg_marker::progressive_frame || frame.byte(0) != 8)
            refuse_image("lossless, arithmetic-coded and 12-bit JPEG files cannot be read", "export it as PNG");
        if (!channels_.empty()) refuse_damaged("it has two frames");
        size_ = frame.frame_size();
        check_image_size(size_.width, size_.height);
        progressive_ = frame.marker == jpeg_marker::progressive_frame;
        for (std::size_t at = 6; channels_.size() < frame.byte(5); at += 3)
            channels_.push_back({frame.byte(at), frame.byte(at + 2)});
    }

    void add_huffman_tables(const JpegSegment& tables) {
        constexpr std::size_t lengths = 16;
        for (std::size_t at = 0; at < tables.body.size();) {
            huffman_.set(tables.byte(at));
            std::size_t codes = 0;
            for (std::size_t length = 1; length <= lengths; ++length) codes += tables.byte(at + length);
            at += 1 + lengths + codes;
            if (codes > 256 || at > tables.body.size()) refuse_damaged("a Huffman table is too long");
        }
    }

    void add_quantisation_tables(const JpegSegment& tables) {
        for (std::size_t at = 0; at < tables.body.size(); at += tables.byte(at) < 0x10 ? 1U + 64 : 1U + 128)
            quantisation_.set(tables.byte(at) & 0x0FU);
    }

    void add_scan(const JpegSegment& scan) {
        // However few bytes it has, it goes over every block of 8 by 8.
        charge(Cost::drawing, bytes_of(size_) / sizeof(Color) / 16);

        const std::size_t end = 1 + 2 * std::size_t{scan.byte(0)};
        const bool has_ac = !progressive_ || scan.byte(end) > 0;
        const bool starts_dc = !progressive_ || (!has_ac && scan.byte(end + 2) < 0x10);
        for (std::size_t at = 1; at < end; at += 2) {
            const auto channel = std::ranges::find(channels_, scan.byte(at), &Channel::id);
            const unsigned tables = scan.byte(at + 1);
            if (channel == channels_.end() || !quantisation_[channel->quantisation] ||
                (starts_dc && !huffman_[tables >> 4U]) || (has_ac && !huffman_[0x10U | (tables & 0x0FU)]))
                refuse_damaged("it uses a table or a channel that it does not define");
            channel->scanned = channel->scanned || starts_dc;
        }
    }

    PixelSize size_;
    bool progressive_ = false;
    std::vector<Channel> channels_;
    std::bitset<256> huffman_;  ///< By a table's first byte: 0x10 if it is for AC coefficients, and its number.
    std::bitset<256> quantisation_;
};

}  // namespace

PixelSize stated_jpeg_size(std::string_view bytes) {
    for (auto segment = take_jpeg_segment(bytes); segment && segment->marker != jpeg_marker::end;
         segment = take_jpeg_segment(bytes))
        if (segment->is_frame()) return segment->frame_size();
    return {};
}

void check_jpeg_outline(std::string_view bytes) {
    JpegOutline outline;
    while (const std::optional<JpegSegment> segment = take_jpeg_segment(bytes)) {
        if (segment->marker == jpeg_marker::end) {
            outline.finish();
            return;
        }
        outline.add(*segment);
    }
    refuse_cut_short();
}

}  // namespace skewfall::detail
