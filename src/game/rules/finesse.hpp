#pragma once

// Finesse is placing each piece with the fewest presses.

#include <optional>

#include <game/rules/board.hpp>
#include <game/rules/input.hpp>

namespace skewfall::rules {

/// A shift, tapped or held, and a quarter turn count 1, and a half turn 2. The rest are free.
[[nodiscard]] int finesse_cost(Action action);

/// The fewest presses that take a figure from its spawn, in open air, to the columns and the shape of `piece`.
/// Nothing if none do.
[[nodiscard]] std::optional<int> fewest_presses(const Mode& mode, const Piece& piece);

/// How many of `presses` were wasted on a piece that is about to be put on `board`. None are under an overhang, where
/// it could not simply have been dropped.
[[nodiscard]] int finesse_faults(const Mode& mode, const Board& board, const Piece& piece, int presses);

}  // namespace skewfall::rules
