#include <algorithm>
#include <array>
#include <cstdint>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <zlib.h>

#include <skewfall/core/detail/load_budget.hpp>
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
        charge(Cost::parts, 1);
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

/// stb_image inflates all that it is given, which may be a thousand times its size, before it sees how much it needs.
/// `deflated` has no zlib header, and `header` is the body of an IHDR.
void check_inflated_size(std::string_view deflated, std::string_view header) {
    constexpr std::size_t harmless = 1 << 16;
    if (deflated.size() <= harmless) return;
    const std::uint64_t row = std::uint64_t{png_number(header, 0)} * png_number(header, 8, 1) / 2 + 8;
    const std::uint64_t most = row * png_number(header, 4) + 16 * harmless;

    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(deflated.data()));  // NOLINT(*-const-cast): it reads.
    stream.avail_in = static_cast<uInt>(deflated.size());
    std::array<Bytef, harmless> sink;  // NOLINT(*-member-init): it is never read.
    std::uint64_t size = 0;
    int status = Z_OK;
    for (; status == Z_OK && size <= most; size += sink.size() - stream.avail_out) {
        stream.next_out = sink.data();
        stream.avail_out = harmless;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    if (size > most) refuse_damaged("it holds far more data than its size needs");
    if (status == Z_DATA_ERROR) refuse_damaged("its compressed data is damaged");
}

std::string_view without_zlib_header(std::string_view data) {
    return data.substr(std::min<std::size_t>(2, data.size()));
}

/// The compressed pixels of a still picture. Those that Xcode has rewritten lack zlib's header.
void check_still_png(const std::vector<PngChunk>& chunks, std::string_view header) {
    std::string data;
    for (const PngChunk chunk : chunks)
        if (chunk.type == "IDAT") data += chunk.body;
    const bool bare = std::ranges::count(chunks, "CgBI", &PngChunk::type) > 0;
    check_inflated_size(bare ? data : without_zlib_header(data), header);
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
        const std::string own_header = std::string{frame.control.substr(4, 8)}.append(header.substr(8));
        charge(Cost::steps, (header.size() + palette.size() + transparency.size()) / 64);
        check_inflated_size(without_zlib_header(frame.data), own_header);
        std::string png{signature};
        png += png_chunk_bytes("IHDR", own_header);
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

    if (parts.frames.empty()) {
        check_still_png(chunks, parts.header);
        return still_flipbook(decode_with_stb(bytes));
    }

    const PixelSize size{static_cast<int>(width), static_cast<int>(height)};
    PatchCanvas canvas{size, parts.frames.size()};
    for (const Apng::Frame& frame : parts.frames) parts.draw(frame, canvas);
    return {.clip = std::move(canvas).take_clip(parts.plays == 0 ? forever : parts.plays)};
}

}  // namespace skewfall::detail
