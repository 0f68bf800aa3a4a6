#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <spng.h>
#include <zlib.h>

#include <skewfall/core/detail/alpha.hpp>
#include <skewfall/formats/detail/pixels/blend.hpp>
#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/patch_canvas.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t png_header_body = png_signature.size() + 8;
constexpr std::size_t png_chunk_framing = 12;

std::uint32_t png_number(std::string_view bytes, std::size_t at, std::size_t count = 4) {
    if (bytes.size() < at + count) refuse_damaged("a PNG chunk is too short");
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(at, count)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

std::string png_number_bytes(std::size_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

struct PngChunk {
    std::string_view type;
    std::string_view body;
};

/// The chunks before IEND. Tests the checksums of those that pixels depend on.
std::vector<PngChunk> png_chunks(std::string_view bytes) {
    std::vector<PngChunk> chunks;
    for (std::string_view left = bytes.substr(std::min(png_signature.size(), bytes.size())); true;) {
        if (left.size() < png_chunk_framing || png_number(left, 0) > left.size() - png_chunk_framing)
            refuse_cut_short();
        const PngChunk chunk{left.substr(4, 4), left.substr(8, png_number(left, 0))};
        if (chunk.type == "IEND") return chunks;
        const bool needed =
            chunk.type == "IHDR" || chunk.type == "PLTE" || chunk.type == "IDAT" || chunk.type == "fdAT";
        if (needed && crc32_z(0, reinterpret_cast<const Bytef*>(left.data() + 4), 4 + chunk.body.size()) !=
                          png_number(left, 8 + chunk.body.size()))
            refuse_damaged(fmt::format("the checksum of its {} chunk is wrong", chunk.type));
        charge(Cost::parts, 1);
        chunks.push_back(chunk);
        left.remove_prefix(png_chunk_framing + chunk.body.size());
    }
}

/// Appends a chunk whose checksum is zero.
void append_png_chunk(std::string& png, std::string_view type, std::string_view body) {
    png.append(png_number_bytes(body.size())).append(type).append(body).append(4, '\0');
}

/// Decodes a still PNG in one of libspng's formats. It tests no checksums, since `png_chunks` has done so.
void decode_with_spng(std::string_view png, spng_format format, std::span<std::byte> pixels) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> decoder{spng_ctx_new(0), spng_ctx_free};
    if (!decoder) throw std::bad_alloc{};
    spng_set_crc_action(decoder.get(), SPNG_CRC_USE, SPNG_CRC_USE);
    spng_set_png_buffer(decoder.get(), png.data(), png.size());
    const int error = spng_decode_image(decoder.get(), pixels.data(), pixels.size(), format, SPNG_DECODE_TRNS);
    if (error == SPNG_EMEM) throw std::bad_alloc{};
    if (error != 0) refuse_damaged(spng_strerror(error));
}

/// The profile in the body of an iCCP chunk. If the chunk is damaged, so is the result.
std::string png_profile(std::string_view body) {
    constexpr std::size_t largest_profile = std::size_t{4} << 20U;
    const std::size_t name_end = std::min(body.find('\0'), body.size());
    const std::string_view packed = body.substr(std::min(name_end + 2, body.size()));
    const auto inflated = [packed](std::size_t most) {
        std::string bytes(most, '\0');
        auto size = static_cast<uLongf>(most);
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(packed.data()),
                   static_cast<uLong>(packed.size()));
        return bytes;
    };
    const std::size_t stated_size = png_number(inflated(4), 0);
    const std::size_t size = stated_size <= largest_profile ? std::max<std::size_t>(stated_size, 4) : 4;
    charge(Cost::drawing, size);
    return inflated(size);
}

/// The chunks of a PNG that its pixels depend on. libspng does not read animated PNGs, so it is given each picture as a
/// still PNG of its own.
struct PngFile {
    struct Frame {
        std::string_view control;  ///< The body of its fcTL.
        std::string data;
    };

    PixelSize size;
    std::string_view pixel_format;  ///< What follows the size in IHDR.
    std::string_view palette;
    std::string_view transparency;
    bool from_xcode = false;  ///< Its data has no zlib header, and its pixels are premultiplied and blue first.
    std::string still;        ///< With `frames`, only for viewers that cannot animate.
    std::vector<Frame> frames;
    Loops plays = 0;           ///< 0 is for ever.
    std::string_view profile;  ///< The body of its iCCP.
    std::string_view exif;
    double gamma = 0;
    bool is_srgb = false;  ///< If so, `gamma` is only for viewers that do not know sRGB.

    explicit PngFile(std::string_view bytes) {
        for (const PngChunk chunk : png_chunks(bytes)) read(chunk);
        if (size.empty()) refuse_damaged("it has no header");
    }

    [[nodiscard]] std::string still_png(PixelSize its_size, std::string_view data) const {
        constexpr std::string_view zlib_header = "\x78\x01";
        std::string png{png_signature};
        append_png_chunk(
            png, "IHDR",
            png_number_bytes(its_size.width).append(png_number_bytes(its_size.height)).append(pixel_format));
        if (!palette.empty()) append_png_chunk(png, "PLTE", palette);
        if (!transparency.empty()) append_png_chunk(png, "tRNS", transparency);
        if (from_xcode) append_png_chunk(png, "IDAT", zlib_header);
        append_png_chunk(png, "IDAT", data);
        append_png_chunk(png, "IEND", "");
        return png;
    }

    [[nodiscard]] Image decode(PixelSize its_size, std::string_view data) const {
        Image image{its_size};
        decode_with_spng(still_png(its_size, data), SPNG_FMT_RGBA8, std::as_writable_bytes(image.pixels()));
        if (!from_xcode) return image;
        for (Color& pixel : image.pixels()) std::swap(pixel.r, pixel.b);
        unpremultiply(image);
        return image;
    }

    void draw(const Frame& frame, PatchCanvas& canvas) const {
        const auto field = [&](std::size_t at, std::size_t count) {
            return static_cast<int>(std::min(png_number(frame.control, at, count), 0xFFFFU));
        };
        const TexelRect rect{field(12, 4), field(16, 4), field(4, 4), field(8, 4)};
        const int per_second = field(22, 2) == 0 ? 100 : field(22, 2);
        const PatchCanvas::Time duration{1000.0 * field(20, 2) / per_second};
        const bool replaces = field(25, 1) == 0;
        canvas.add(rect, duration, static_cast<PatchDisposal>(std::min(field(24, 1), 2)), [&](Image& image) {
            if (!image.contains(rect)) refuse_damaged("one of its frames is outside it");
            check_image_size(rect.width, rect.height);
            const Image patch = decode({rect.width, rect.height}, frame.data);
            if (replaces) copy_pixels(patch, {0, 0, rect.width, rect.height}, image, rect.x, rect.y);
            else blend_onto(image, patch, rect.x, rect.y, {});
        });
    }

private:
    void read(PngChunk chunk) {
        const auto [type, body] = chunk;
        std::string& data = frames.empty() ? still : frames.back().data;
        if (type == "IHDR") read_header(body);
        else if (type == "PLTE") palette = body;
        else if (type == "tRNS") transparency = body.substr(0, 256);  // No palette has more colours.
        else if (type == "CgBI") from_xcode = true;
        else if (type == "acTL") plays = png_number(body, 4);
        else if (type == "fcTL") frames.push_back({body});
        else if (type == "IDAT") data += body;
        else if (type == "fdAT" && !frames.empty()) data += body.substr(std::min<std::size_t>(4, body.size()));
        else if (type.front() >= 'A' && type.front() <= 'Z')
            refuse_damaged("it needs a chunk that PNG does not define");
        else read_metadata(chunk);
    }

    void read_metadata(PngChunk chunk) {
        if (chunk.type == "iCCP") profile = chunk.body;
        else if (chunk.type == "gAMA" && chunk.body.size() == 4) gamma = png_number(chunk.body, 0) / 100'000.0;
        else if (chunk.type == "sRGB") is_srgb = true;
        else if (chunk.type == "eXIf") exif = chunk.body;
    }

    void read_header(std::string_view body) {
        const std::uint32_t width = png_number(body, 0);
        const std::uint32_t height = png_number(body, 4);
        check_image_size(width, height);
        size = {static_cast<int>(width), static_cast<int>(height)};
        pixel_format = body.substr(8);
    }
};

DecodedImage png_frames(const PngFile& png) {
    if (png.frames.empty()) return single_frame_image(png.decode(png.size, png.still));
    PatchCanvas canvas{png.size, png.frames.size()};
    for (const PngFile::Frame& frame : png.frames) png.draw(frame, canvas);
    return {.clip = std::move(canvas).take_clip(png.plays == 0 ? forever : png.plays)};
}

}  // namespace

DecodedImage decode_png(std::string_view bytes) {
    const PngFile png{bytes};
    DecodedImage decoded = png_frames(png);
    if (!png.profile.empty()) decoded.colors.profile = png_profile(png.profile);
    else if (!png.is_srgb) decoded.colors.gamma = png.gamma;
    decoded.exif = png.exif;
    return decoded;
}

PixelSize stated_png_size(std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG") || bytes.size() < png_header_body + 13 ||
        bytes.substr(png_header_body - 4, 4) != "IHDR")
        return {};
    const auto side = [&](std::size_t at) { return static_cast<int>(std::min(png_number(bytes, at), 0x7FFFFFFFU)); };
    return {side(png_header_body), side(png_header_body + 4)};
}

std::vector<DeepColor> decode_deep_png(std::string_view bytes) {
    if (stated_png_size(bytes).empty() || png_number(bytes, png_header_body + 8, 1) != 16) return {};
    const PngFile png{bytes};
    if (!png.frames.empty()) return {};
    std::vector<DeepColor> pixels(bytes_of(png.size) / sizeof(Color));
    decode_with_spng(png.still_png(png.size, png.still), SPNG_FMT_RGBA16, std::as_writable_bytes(std::span{pixels}));
    return pixels;
}

}  // namespace skewfall::detail
