#pragma once

#include <skewfall/core/image.hpp>

namespace skewfall::game {

/// The average properties of an image.
struct ColorSummary {
    Color mean;          ///< Weighted by alpha; opaque.
    float coverage = 0;  ///< The mean alpha, from 0 to 1.
    float chroma = 0;    ///< How far its pixels are from grey, from 0 to 1.
    float contrast = 0;  ///< The standard deviation of their brightness, from 0 to 0.5.
};

/// From a sample of the pixels, if there are many. `rect` must be in the image.
[[nodiscard]] ColorSummary color_summary_of(const Image& image, TexelRect rect);
[[nodiscard]] ColorSummary color_summary_of(const Image& image);

/// From 0 to 255. Pure blue weighs more than in luma, so that it is not mistaken for black.
[[nodiscard]] int brightness_of(Color color);

/// From black to pure red is 1.
[[nodiscard]] float color_distance(Color first, Color second);

/// The frames of an animation are seldom further apart in their mean colours.
inline constexpr float smooth_step = 0.15f;

/// The angle between two hues, from 0 to 180 degrees. Grey has no hue, and is 180 from everything.
[[nodiscard]] float hue_distance(Color first, Color second);

}  // namespace skewfall::game
