#include <algorithm>
#include <cmath>

#include <skewfall/canvas/detail/embedded_font.hpp>
#include <skewfall/canvas/detail/font.hpp>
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

/// The pixels in one of a font's units.
struct OutlineScale {
    glm::vec2 pixels{0};
    bool on_grid = false;  ///< Each pixel of a pixel font is a whole number of the target's.
};

/// For text whose em is `size` pixels. A pixel font takes a nearby size at which it is sharp, if there is one.
OutlineScale outline_scale(const Outlines& outlines, float size) {
    constexpr float most_change = 0.17f;
    const auto cap_units = static_cast<float>(outlines.cap_units);
    const float capital = size * cap_height * outlines.shrink;
    const float exact = capital / cap_units;
    const float pixel = exact * static_cast<float>(outlines.pixel_units);
    if (std::abs(std::round(pixel) - pixel) < most_change * pixel)
        return {glm::vec2{std::round(pixel) / static_cast<float>(outlines.pixel_units)}, true};
    return {{exact, std::round(capital) / cap_units}};
}

/// Places a letter of `outlines` at `pen`, and returns its advance.
float place_outline(const Outlines& outlines, const GlyphOutline& glyph, OutlineScale scale, bool in_column, float pen,
                    std::vector<PlacedGlyph>* glyphs) {
    const int advance = in_column ? outlines.digit_advance : glyph.advance;
    const float x = pen + scale.pixels.x * static_cast<float>(advance - glyph.advance) / 2;
    if (glyphs != nullptr && !glyph.points.empty())
        glyphs->push_back({static_cast<int>(&glyph - outlines.glyphs.data()), scale.on_grid ? std::round(x) : x, true});
    return scale.pixels.x * static_cast<float>(advance);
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
    const Outlines* const outlines = outlines_of(style.weight);
    const float em = std::round(style.size * glyph_steps) / glyph_steps * family.scale;
    const OutlineScale family_scale = outlines != nullptr ? outline_scale(*outlines, em) : OutlineScale{};
    const float spacing = family_scale.on_grid ? std::round(style.spacing * style.size) : style.spacing * style.size;

    float pen = 0;
    int kerned_with = 0;
    while (!text.empty()) {
        const char32_t code = take_code_point(text);
        const bool in_column = style.tabular && code >= '0' && code <= '9';
        const float gap = text.empty() ? 0 : spacing;
        if (const GlyphOutline* const outline = outlines != nullptr ? outlines->find(code) : nullptr) {
            pen += place_outline(*outlines, *outline, family_scale, in_column, pen, glyphs) + gap;
            kerned_with = 0;
            continue;
        }
        const int glyph = stbtt_FindGlyphIndex(&info, static_cast<int>(code));
        if (kerned_with != 0 && !in_column)
            pen += scale * static_cast<float>(stbtt_GetGlyphKernAdvance(&info, kerned_with, glyph));
        kerned_with = in_column ? 0 : glyph;

        const int own = glyph_advance(info, glyph);
        const int advance = in_column ? digit_advance : own;
        if (glyphs != nullptr && stbtt_IsGlyphEmpty(&info, glyph) == 0)
            glyphs->push_back({glyph, pen + scale * static_cast<float>(advance - own) / 2});
        pen += scale * static_cast<float>(advance) + gap;
    }
    return pen;
}

const Outlines* Font::outlines_of(FontWeight weight) const {
    return (weight == FontWeight::extrabold && family.bold ? family.bold : family.regular).outlines_.get();
}

void Font::rasterise(const GlyphKey& key, GlyphBitmap& bitmap) {
    if (key.of_family) {
        const Outlines& outlines = *outlines_of(key.weight);
        if (!rasteriser_) rasteriser_.emplace();
        rasteriser_->rasterise(
            outlines.glyphs[static_cast<std::size_t>(key.glyph)],
            outline_scale(outlines, static_cast<float>(key.size) / glyph_steps * family.scale).pixels,
            static_cast<float>(key.shift) / glyph_steps, bitmap);
    } else {
        rasterise_embedded(key, bitmap);
    }
    for (std::uint8_t& pixel : bitmap.coverage) pixel = ink_[pixel];
}

void Font::rasterise_embedded(const GlyphKey& key, GlyphBitmap& bitmap) const {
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
}

}  // namespace skewfall::detail
