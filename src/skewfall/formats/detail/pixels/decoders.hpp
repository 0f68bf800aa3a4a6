#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/image.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall::detail {

/// What a file says about the values of its pixels. If it says nothing, they are sRGB.
struct ImageColors {
    std::string profile;  ///< An ICC profile.
    double gamma = 0;     ///< Used if there is no profile. A value is the light to this power.
    bool inks = false;    ///< The four channels are cyan, magenta, yellow and black, and 255 is no ink.
};

/// The contents of an image file: one whole picture, or several of one size.
struct DecodedImage {
    std::string_view format;  ///< As people call it: "PNG".
    bool still = false;       ///< A single picture with no duration.
    Clip<Image> clip;         ///< Loops for ever unless the file counts its passes.
    std::vector<Tag> tags;    ///< Each is within the frames.
    std::vector<AtlasSlice> slices;
    std::vector<Diagnostic> warnings;

    // A decoder only notes these. `decode_frames` applies them.
    ImageColors colors;
    std::string exif;
    bool converted = false;  ///< Whether `colors` may have changed the stored values.
};

/// How Exif data starts in a JPEG. Other formats may leave it out.
inline constexpr std::string_view exif_header{"Exif\0\0", 6};

[[nodiscard]] inline DecodedImage single_frame_image(Image image) {
    DecodedImage decoded{.still = true};
    decoded.clip.frames.push_back({std::move(image)});
    return decoded;
}

// One decoder for each format. The decoders throw Error.

/// A pixel with 16 bits in each channel.
struct DeepColor {
    std::uint16_t r, g, b, a;
};

/// Decodes a PNG, with every frame of an animated one. A sample of 16 bits keeps its high byte.
[[nodiscard]] DecodedImage decode_png(std::string_view bytes);

/// The size in a PNG's header. Empty if `bytes` do not begin as a PNG does.
[[nodiscard]] PixelSize stated_png_size(std::string_view bytes);

/// The pixels of a still PNG that has 16 bits in a sample, row by row from the top, or else none.
[[nodiscard]] std::vector<DeepColor> decode_deep_png(std::string_view bytes);

/// The size in a JPEG's frame header. Empty if `bytes`, which may be just the start of the file, do not hold it.
[[nodiscard]] PixelSize stated_jpeg_size(std::string_view bytes);

[[nodiscard]] DecodedImage decode_jpeg(std::string_view bytes);

[[nodiscard]] PixelSize stated_webp_size(std::string_view bytes);

/// Decodes a WebP, with every frame of an animated one.
[[nodiscard]] DecodedImage decode_webp(std::string_view bytes);

/// Decodes the flattened picture of a PSD or PSB. stb_image reads only RGB, and takes a saved selection for alpha.
[[nodiscard]] DecodedImage decode_psd(std::string_view bytes);

/// The PNG of the whole picture that a Krita or OpenRaster file keeps beside its layers.
[[nodiscard]] std::string merged_png_of(std::string_view bytes);

/// Decodes a GIF as browsers show it. stb_image gets two of the three disposals wrong.
[[nodiscard]] DecodedImage decode_gif(std::string_view bytes);

/// Decodes a Windows or OS/2 bitmap of any depth: paletted, run-length encoded or with bit fields. stb_image refuses
/// or misreads several kinds that common editors write.
[[nodiscard]] Image decode_bmp(std::string_view bytes);

/// A TGA has no signature, so this says whether its first 18 bytes make sense as one.
[[nodiscard]] bool looks_like_tga(std::string_view bytes);

[[nodiscard]] PixelSize stated_tga_size(std::string_view bytes);

[[nodiscard]] Image decode_tga(std::string_view bytes);

/// Flattens each frame of an .aseprite or .ase file, as Aseprite's export would.
[[nodiscard]] DecodedImage decode_aseprite(std::string_view bytes);

}  // namespace skewfall::detail
