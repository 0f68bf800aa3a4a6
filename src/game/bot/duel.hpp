#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include <game/bot/strategy.hpp>

namespace skewfall::rules {

/// The rules of Versus with `attack`, but with no gravity, no overtime and no locking by time.
[[nodiscard]] Mode duel_mode(const AttackTable& attack);

struct DuelOptions {
    Seed seed = 1;
    int most_pieces = 1000;  ///< For each side. A game that reaches it is a draw.
    /// Whether the sides think at the same time, on two threads. Otherwise one that thinks between calls gains time.
    bool think_together = false;
};

struct DuelSide {
    int pieces = 0;
    std::int64_t attack = 0;             ///< Lines, before cancelling.
    std::optional<std::string> forfeit;  ///< Why it could not play on.
};

struct DuelResult {
    std::optional<std::size_t> winner;  ///< None for a draw.
    std::array<DuelSide, 2> sides;
};

/// One game of a `duel_mode` between two strategies, in which only their choices count. In each turn both choose, half
/// a second of the game passes, and both press their keys in the same millisecond.
[[nodiscard]] DuelResult play_duel(const Mode& mode, Strategy& first, Strategy& second, const DuelOptions& options);

}  // namespace skewfall::rules
