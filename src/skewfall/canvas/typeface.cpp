#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/canvas/canvas.hpp>
#include <skewfall/canvas/detail/freetype.hpp>
#include <skewfall/canvas/detail/outlines.hpp>
#include <skewfall/canvas/typeface.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>

namespace skewfall {
namespace {

using detail::GlyphOutline;
using detail::OutlinePoint;
using detail::Outlines;

// docs/limits.md states these.
constexpr std::size_t largest_font_file = std::size_t{32} << 20U;
constexpr std::size_t most_font_letters = 1U << 16U;
constexpr std::size_t most_glyph_points = 4096;
constexpr int most_glyph_parts = 256;
/// How far a glyph may reach from its pen, in heights of a capital.
constexpr int longest_glyph_reach = 4;

[[noreturn]] void refuse_font(std::string message, std::string remedy = "export it again, as TrueType or OpenType") {
    throw Error{{.message = std::move(message), .remedy = std::move(remedy)}};
}

/// FreeType reads more kinds, some of them compressed, and which ones depends on how it was built.
void check_font_kind(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.size() > largest_font_file)
        refuse_font(fmt::format("the font is larger than {} MiB", largest_font_file >> 20U),
                    "keep only the letters that you need");
    if (bytes.starts_with("wOF")) refuse_font("this is a web font", "convert it to TrueType or OpenType");
    constexpr std::array starts{"\0\1\0\0"sv, "true"sv, "OTTO"sv, "ttcf"sv, "STARTFONT"sv};
    if (std::ranges::none_of(starts, [bytes](std::string_view start) { return bytes.starts_with(start); }))
        refuse_font("this is not a TrueType, OpenType or BDF font", "name a .ttf, .otf or .bdf file");
}

/// Saturates, so that a far point stays too far.
std::int16_t font_units(FT_Pos value) { return static_cast<std::int16_t>(std::clamp<FT_Pos>(value, -32767, 32767)); }

GlyphOutline copy_outline(const FT_GlyphSlotRec& slot) {
    const FT_Outline& outline = slot.outline;
    GlyphOutline glyph{.advance = font_units(slot.metrics.horiAdvance)};
    glyph.points.reserve(static_cast<std::size_t>(outline.n_points));
    for (int i = 0; i < outline.n_points; ++i)
        glyph.points.push_back({font_units(outline.points[i].x), font_units(outline.points[i].y),
                                static_cast<std::uint8_t>(FT_CURVE_TAG(outline.tags[i]))});
    for (const auto last : std::span{outline.contours, static_cast<std::size_t>(outline.n_contours)})
        glyph.points[static_cast<std::size_t>(last)].ends_contour = true;
    return glyph;
}

bool is_inked(const FT_Bitmap& bitmap, int x, int y) {
    const int bits = bitmap.pixel_mode == FT_PIXEL_MODE_GRAY    ? 8
                     : bitmap.pixel_mode == FT_PIXEL_MODE_GRAY4 ? 4
                     : bitmap.pixel_mode == FT_PIXEL_MODE_GRAY2 ? 2
                                                                : 1;
    const int bit = x * bits;
    return bit / 8 < bitmap.pitch && (bitmap.buffer[y * bitmap.pitch + bit / 8] & (0x80 >> (bit % 8))) != 0;
}

GlyphOutline trace_bitmap(const FT_GlyphSlotRec& slot) {
    GlyphOutline glyph{.advance = font_units(slot.advance.x / 64)};
    const auto width = static_cast<int>(slot.bitmap.width);
    const int rows = slot.bitmap.buffer == nullptr ? 0 : static_cast<int>(slot.bitmap.rows);
    charge(Cost::drawing, std::uint64_t{slot.bitmap.rows} * (slot.bitmap.width + 1));
    const auto add = [&](int x, int y, bool last) {
        glyph.points.push_back(
            {font_units(slot.bitmap_left + x), font_units(slot.bitmap_top - y), FT_CURVE_TAG_ON, last});
    };
    for (int y = 0; y < rows && glyph.points.size() <= most_glyph_points; ++y) {
        for (int x = 0; x < width; ++x) {
            const int start = x;
            while (x < width && is_inked(slot.bitmap, x, y)) ++x;
            if (x == start) continue;
            add(start, y, false);
            add(x, y, false);
            add(x, y + 1, false);
            add(start, y + 1, true);
        }
    }
    return glyph;
}

/// A TrueType glyph can be made of others, each many times over. This counts the parts of `index` against `left`, and
/// returns whether there were few enough.
bool has_few_parts(FT_Face face, FT_UInt index, int& left) {
    if (--left < 0 || FT_Load_Glyph(face, index, FT_LOAD_NO_RECURSE) != 0) return false;
    const FT_UInt count = face->glyph->format == FT_GLYPH_FORMAT_COMPOSITE ? face->glyph->num_subglyphs : 0;
    std::vector<FT_Int> parts(count);
    for (FT_UInt i = 0; i < count; ++i) {
        FT_UInt flags = 0;
        FT_Int x = 0;
        FT_Int y = 0;
        FT_Matrix transform{};
        FT_Get_SubGlyph_Info(face->glyph, i, &parts[i], &flags, &x, &y, &transform);
    }
    return std::ranges::all_of(parts,
                               [&](FT_Int part) { return has_few_parts(face, static_cast<FT_UInt>(part), left); });
}

bool load_glyph(FT_Face face, FT_UInt index) {
    if (!FT_IS_SCALABLE(face)) return FT_Load_Glyph(face, index, FT_LOAD_DEFAULT) == 0;
    int parts_left = most_glyph_parts;
    if (!has_few_parts(face, index, parts_left)) return false;
    return FT_Load_Glyph(face, index, FT_LOAD_NO_SCALE) == 0;
}

/// Empty if the glyph is damaged or too intricate.
std::optional<GlyphOutline> decode_glyph(FT_Face face, FT_UInt index) {
    const bool scalable = FT_IS_SCALABLE(face);
    if (!load_glyph(face, index)) return std::nullopt;
    if (face->glyph->format != (scalable ? FT_GLYPH_FORMAT_OUTLINE : FT_GLYPH_FORMAT_BITMAP)) return std::nullopt;
    GlyphOutline glyph = scalable ? copy_outline(*face->glyph) : trace_bitmap(*face->glyph);
    charge(Cost::steps, glyph.points.size());
    if (glyph.points.size() > most_glyph_points) return std::nullopt;
    return glyph;
}

/// Measured, since many fonts state a wrong height or none.
int measure_capitals(FT_Face face) {
    for (const char letter : {'H', 'E', '0'}) {
        const FT_UInt index = FT_Get_Char_Index(face, static_cast<FT_ULong>(letter));
        const std::optional<GlyphOutline> glyph = index != 0 ? decode_glyph(face, index) : std::nullopt;
        if (!glyph || glyph->points.empty()) continue;
        const auto [low, high] = std::ranges::minmax(glyph->points, {}, &OutlinePoint::y);
        if (high.y > low.y) return high.y - low.y;
    }
    const int em = FT_IS_SCALABLE(face) ? face->units_per_EM : face->available_sizes->height;
    return std::max(static_cast<int>(static_cast<float>(em) * cap_height), 1);
}

bool is_within(const GlyphOutline& glyph, int reach) {
    const auto is_close = [reach](OutlinePoint point) {
        return std::max(std::abs(point.x), std::abs(point.y)) <= reach;
    };
    return glyph.advance >= 0 && glyph.advance <= reach && std::ranges::all_of(glyph.points, is_close);
}

/// The grid that some curved and slanted letters lie on, if it is coarse. Otherwise zero.
int measure_pixel(const Outlines& outlines) {
    constexpr int most_pixels_in_a_capital = 32;
    int grid = 0;
    for (const char32_t letter : {U'A', U'S', U'e', U'2'})
        if (const GlyphOutline* const glyph = outlines.find(letter))
            for (const OutlinePoint point : glyph->points) grid = std::gcd(grid, std::gcd(point.x, point.y));
    return outlines.cap_units <= grid * most_pixels_in_a_capital ? grid : 0;
}

float measure_shrink(const Outlines& outlines) {
    constexpr float widest_mean_advance = 0.88f;  // In heights of a capital. The built-in font's is about 0.75.
    constexpr std::u32string_view sample = U"Turn the piece 180";
    float room = 0;
    int width = 0;
    for (const char32_t letter : sample) {
        if (const GlyphOutline* const glyph = outlines.find(letter)) {
            room += widest_mean_advance * static_cast<float>(outlines.cap_units);
            width += glyph->advance;
        }
    }
    return static_cast<float>(width) > room ? room / static_cast<float>(width) : 1;
}

/// The processor time that this thread has used. Unlike the time of day, it stands still while other programs run.
std::chrono::nanoseconds thread_time() {
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
#else  // MSVC has no such clock.
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

/// Adds each letter of `face` that can be drawn, and returns how many cannot.
std::size_t decode_letters(FT_Face face, Outlines& outlines, std::chrono::nanoseconds deadline) {
    std::map<FT_UInt, std::optional<int>> decoded;  // Letters may share a glyph.
    std::size_t left_out = 0;
    FT_UInt index = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &index); index != 0; code = FT_Get_Next_Char(face, code, &index)) {
        if (outlines.letters.size() + left_out == most_font_letters)
            refuse_font(fmt::format("the font has more than {} letters", most_font_letters),
                        "keep only the letters that you need");
        if (thread_time() > deadline) refuse_font("the font takes too long to decode");
        const auto [entry, is_new] = decoded.try_emplace(index);
        std::optional<GlyphOutline> glyph = is_new ? decode_glyph(face, index) : std::nullopt;
        if (glyph && is_within(*glyph, longest_glyph_reach * outlines.cap_units)) {
            entry->second = static_cast<int>(outlines.glyphs.size());
            outlines.glyphs.push_back(std::move(*glyph));
        }
        if (!entry->second || !outlines.letters.emplace(static_cast<char32_t>(code), *entry->second).second) ++left_out;
    }
    return left_out;
}

FT_Face open_face(const detail::FreeType& freetype, const std::string& bytes) {
    FT_Face face = nullptr;
    const FT_Error failure = FT_New_Memory_Face(freetype.library(), reinterpret_cast<const FT_Byte*>(bytes.data()),
                                                static_cast<FT_Long>(bytes.size()), 0, &face);
    if (failure != 0 || (!FT_IS_SCALABLE(face) && FT_Select_Size(face, 0) != 0))
        refuse_font("the font is damaged or cut short");
    // A BDF font that names no encoding has its letters under their ASCII codes.
    if (face->charmap == nullptr && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
    return face;
}

}  // namespace

bool Typeface::has(char32_t letter) const { return outlines_ && outlines_->letters.contains(letter); }

Result<Typeface> load_typeface(const std::filesystem::path& file) {
    return catching_within_limits(file, [&]() -> Result<Typeface> {
        Result<std::string> bytes = read_file(file, largest_font_file + 1);
        if (!bytes) return bytes.diagnostics();
        check_font_kind(*bytes);
        if (bytes->starts_with("STARTFONT")) *bytes += '\n';  // FreeType ignores a last line that has no end.
        charge(Cost::decoded, bytes->size());
        const detail::FreeType freetype{(std::size_t{16} << 20U) + 8 * bytes->size()};
        FT_FaceRec* const face = open_face(freetype, *bytes);

        Outlines outlines{.cap_units = measure_capitals(face)};
        // An OpenType letter is a program, and FreeType does not say how many steps it took, so only time can be
        // limited.
        const std::chrono::seconds allowed{5 + 2 * (bytes->size() >> 20U)};
        const std::size_t left_out = decode_letters(face, outlines, thread_time() + allowed);
        if (std::ranges::all_of(outlines.glyphs, [](const GlyphOutline& glyph) { return glyph.points.empty(); }))
            refuse_font("the font has no letters that can be drawn");
        for (char32_t digit = U'0'; digit <= U'9'; ++digit)
            if (const GlyphOutline* const glyph = outlines.find(digit))
                outlines.digit_advance = std::max(outlines.digit_advance, glyph->advance);
        outlines.shrink = measure_shrink(outlines);
        outlines.pixel_units = measure_pixel(outlines);

        Typeface typeface;
        typeface.outlines_ = std::make_shared<const Outlines>(std::move(outlines));
        std::vector<Diagnostic> warnings;
        if (left_out > 0)
            warnings.push_back(
                {.severity = Severity::warning,
                 .file = file,
                 .message =
                     fmt::format("{} of the font's letters cannot be used: damaged, huge or too intricate", left_out),
                 .remedy = "redraw them, or let the built-in font supply them"});
        return {std::move(typeface), std::move(warnings)};
    });
}

}  // namespace skewfall
