#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include <glm/vec2.hpp>

#include <skewfall/canvas/detail/freetype.hpp>
#include <skewfall/canvas/detail/outlines.hpp>
#include <skewfall/core/pixels.hpp>

namespace skewfall::detail {

/// A glyph's coverage, with a clear border of one pixel.
struct GlyphBitmap {
    TexelRect box;  ///< From the pen, on the baseline.
    std::vector<std::uint8_t> coverage;
};

/// Turns the outlines of a Typeface into pixels.
class OutlineRasteriser {
public:
    /// `scale` is in pixels for each of the font's units. The pen is `shift` pixels right of a whole one.
    void rasterise(const GlyphOutline& glyph, glm::vec2 scale, float shift, GlyphBitmap& bitmap);

private:
    FreeType freetype_{std::size_t{16} << 20U};
    std::vector<FT_Vector> points_;
    // These types changed in FreeType 2.13.3.
    std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags_;
    std::vector<std::remove_pointer_t<decltype(FT_Outline::contours)>> contours_;
};

}  // namespace skewfall::detail
