#pragma once

#include <game/modes/mode_file.hpp>

namespace skewfall::game {

/// The timing of the clear animation across a full row.
struct Sweep {
    Milliseconds step{0};  ///< From one column's start to the next's.
    double speed = 1;      ///< Of the animation.
    Milliseconds each{0};  ///< The animation's duration at that speed.
};

/// The sweep of an animation that takes `clip_time`. If the mode pauses, the last column is done when the pause is.
[[nodiscard]] Sweep fit_sweep(const GameFile& file, Milliseconds clip_time);

/// How long a blast takes to spread to the cell at `offset` from its special. It reaches every cell by the next link of
/// the chain, and well within the pause.
[[nodiscard]] Milliseconds blast_delay(const rules::Mode& mode, rules::Blast blast, rules::Point offset);

}  // namespace skewfall::game
