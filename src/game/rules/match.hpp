#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <game/rules/round.hpp>

namespace skewfall::rules {

/// All that a match depends on, but for the players' steps.
struct MatchSetup {
    Mode mode;
    std::vector<Entrant> entrants;
    Seed seed = 0;
    Delivery delivery = Delivery::at_once;

    bool operator==(const MatchSetup&) const = default;
};

/// Why a match cannot be played; nothing if it can. Its fields may hold any values at all.
[[nodiscard]] std::optional<std::string> find_fault(const MatchSetup& setup);

/// One player's totals, over the rounds that have been counted.
struct Totals {
    int wins = 0;
    bool resigned = false;
    Milliseconds time{0};  ///< While still in a round.
    std::int64_t pieces = 0;
    std::int64_t lines = 0;
    std::int64_t attack = 0;
    std::int64_t sent = 0;
    std::int64_t received = 0;
    int best_combo = 0;
    int best_chain = 0;

    bool operator==(const Totals&) const = default;
};

/// Where a match stands between rounds.
struct Standing {
    int rounds = 0;               ///< Counted so far, with the draws.
    std::vector<Totals> players;  ///< By board.
    bool over = false;            ///< A player has won enough rounds, or fewer than two have not resigned.
    std::optional<std::size_t> winner;

    bool operator==(const Standing&) const = default;
};

[[nodiscard]] Standing first_standing(const MatchSetup& setup);

/// The round that follows `standing`, with its own pieces. The boards of players who have resigned are already out.
[[nodiscard]] Round next_round(const MatchSetup& setup, const Standing& standing);

/// Adds a round to `standing`. No board may have been played on past the verdict, as `Round::advance_to` ensures. A
/// round with no verdict adds to the totals, and gives no win.
void count_round(Standing& standing, const MatchSetup& setup, const Round& round);

/// A checksum of a game's state, the same on every machine, with which two that play it can tell that they agree.
[[nodiscard]] std::uint64_t hash_of(const Game& game);

}  // namespace skewfall::rules
