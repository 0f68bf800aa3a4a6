#pragma once

#include <optional>

#include <game/rules/random.hpp>
#include <game/rules/tally.hpp>

namespace skewfall::rules {

/// Where the holes in garbage go. It has chance of its own, so a seed's holes and pieces do not depend on each other.
class Garbage {
public:
    explicit Garbage(Seed seed) : random_{Random{~seed}.next()} {}

    /// Never the column of the hole before. There must be two columns at least.
    int next_hole(int columns);

private:
    Random random_;
    std::optional<int> last_hole_;
};

/// How many rows must rise for the board to have the mode's share, or all that the goal still needs.
[[nodiscard]] int garbage_owed(const Mode& mode, const Board& board, const Tally& tally);

}  // namespace skewfall::rules
