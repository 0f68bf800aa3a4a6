#pragma once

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
    std::vector<std::string> field;  ///< Top row first.
    std::string queue;
    std::vector<std::string> actions;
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
