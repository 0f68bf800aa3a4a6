#pragma once

/// The z of each flat layer of a playfield. The fronts of blocks are at 0, and every effect but the flash of a lock is
/// behind them and the ghost, so that it cannot hide either.
namespace skewfall::game::depths {

inline constexpr float ghost = -0.01f;
inline constexpr float ghost_fill = -0.012f;
inline constexpr float trail = -0.014f;
inline constexpr float fire = -0.016f;  ///< And up to 0.01 behind that.
inline constexpr float danger = -0.03f;
inline constexpr float grid = -0.035f;
inline constexpr float hole_shade = -0.04f;
inline constexpr float fading_row = -0.06f;
inline constexpr float debris = -0.6f;  ///< Far enough that no corner of a tumbling cube reaches the layers above.

}  // namespace skewfall::game::depths
