#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

#include <zlib.h>

#include <skewfall/formats/detail/pixels/image_formats.hpp>

#include "support/catch.hpp"
#include "support/dice.hpp"

// For tests that write binary files by hand.
namespace skewfall::test {

inline std::string little_bytes(std::size_t width, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values)
        for (std::size_t byte = 0; byte < width; ++byte) bytes += static_cast<char>(value >> (8 * byte));
    return bytes;
}

inline std::string u8(std::initializer_list<std::int64_t> values) { return little_bytes(1, values); }
inline std::string u16(std::initializer_list<std::int64_t> values) { return little_bytes(2, values); }
inline std::string u32(std::initializer_list<std::int64_t> values) { return little_bytes(4, values); }
inline std::string zeros(std::size_t count) { return std::string(count, '\0'); }  // NOLINT(*-braced-init-list)

inline std::string rgba_bytes(std::initializer_list<Color> colors) {
    std::string bytes;
    for (const Color color : colors) bytes += u8({color.r, color.g, color.b, color.a});
    return bytes;
}

inline std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(0, size);
}

inline std::string png_words(std::initializer_list<std::int64_t> words) {
    std::string bytes;
    for (const std::int64_t word : words) bytes += u8({word >> 24, word >> 16, word >> 8, word});
    return bytes;
}

inline std::string png_chunk(const std::string& type_and_body) {
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(type_and_body.data()), type_and_body.size());
    return png_words({std::ssize(type_and_body) - 4}) + type_and_body + png_words({static_cast<std::int64_t>(sum)});
}

/// `kind` is the last five bytes of the header.
inline std::string png_of(PixelSize size, const std::string& chunks, const std::string& kind = u8({8, 6, 0, 0, 0})) {
    return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR" + png_words({size.width, size.height}) + kind) + chunks +
           png_chunk("IEND");
}

inline Result<detail::DecodedImage> decoded(std::string_view bytes) { return detail::decode_frames(bytes, "file"); }

inline std::vector<Color> pixels_of(const detail::DecodedImage& decoded_image, std::size_t frame = 0) {
    const std::span<const Color> pixels = decoded_image.clip.frames.at(frame).payload.pixels();
    return {pixels.begin(), pixels.end()};
}

/// No part of `whole` passes for all of it, and no damage to it does worse than be refused.
inline void check_survives_damage(const std::string& whole) {
    REQUIRE(decoded(whole).diagnostics() == std::vector<Diagnostic>{});
    for (std::size_t length = 0; length < whole.size(); ++length) {
        CAPTURE(length);
        REQUIRE(!decoded(whole.substr(0, length)).diagnostics().empty());
    }
    Dice dice{9};
    for (int trial = 0; trial < 300; ++trial) {
        std::string damaged = whole;
        damaged[dice.index(whole.size())] = static_cast<char>(dice.one_of({0, 1, 2, 3, 8, 128, 255}));
        const Result<detail::DecodedImage> decoded_image = decoded(damaged);
        REQUIRE((decoded_image ? !decoded_image->clip.frames.empty() : !decoded_image.error().remedy.empty()));
    }
}

}  // namespace skewfall::test
