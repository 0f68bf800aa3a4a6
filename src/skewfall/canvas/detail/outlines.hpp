#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace skewfall::detail {

/// In the font's units; y points up.
struct OutlinePoint {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t tag = 0;  ///< FreeType's: on the curve, or a control point of one kind or the other.
    bool ends_contour = false;
};

struct GlyphOutline {
    std::vector<OutlinePoint> points;
    int advance = 0;
};

/// A decoded font. Each run of pixels in a bitmap font is a rectangle, so it scales as any other does.
struct Outlines {
    std::vector<GlyphOutline> glyphs;
    std::map<char32_t, int> letters;  ///< Each letter's index in `glyphs`.
    int cap_units = 1;                ///< The height of capitals.
    int digit_advance = 0;            ///< That of the widest digit.
    float shrink = 1;                 ///< Less than one for a wide font, so that it needs little more room than others.
    int pixel_units = 0;              ///< The side of a pixel, if the letters are made of squares. Otherwise zero.

    /// Null if there is no such letter.
    [[nodiscard]] const GlyphOutline* find(char32_t letter) const {
        const auto found = letters.find(letter);
        return found == letters.end() ? nullptr : &glyphs[static_cast<std::size_t>(found->second)];
    }
};

}  // namespace skewfall::detail
