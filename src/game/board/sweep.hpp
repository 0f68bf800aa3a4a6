#pragma once

#include <game/modes/mode_file.hpp>

namespace skewfall::game {

/// How the blocks of a full row take turns at their clear animation.
struct Sweep {
    Milliseconds step{0};  ///< From one column's start to the next's.
    double speed = 1;      ///< Of the animation.
    Milliseconds each{0};  ///< How long it then takes.
};

/// The sweep of an animation that takes `clip_time`. If the mode pauses, the last column is done when the pause is.
[[nodiscard]] Sweep fit_sweep(const GameFile& file, Milliseconds clip_time);

}  // namespace skewfall::game
