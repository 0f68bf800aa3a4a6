#pragma once

#include <cstdint>

#include <rules/event.hpp>

namespace skewfall::rules {

/// A game's counters.
struct Tally {
    std::int64_t score = 0;
    int level = 1;
    int lines = 0;
    int pieces = 0;             ///< Locked so far.
    int streak = 0;             ///< How many of the latest locks in a row cleared lines.
    bool back_to_back = false;  ///< Whether the next difficult clear earns the bonus.

    bool operator==(const Tally&) const = default;
};

/// Counts a piece that has just been put on `board`, whose full rows are still there, and returns what it earned.
Locked count_lock(Tally& tally, const Mode& mode, const Board& board, const Piece& piece, Spin spin);

}  // namespace skewfall::rules
