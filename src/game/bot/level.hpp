#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include <game/bot/strategy.hpp>

namespace skewfall::rules {

inline constexpr int best_level = 10;

enum class Technique : std::uint8_t {
    flat,   ///< Drops pieces straight down, keeps the stack flat, and takes any clear.
    quads,  ///< Drops pieces straight down, and builds for quads and combos.
    spins,  ///< Also tucks and spins.
};

/// How well and how fast the versus bot plays.
struct Level {
    Technique technique = Technique::spins;
    bool holds = true;
    int depth = 1;                 ///< The most pieces that it plans, with the one in play.
    int nodes = 0;                 ///< About how many positions it rates for a move.
    int slip_permille = 0;         ///< How often a piece lands a column away from where it was aimed.
    Milliseconds piece_time{500};  ///< About how long it takes over a piece in a real game.
    int care_percent = 100;        ///< With `Technique::flat`, how much it minds covering a cell.
};

/// `level` is from 1 to `best_level`.
[[nodiscard]] const Level& level_at(int level);

/// The bot of a level, for games of `mode`. It searches for the level's nodes, so the same situation gets the same
/// choices on every machine. With `think`, it searches for up to that long instead.
[[nodiscard]] std::unique_ptr<Strategy> make_strategy(const Mode& mode, int level,
                                                      std::optional<Milliseconds> think = {});

}  // namespace skewfall::rules
