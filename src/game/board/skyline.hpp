#pragma once

#include <game/theme/theme.hpp>

namespace skewfall::game {

/// How many blocks the city stretches to each side of x = 0.
inline constexpr int skyline_reach = 96;

inline constexpr Cabinet skyline_projection{.depth_scale = 0.35355339f, .shade_x = 0.74f, .shade_y = 1.45f};

/// Rows of towers, low in the middle where the board stands, whose windows light up and go dark.
/// All are opaque unit blocks at whole coordinates, which cost the least to draw.
[[nodiscard]] Scene build_skyline(const ThemeColors& colors);

}  // namespace skewfall::game
