#pragma once

#include <optional>

#include <game/rules/random.hpp>
#include <game/rules/tally.hpp>

namespace skewfall::rules {

/// Chooses the holes in garbage rows. It has its own generator, so a seed's holes and pieces are independent.
class Garbage {
public:
    explicit Garbage(Seed seed) : random_{Random{~seed}.next()}, specials_{Random{seed + 2}.next()} {}

    /// Never the same column twice in a row. `columns` must be at least 2.
    int next_hole(int columns);
    /// The same column may come again.
    int any_hole(int columns) { return static_cast<int>(random_.below(static_cast<std::uint64_t>(columns))); }
    bool chance(int percent) { return percent > 0 && static_cast<int>(random_.below(100)) < percent; }

    /// The special of a new row that has this `hole`. It changes no hole that follows.
    RowSpecial next_special(const Mode& mode, int hole);

private:
    Random random_;
    Random specials_;
    std::optional<int> last_hole_;
};

/// How many rows must rise to restore `Mode::garbage_rows`, limited to what the goal still needs.
[[nodiscard]] int garbage_owed(const Mode& mode, const Board& board, const Tally& tally);

}  // namespace skewfall::rules
