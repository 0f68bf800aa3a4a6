#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <stb_rect_pack.h>  // First, or stb_truetype.h declares a rival of its types.
#include <stb_truetype.h>

#include <skewfall/canvas/canvas.hpp>
#include <skewfall/canvas/detail/outline_rasteriser.hpp>

namespace skewfall::detail {

/// Text sizes, and places along a line, are rounded to this many steps a pixel.
inline constexpr int glyph_steps = 4;

/// Everything that determines a glyph's pixels.
struct GlyphKey {
    int glyph = 0;
    int size = 0;   ///< The em, in steps.
    int shift = 0;  ///< How far right of a whole pixel the pen is, in steps.
    FontWeight weight = FontWeight::regular;
    bool of_family = false;  ///< `glyph` is of the FontFamily, and not of the embedded typeface.
};

struct PlacedGlyph {
    int glyph;
    float x;  ///< The pen's position, in pixels from the start of the line.
    bool of_family = false;
};

/// A FontFamily, over the embedded typeface in each FontWeight. It needs no GL.
class Font {
public:
    Font();

    FontFamily family;

    /// Lays out one line of UTF-8 and returns its width. `glyphs`, if given, is refilled with the visible glyphs.
    float lay_out(std::string_view text, const TextStyle& style, std::vector<PlacedGlyph>* glyphs = nullptr) const;

    void rasterise(const GlyphKey& key, GlyphBitmap& bitmap);

private:
    struct Face {
        stbtt_fontinfo info;
        int digit_advance;  ///< The advance of tabular digits, in the font's units.
    };

    [[nodiscard]] const Face& face(FontWeight weight) const { return faces_[static_cast<std::size_t>(weight)]; }
    /// Null if the family has no typeface.
    [[nodiscard]] const Outlines* outlines_of(FontWeight weight) const;
    void rasterise_embedded(const GlyphKey& key, GlyphBitmap& bitmap) const;

    std::optional<OutlineRasteriser> rasteriser_;  ///< Made for the first glyph of a family.
    std::array<Face, 3> faces_{};
    std::array<std::uint8_t, 256> ink_{};  ///< Maps a pixel's coverage to its opacity.
};

}  // namespace skewfall::detail
