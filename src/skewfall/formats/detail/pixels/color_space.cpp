#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <skewfall/formats/detail/pixels/color_space.hpp>
#include <skewfall/formats/stored_colors.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

using IccProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using IccTransform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

/// What making a transform costs, and what each pixel costs in it, in `Cost::drawing`.
constexpr std::uint64_t transform_in_pixels = 50'000;
constexpr std::uint64_t conversion_in_pixels = 4;

/// Files state sRGB's gamma as anything from 0.45 to 0.5.
bool is_far_from_srgb(double gamma) { return gamma > 0 && std::abs(2.2 * gamma - 1) > 0.15; }

IccProfile profile_of_gamma(double gamma) {
    const std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)> curve{
        cmsBuildGamma(nullptr, std::clamp(1 / gamma, 0.01, 100.0)), cmsFreeToneCurve};
    IccProfile profile{cmsCreate_sRGBProfile(), cmsCloseProfile};
    if (!curve || !profile) throw std::bad_alloc{};
    for (const cmsTagSignature tag : {cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag})
        cmsWriteTag(profile.get(), tag, curve.get());
    return profile;
}

IccProfile profile_of(const ImageColors& colors) {
    if (colors.profile.empty()) return profile_of_gamma(colors.gamma);
    charge(Cost::drawing, 16 * colors.profile.size());  // For reading its tables.
    return {cmsOpenProfileFromMem(colors.profile.data(), static_cast<cmsUInt32Number>(colors.profile.size())),
            cmsCloseProfile};
}

bool is_all_grey(const Clip<Image>& clip) {
    return std::ranges::all_of(clip.frames, [](const Clip<Image>::Frame& frame) {
        return std::ranges::all_of(frame.payload.pixels(), [](Color at) { return at.r == at.g && at.g == at.b; });
    });
}

/// How Little CMS should read four channels, leaving out their width. Empty if the profile is not for such pixels.
std::optional<cmsUInt32Number> channel_layout(cmsHPROFILE profile, const DecodedImage& decoded) {
    const cmsUInt32Number space = cmsGetColorSpace(profile);  // A damaged profile gives a value outside the enum.
    if (decoded.colors.inks != (space == cmsSigCmykData)) return std::nullopt;
    if (space == cmsSigCmykData) return COLORSPACE_SH(PT_CMYK) | CHANNELS_SH(4) | FLAVOR_SH(1);
    if (space == cmsSigRgbData) return COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1);
    if (space == cmsSigGrayData && is_all_grey(decoded.clip))
        return COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3);
    return std::nullopt;
}

/// To sRGB, leaving the output's alpha alone. Null if the profile is damaged.
IccTransform transform_to_srgb(cmsHPROFILE profile, cmsUInt32Number format, std::size_t pixels) {
    // Little CMS is quicker once it has built tables, but that takes longer than a small picture does without them.
    constexpr std::size_t worth_tables = 1 << 16;
    charge(Cost::drawing, transform_in_pixels + conversion_in_pixels * pixels);
    const IccProfile srgb{cmsCreate_sRGBProfile(), cmsCloseProfile};
    // Its tables for 16 bits lose the dark tones of a linear picture, unless they have curves of their own.
    const cmsUInt32Number flags = pixels < worth_tables ? cmsFLAGS_NOOPTIMIZE : cmsFLAGS_CLUT_PRE_LINEARIZATION;
    return {cmsCreateTransform(profile, format, srgb.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, flags), cmsDeleteTransform};
}

void run_transform(const IccTransform& transform, const void* from, std::span<Color> to) {
    cmsDoTransform(transform.get(), from, to.data(), static_cast<cmsUInt32Number>(to.size()));
}

/// Editors embed many versions of sRGB's own profile. Converting from one would only add rounding errors, which would
/// break a colour key.
bool acts_as_srgb(cmsHPROFILE profile, cmsUInt32Number layout) {
    constexpr std::array<std::uint8_t, 5> levels{0, 24, 96, 176, 255};
    constexpr int tolerance = 4;
    const bool grey = T_CHANNELS(layout) == 1;
    std::vector<Color> samples;
    for (const std::uint8_t red : levels)
        for (const std::uint8_t green : levels)
            for (const std::uint8_t blue : levels) samples.push_back({red, grey ? red : green, grey ? red : blue});
    const IccTransform transform = transform_to_srgb(profile, layout | BYTES_SH(1), samples.size());
    if (!transform) return false;
    std::vector<Color> converted = samples;
    run_transform(transform, samples.data(), converted);
    return std::ranges::equal(samples, converted, [](Color one, Color other) {
        return std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)}) <= tolerance;
    });
}

/// False if the profile cannot be used.
bool convert_by_profile(DecodedImage& decoded, std::string_view bytes) {
    const IccProfile profile = profile_of(decoded.colors);
    const std::optional<cmsUInt32Number> layout = profile ? channel_layout(profile.get(), decoded) : std::nullopt;
    if (!layout) return false;
    if (!decoded.colors.inks && acts_as_srgb(profile.get(), *layout)) return true;

    const std::vector<DeepColor> deep = decode_deep_png(bytes);
    std::vector<Clip<Image>::Frame>& frames = decoded.clip.frames;
    const IccTransform transform = transform_to_srgb(profile.get(), *layout | BYTES_SH(deep.empty() ? 1U : 2U),
                                                     frames.size() * frames.front().payload.pixels().size());
    if (!transform) return false;
    for (Clip<Image>::Frame& frame : frames) {
        const std::span<Color> pixels = frame.payload.pixels();
        if (deep.empty()) run_transform(transform, pixels.data(), pixels);
        else run_transform(transform, deep.data(), pixels);
    }
    return true;
}

}  // namespace

void convert_to_srgb(DecodedImage& decoded, std::string_view bytes) {
    const ImageColors& colors = decoded.colors;
    const bool wanted = !StoredColors::wanted() && (!colors.profile.empty() || is_far_from_srgb(colors.gamma));
    const bool converted = wanted && convert_by_profile(decoded, bytes);
    if (wanted && !converted)
        decoded.warnings.push_back({.severity = Severity::warning,
                                    .message = "its colour profile cannot be used, so it is taken to be sRGB",
                                    .remedy = "convert it to sRGB, and export it again"});
    if (colors.inks)
        for (Color& at : decoded.clip.frames.front().payload.pixels())
            at = converted ? Color{at.r, at.g, at.b} : Color{at.r, at.g, at.b} * Color{at.a, at.a, at.a};
    decoded.converted = converted;
    decoded.colors = {};
}

}  // namespace skewfall::detail
