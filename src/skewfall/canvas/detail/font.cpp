#include <algorithm>
#include <cmath>

#include <skewfall/canvas/detail/font.hpp>
#include <skewfall/canvas/detail/typeface.hpp>
#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/utf8.hpp>

namespace skewfall::detail {

namespace {

int glyph_advance(const stbtt_fontinfo& info, int glyph) {
    int advance = 0;
    stbtt_GetGlyphHMetrics(&info, glyph, &advance, nullptr);
    return advance;
}

/// The widest digits have spare side bearings, so columns of their width would be spaced too widely.
int usual_digit_advance(const stbtt_fontinfo& info) {
    std::array<int, 10> advances{};
    for (int digit = '0'; int& advance : advances) advance = glyph_advance(info, stbtt_FindGlyphIndex(&info, digit++));
    std::ranges::sort(advances);
    return advances[6];
}

}  // namespace

Font::Font() {
    constexpr std::array files{"Manrope-Regular.ttf", "Manrope-SemiBold.ttf", "Manrope-ExtraBold.ttf"};
    for (std::size_t i = 0; i < files.size(); ++i) {
        auto& [info, digit_advance] = faces_[i];
        const auto* bytes = reinterpret_cast<const unsigned char*>(embedded_font(files[i]).data());
        expect(bytes != nullptr && stbtt_InitFont(&info, bytes, 0) != 0, "Font: expected the build to embed Manrope");
        digit_advance = usual_digit_advance(info);
    }
    // Blending is not in linear light, which thins the strokes of light text. This curve restores their weight.
    for (std::size_t i = 0; i < ink_.size(); ++i)
        ink_[i] = static_cast<std::uint8_t>(std::lround(255 * std::pow(static_cast<double>(i) / 255, 0.8)));
}

float Font::lay_out(std::string_view text, const TextStyle& style, std::vector<PlacedGlyph>* glyphs) const {
    const auto& [info, digit_advance] = face(style.weight);
    const float scale = stbtt_ScaleForMappingEmToPixels(&info, style.size);
    if (glyphs != nullptr) glyphs->clear();

    float pen = 0;
    int kerned_with = 0;
    while (!text.empty()) {
        const auto code = static_cast<int>(take_code_point(text));
        const int glyph = stbtt_FindGlyphIndex(&info, code);
        const bool in_column = style.tabular && code >= '0' && code <= '9';
        if (kerned_with != 0 && !in_column)
            pen += scale * static_cast<float>(stbtt_GetGlyphKernAdvance(&info, kerned_with, glyph));
        kerned_with = in_column ? 0 : glyph;

        const int own = glyph_advance(info, glyph);
        const int advance = in_column ? digit_advance : own;
        if (glyphs != nullptr && stbtt_IsGlyphEmpty(&info, glyph) == 0)
            glyphs->push_back({glyph, pen + scale * static_cast<float>(advance - own) / 2});
        pen += scale * static_cast<float>(advance) + (text.empty() ? 0 : style.spacing * style.size);
    }
    return pen;
}

void Font::rasterise(const GlyphKey& key, GlyphBitmap& bitmap) const {
    const stbtt_fontinfo& info = face(key.weight).info;
    const float size = static_cast<float>(key.size) / glyph_steps;
    const float shift = static_cast<float>(key.shift) / glyph_steps;
    const float scale_x = stbtt_ScaleForMappingEmToPixels(&info, size);
    // Capitals are made a whole number of pixels tall, so that their tops are as sharp as the baseline.
    const float scale_y = stbtt_ScaleForMappingEmToPixels(&info, std::round(size * cap_height) / cap_height);

    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&info, key.glyph, scale_x, scale_y, shift, 0, &left, &top, &right, &bottom);
    bitmap.box = {left - 1, top - 1, right - left + 2, bottom - top + 2};
    const auto stride = static_cast<std::size_t>(bitmap.box.width);
    bitmap.coverage.assign(stride * static_cast<std::size_t>(bitmap.box.height), 0);
    stbtt_MakeGlyphBitmapSubpixel(&info, &bitmap.coverage[stride + 1], right - left, bottom - top, bitmap.box.width,
                                  scale_x, scale_y, shift, 0, key.glyph);
    for (std::uint8_t& pixel : bitmap.coverage) pixel = ink_[pixel];
}

}  // namespace skewfall::detail
