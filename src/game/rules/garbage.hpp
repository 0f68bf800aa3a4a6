#pragma once

#include <optional>

#include <game/rules/random.hpp>
#include <game/rules/tally.hpp>

namespace skewfall::rules {

/// Chooses the holes in garbage rows. It has its own generator, so a seed's holes and pieces are independent.
class Garbage {
public:
    explicit Garbage(Seed seed) : random_{Random{~seed}.next()} {}

    /// Never the same column twice in a row. `columns` must be at least 2.
    int next_hole(int columns);

private:
    Random random_;
    std::optional<int> last_hole_;
};

/// How many rows must rise to restore `Mode::garbage_rows`, limited to what the goal still needs.
[[nodiscard]] int garbage_owed(const Mode& mode, const Board& board, const Tally& tally);

}  // namespace skewfall::rules
