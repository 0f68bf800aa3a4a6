#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include <game/bot/strategy.hpp>

namespace skewfall::rules {

struct ClearPuzzle {
    Board board;
    std::vector<FigureIndex> queue;  ///< From the piece in play. Once it is used up, the held piece can be played.
    std::optional<FigureIndex> held;
    bool hold_spent = false;  ///< For the first piece.
    int rows = 4;             ///< The most that may be cleared.
};

struct ClearAnswer {
    enum class Kind : std::uint8_t { solved, impossible, gave_up };

    Kind kind = Kind::impossible;
    std::vector<Choice> moves;  ///< Each is on the board as the moves before it leave it. Their spins are not set.
};

/// The positions that `find_perfect_clear` tries before it gives up.
inline constexpr std::int64_t most_clear_positions = 4'000'000;

/// Finds placements that leave the board empty, in as few rows as possible. Each piece starts from where it spawns,
/// and uses the mode's kicks and hold. The mode must be one that `can_search`, and each figure's blocks must be joined
/// by their sides.
[[nodiscard]] ClearAnswer find_perfect_clear(const Mode& mode, const ClearPuzzle& puzzle,
                                             const std::stop_token& stop = {});

}  // namespace skewfall::rules
