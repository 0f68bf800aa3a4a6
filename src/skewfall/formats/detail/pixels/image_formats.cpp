#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/pixels/color_space.hpp>
#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/pixels/orientation.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

using namespace std::string_view_literals;

template <Image (&Decode)(std::string_view)> DecodedImage decode_still(std::string_view bytes) {
    return single_frame_image(Decode(bytes));
}

struct ImageFormat {
    std::string_view name;
    std::string_view signature;                          ///< `?` stands for any byte.
    DecodedImage (*decode)(std::string_view) = nullptr;  ///< Null if it is refused.
    std::string_view remedy = "export it as PNG";
    PixelSize (*stated_size)(std::string_view) = nullptr;  ///< For formats that are often the pages of an atlas.
    std::string (*unwrap)(std::string_view) = nullptr;     ///< For a container: the bytes to decode.
};

constexpr ImageFormat tga_format{.name = "TGA", .decode = decode_still<decode_tga>, .stated_size = stated_tga_size};

// All-letter signatures extend to a non-text byte, so they cannot match an atlas that starts with a file name.
constexpr std::array signed_image_formats{
    ImageFormat{.name = "PNG", .signature = "\x89PNG", .decode = decode_png, .stated_size = stated_png_size},
    ImageFormat{"Aseprite", "????\xE0\xA5???????\0"sv, decode_aseprite},
    ImageFormat{"GIF", "GIF87a", decode_gif},
    ImageFormat{"GIF", "GIF89a", decode_gif},
    ImageFormat{.name = "JPEG", .signature = "\xFF\xD8\xFF", .decode = decode_jpeg, .stated_size = stated_jpeg_size},
    ImageFormat{"BMP", "BM??????????????\0"sv, decode_still<decode_bmp>},
    ImageFormat{.name = "WebP", .signature = "RIFF????WEBP", .decode = decode_webp, .stated_size = stated_webp_size},
    ImageFormat{"PSD", "8BPS\0"sv, decode_psd},
    ImageFormat{.name = "Krita",
                .signature = "PK\3\4??????????????????????????mimetypeapplication/x-kr",
                .decode = decode_png,
                .unwrap = merged_png_of},
    ImageFormat{.name = "OpenRaster",
                .signature = "PK\3\4??????????????????????????mimetypeimage/openraster",
                .decode = decode_png,
                .unwrap = merged_png_of},
    // Some versions compress the type.
    ImageFormat{.name = "Krita or OpenRaster",
                .signature = "PK\3\4??????????????????????\x08\0??mimetype"sv,
                .decode = decode_png,
                .unwrap = merged_png_of},
    ImageFormat{"AVIF", "????ftypavi", nullptr, "export it as PNG, or as GIF or WebP if it moves"},
    ImageFormat{"HEIF", "????ftyphei"},
    ImageFormat{"HEIF", "????ftypmif1"},
    ImageFormat{"GIMP (XCF)", "gimp xcf "},
    ImageFormat{"Paint.NET", "PDN3??\0"sv},
    ImageFormat{"TIFF", "II*\0"sv},
    ImageFormat{"TIFF", "MM\0*"sv},
    ImageFormat{"DDS", "DDS |\0"sv},
    ImageFormat{"KTX", "\xABKTX"},
    ImageFormat{"PVR", "PVR\3"},
    ImageFormat{"QOI", "qoif\0"sv},
    ImageFormat{"OpenEXR", "v/1\1"},
    ImageFormat{"JPEG XL", "\xFF\x0A"},
    ImageFormat{"JPEG XL", "\0\0\0\x0CJXL "sv},
    ImageFormat{"JPEG 2000", "\0\0\0\x0CjP  "sv},
    ImageFormat{"Windows icon", "\0\0\1\0?\0"sv},
    ImageFormat{"PCX", "\x0A\5\1"},
    ImageFormat{"PCX", "\x0A\2\1"},
    ImageFormat{"Adobe swatch", "ASEF\0"sv, nullptr, "it holds only colours: use a sprite saved by Aseprite, or a PNG"},
};

/// A file that ends inside the signature of a format that we read is taken for one that was cut short.
bool has_signature(std::string_view bytes, const ImageFormat& format) {
    const bool may_be_cut =
        format.decode != nullptr && format.unwrap == nullptr && bytes.size() > 1 && !format.signature.starts_with('?');
    const std::string_view signature = may_be_cut ? format.signature.substr(0, bytes.size()) : format.signature;
    return std::ranges::equal(bytes.substr(0, signature.size()), signature,
                              [](char byte, char wanted) { return wanted == '?' || byte == wanted; });
}

/// An atlas may start with the name of its page, as in `P1 idle.png`.
bool is_netpbm(std::string_view bytes) {
    const std::string_view first_line = bytes.substr(0, bytes.substr(0, 256).find_first_of("#\r\n"));
    return bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7' &&
           std::isspace(static_cast<unsigned char>(bytes[2])) != 0 && !has_image_extension(trimmed(first_line));
}

std::optional<ImageFormat> image_format_of(std::string_view bytes) {
    for (const ImageFormat& format : signed_image_formats)
        if (has_signature(bytes, format)) return format;
    if (is_netpbm(bytes)) return ImageFormat{"Netpbm (PPM, PGM or PBM)"};
    if (looks_like_tga(bytes)) return tga_format;
    return std::nullopt;
}

Result<DecodedImage> decode_any_format(std::string_view bytes, const std::filesystem::path& file) {
    if (bytes.empty()) refuse_damaged("the file is empty");
    std::optional<ImageFormat> format = image_format_of(bytes);
    if (!format && bytes.substr(0, 1024).find("<svg") != std::string_view::npos) format = ImageFormat{"SVG"};
    if (!format)
        refuse_image("the image cannot be decoded (its format is unknown)",
                     "export it as PNG, WebP, BMP, TGA, JPEG or GIF");
    if (format->decode == nullptr)
        refuse_image(fmt::format("{} files cannot be read", format->name), std::string{format->remedy});
    const std::string unwrapped = format->unwrap != nullptr ? format->unwrap(bytes) : "";
    if (format->unwrap != nullptr) bytes = unwrapped;
    DecodedImage decoded = format->decode(bytes);
    convert_to_srgb(decoded, bytes);
    turn_upright(decoded);
    decoded.format = format->name;
    charge(Cost::decoded, decoded.clip.frames.size() * bytes_of(decoded.clip.frames.front().payload.size()));
    std::vector<Diagnostic> warnings = std::exchange(decoded.warnings, {});
    for (Diagnostic& warning : warnings) warning.file = file;
    return {std::move(decoded), std::move(warnings)};
}

}  // namespace

bool holds_pixels(std::string_view bytes) { return image_format_of(bytes).has_value(); }

PixelSize stated_size(std::string_view bytes) {
    const std::optional<ImageFormat> format = image_format_of(bytes);
    return format && format->stated_size != nullptr ? format->stated_size(bytes) : PixelSize{};
}

Result<DecodedImage> decode_frames(std::string_view bytes, const std::filesystem::path& file) {
    return catching_within_limits(file, [&] { return decode_any_format(bytes, file); });
}

Result<Image> decode_image(std::string_view bytes, const std::filesystem::path& file) {
    charge(Cost::drawing, bytes.size());
    Result<DecodedImage> decoded = decode_frames(bytes, file);
    if (!decoded) return decoded.diagnostics();

    std::vector<Diagnostic> warnings = decoded.diagnostics();
    if (const std::size_t frames = decoded->clip.frames.size(); frames > 1)
        warnings.push_back({.severity = Severity::warning,
                            .file = file,
                            .message = fmt::format("only the first of its {} frames is used", frames),
                            .remedy = "load it as an atlas to use them all"});
    return {std::move(decoded->clip.frames.front().payload), std::move(warnings)};
}

void check_room_for_images(std::span<const std::filesystem::path> files) {
    if (files.size() < 2) return;
    std::set<std::filesystem::path> seen;
    std::uint64_t bytes = 0;
    for (const std::filesystem::path& file : files) {
        if (!seen.insert(identity_of(file)).second) continue;
        const Result<std::string> head = read_file(file, 4096);
        const PixelSize size = head ? stated_size(*head) : PixelSize{};
        if (std::max(size.width, size.height) <= longest_image_side)
            bytes += bytes_of(size);  // A larger image gets its own error later.
        check_room(Cost::decoded, bytes);
    }
}

}  // namespace skewfall::detail
