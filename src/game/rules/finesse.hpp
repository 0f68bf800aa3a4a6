#pragma once

// Finesse is placing each piece with the fewest presses.

#include <optional>

#include <game/rules/board.hpp>
#include <game/rules/input.hpp>

namespace skewfall::rules {

/// A shift (tapped or held) or a quarter turn costs 1, and a half turn 2. Other actions are free.
[[nodiscard]] int finesse_cost(Action action);

/// The fewest presses from spawn to the columns and shape of `piece` on an empty board, if it can be reached.
[[nodiscard]] std::optional<int> fewest_presses(const Mode& mode, const Piece& piece);

/// How many of `presses` were wasted on a piece that is about to lock. Always 0 under an overhang.
[[nodiscard]] int finesse_faults(const Mode& mode, const Board& board, const Piece& piece, int presses);

}  // namespace skewfall::rules
