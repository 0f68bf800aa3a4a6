#pragma once

#include <game/theme/theme.hpp>

// Animations for art that has none of its own, made from the first frame of its idle one.
namespace skewfall::game {

[[nodiscard]] SharedClip still_of(const SharedClip& idle);

/// A band of light crosses the block. Connected art brightens evenly, since a band would show its cells.
[[nodiscard]] ThemeClip shine_of(const ThemeClip& idle);

/// The block parts from any others, flashes white, and fades.
[[nodiscard]] ThemeClip clear_of(const ThemeClip& idle);

/// `idle`, with its `shine_of` and `clear_of`.
[[nodiscard]] Look look_from_idle(const ThemeClip& idle);

}  // namespace skewfall::game
