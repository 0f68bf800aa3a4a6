#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <game/rules/attack.hpp>
#include <game/rules/tetrominoes.hpp>

namespace skewfall::cli {

/// One line of `sim`'s input, as it was written.
struct Puzzle {
    std::vector<std::string> field;    ///< Top row first.
    std::optional<std::string> queue;  ///< A fumen may give it instead.
    std::vector<std::string> actions;

    std::optional<std::string> fumen;  ///< In place of `field`.
    std::int64_t page = 0;

    std::optional<std::int64_t> solve;  ///< In place of `actions`: the most rows of a perfect clear to look for.
    bool hold = true;                   ///< Whether that may use hold.
};

struct Solution {
    struct Lock {
        std::string piece;
        int lines = 0;
        std::string_view spin;
        std::optional<int> attack;  ///< With `SimRules::attack`.
    };

    std::vector<std::string> field;
    std::vector<Lock> locks;
    std::optional<std::string_view> game_over;  ///< Why some of the actions could not be played.
    std::optional<std::string> fumen;           ///< Of `field`, unless it is too high for one.
    std::optional<bool> solved;                 ///< If the puzzle asked for a perfect clear.
    std::vector<std::string> actions;           ///< Those that were found for it.
};

/// What the command line chose.
struct SimRules {
    rules::RotationSystem rotation = rules::RotationSystem::srs;
    std::optional<rules::AttackTable> attack;
};

/// A line that cannot be played.
struct BadPuzzle : std::runtime_error {
    BadPuzzle(const std::string& problem, std::string how) : std::runtime_error{problem}, remedy{std::move(how)} {}

    std::string remedy;
};

/// Presses the puzzle's keys in a game where no time passes. Throws BadPuzzle.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const SimRules& chosen);

}  // namespace skewfall::cli
