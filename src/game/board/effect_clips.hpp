#pragma once

#include <game/theme/theme.hpp>

namespace skewfall::game {

/// The clips that are made from a theme's colours and its walls.
struct EffectClips {
    ClipId flash;    ///< White, fading to nothing.
    ClipId streak;   ///< The same, and fainter towards its top.
    ClipId glow;     ///< The danger colour, fainter towards the bottom. It pulses, from its brightest.
    ClipId glitter;  ///< The accent, twinkling.

    ClipId wall;
    ClipId wall_alarm;  ///< Pulses in step with `glow`.
    ClipId wall_flash;  ///< Lights up in the accent and fades back.
    ClipId wall_lost;   ///< Flares, and goes dark.
};

[[nodiscard]] EffectClips add_effect_clips(Art& art, const Theme& theme);

/// Holds a pulsing clip almost still at its brightest, for reduced motion.
inline constexpr Playback held_still{.speed = slowest_speed};

}  // namespace skewfall::game
