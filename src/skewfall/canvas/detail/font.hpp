#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include <stb_rect_pack.h>  // First, or stb_truetype.h declares a rival of its types.
#include <stb_truetype.h>

#include <skewfall/canvas/canvas.hpp>

namespace skewfall::detail {

/// Text sizes, and places along a line, are rounded to this many steps a pixel.
inline constexpr int glyph_steps = 4;

/// Everything that determines a glyph's pixels.
struct GlyphKey {
    int glyph = 0;
    int size = 0;   ///< The em, in steps.
    int shift = 0;  ///< How far right of a whole pixel the pen is, in steps.
    FontWeight weight = FontWeight::regular;
};

/// A glyph's coverage, with a clear border of one pixel.
struct GlyphBitmap {
    TexelRect box;  ///< From the pen, on the baseline.
    std::vector<std::uint8_t> coverage;
};

struct PlacedGlyph {
    int glyph;
    float x;  ///< The pen's position, in pixels from the start of the line.
};

/// The embedded typeface, in each FontWeight. It needs no GL.
class Font {
public:
    Font();

    /// Lays out one line of UTF-8 and returns its width. `glyphs`, if given, is refilled with the visible glyphs.
    float lay_out(std::string_view text, const TextStyle& style, std::vector<PlacedGlyph>* glyphs = nullptr) const;

    void rasterise(const GlyphKey& key, GlyphBitmap& bitmap) const;

private:
    struct Face {
        stbtt_fontinfo info;
        int digit_advance;  ///< The advance of tabular digits, in the font's units.
    };

    [[nodiscard]] const Face& face(FontWeight weight) const { return faces_[static_cast<std::size_t>(weight)]; }

    std::array<Face, 3> faces_{};
    std::array<std::uint8_t, 256> ink_{};  ///< Maps a pixel's coverage to its opacity.
};

}  // namespace skewfall::detail
