#pragma once

#include <skewfall/geometry/light.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::game {

/// The sky and the light of the backdrop.
struct Daylight {
    Color sky;  ///< At the horizon.
    Color disc;
    glm::vec2 disc_place{0};  ///< Of the moon or the sun, in shares of the window, or of its top if it is tall.
    float stars = 1;          ///< Their opacity.
    Light light;
};

/// The hour moves on with each level, from the theme's own night through dawn and dusk, and then starts again.
[[nodiscard]] Daylight daylight_at(int level, const ThemeColors& colors);

}  // namespace skewfall::game
