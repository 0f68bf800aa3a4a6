#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <skewfall/geometry/light.hpp>
#include <skewfall/geometry/projection.hpp>

namespace skewfall::detail {

/// The light of one pass: all of a Light, or one sample's part of it.
struct Lighting {
    glm::vec3 sun;
    glm::vec3 in_sun;  ///< These two multiply a colour. For one of many samples they may be beyond 0 to 1.
    glm::vec3 in_shadow;
    float occlusion;
    float on_walls = 1;  ///< Multiplies the shades of upright faces.
    float white = 1;     ///< The most that a colour is brightened to.

    [[nodiscard]] bool casts_shadows() const { return in_sun != in_shadow; }
};

/// With fewer samples there is no light from the sky, since the shadows of its single directions would show.
inline constexpr int fewest_for_sky = 32;

/// Multiples of an irrational `step` fill 0 to 1 evenly.
[[nodiscard]] inline double evenly(int index, double step) { return glm::fract(0.5 + index * step); }

/// Whether the samples of a picture have different lights.
[[nodiscard]] bool light_varies(const Light& light, int count);

/// The light of one of `count` samples: from a part of the sun's disc, or from a part of the sky. Over all the samples,
/// a face in the open has the colour that it has with one.
[[nodiscard]] Lighting lighting_of(const Light& light, UpAxis up, int sample = 0, int count = 1);

}  // namespace skewfall::detail
