#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <zlib.h>

#include <skewfall/formats/detail/pixels/blend.hpp>
#include <skewfall/formats/detail/pixels/patch_canvas.hpp>
#include <skewfall/formats/detail/pixels/png.hpp>
#include <skewfall/formats/detail/pixels/rectangles.hpp>
#include <skewfall/formats/detail/pixels/stb_decoder.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t png_signature_size = 8;
constexpr std::size_t png_chunk_framing = 12;

std::uint32_t png_number(std::string_view bytes, std::size_t at, std::size_t count = 4) {
    if (bytes.size() < at + count) refuse_damaged("a PNG chunk is too short");
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(at, count)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

struct PngChunk {
    std::string_view type;
    std::string_view body;
};

/// The chunks before IEND. Those that pixels depend on have their checksums tested, which stb_image does not do.
std::vector<PngChunk> png_chunks(std::string_view bytes) {
    std::vector<PngChunk> chunks;
    for (std::string_view left = bytes.substr(std::min(png_signature_size, bytes.size())); true;) {
        if (left.size() < png_chunk_framing || png_number(left, 0) > left.size() - png_chunk_framing)
            refuse_cut_short();
        const PngChunk chunk{left.substr(4, 4), left.substr(8, png_number(left, 0))};
        if (chunk.type == "IEND") return chunks;
        const bool vital = chunk.type == "IHDR" || chunk.type == "PLTE" || chunk.type == "IDAT" || chunk.type == "fdAT";
        if (vital && crc32_z(0, reinterpret_cast<const Bytef*>(left.data() + 4), 4 + chunk.body.size()) !=
                         png_number(left, 8 + chunk.body.size()))
            refuse_damaged(fmt::format("the checksum of its {} chunk is wrong", chunk.type));
        chunks.push_back(chunk);
        left.remove_prefix(png_chunk_framing + chunk.body.size());
    }
}

/// With no checksum, since only stb_image will read it.
std::string png_chunk_bytes(std::string_view type, std::string_view body) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(body.size() >> shift);
    return bytes.append(type).append(body).append(4, '\0');
}

/// The parts of an animated PNG. Each frame is given to stb_image as a PNG of its own.
struct Apng {
    struct Frame {
        std::string_view control;  ///< The body of its fcTL.
        std::string data;
    };

    std::string_view signature;
    std::string_view header;
    std::string_view palette;
    std::string_view transparency;
    std::vector<Frame> frames;
    Loops plays = 0;  ///< 0 is for ever.

    void read(PngChunk chunk) {
        if (chunk.type == "IHDR") header = chunk.body;
        if (chunk.type == "PLTE") palette = chunk.body;
        if (chunk.type == "tRNS") transparency = chunk.body;
        if (chunk.type == "acTL") plays = png_number(chunk.body, 4);
        if (chunk.type == "fcTL") frames.push_back({chunk.body});
        if (frames.empty()) return;  // A picture before the first frame is only for viewers that cannot animate.
        if (chunk.type == "IDAT") frames.back().data += chunk.body;
        if (chunk.type == "fdAT" && chunk.body.size() > 4) frames.back().data += chunk.body.substr(4);
    }

    [[nodiscard]] Image decode(const Frame& frame) const {
        std::string png{signature};
        png += png_chunk_bytes("IHDR", std::string{frame.control.substr(4, 8)}.append(header.substr(8)));
        if (!palette.empty()) png += png_chunk_bytes("PLTE", palette);
        if (!transparency.empty()) png += png_chunk_bytes("tRNS", transparency);
        return decode_with_stb(png + png_chunk_bytes("IDAT", frame.data) + png_chunk_bytes("IEND", ""));
    }

    void draw(const Frame& frame, PatchCanvas& canvas) const {
        const auto field = [&](std::size_t at, std::size_t count) {
            return static_cast<int>(std::min(png_number(frame.control, at, count), 0xFFFFU));
        };
        const TexelRect rect{field(12, 4), field(16, 4), field(4, 4), field(8, 4)};
        const int per_second = field(22, 2) == 0 ? 100 : field(22, 2);
        const Milliseconds duration{(1000 * field(20, 2) + per_second / 2) / per_second};
        const bool replaces = field(25, 1) == 0;
        canvas.add(rect, duration, static_cast<PatchDisposal>(std::min(field(24, 1), 2)), [&](Image& image) {
            if (!image.contains(rect)) refuse_damaged("one of its frames is outside it");
            const Image patch = decode(frame);
            if (replaces) copy_pixels(patch, {0, 0, rect.width, rect.height}, image, rect.x, rect.y);
            else blend_onto(image, patch, rect.x, rect.y, {});
        });
    }
};

}  // namespace

Flipbook decode_png(std::string_view bytes) {
    const std::vector<PngChunk> chunks = png_chunks(bytes);
    Apng parts{.signature = bytes.substr(0, png_signature_size)};
    for (const PngChunk chunk : chunks) parts.read(chunk);
    const std::uint32_t width = png_number(parts.header, 0);
    const std::uint32_t height = png_number(parts.header, 4);
    check_image_size(width, height);

    if (parts.frames.empty()) return still_flipbook(decode_with_stb(bytes));

    const PixelSize size{static_cast<int>(width), static_cast<int>(height)};
    check_frame_count(size, parts.frames.size());
    PatchCanvas canvas{size};
    for (const Apng::Frame& frame : parts.frames) parts.draw(frame, canvas);
    return {.clip = std::move(canvas).take_clip(parts.plays == 0 ? forever : parts.plays)};
}

}  // namespace skewfall::detail
