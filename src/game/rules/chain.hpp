#pragma once

// What a chain does to a board. A view that follows a game's events calls the same functions as the game.

#include <cstdint>
#include <span>
#include <vector>

#include <game/rules/event.hpp>

namespace skewfall::rules {

/// Spends the special of `fired`, lights the specials in its blast and erases the other blocks there. The blocks of
/// the `full` rows stay, as plain ones. Calls `hit(point, cell)` before it lights or erases a cell.
void set_off(Board& board, const Mode& mode, const SpecialFired& fired, const RowSet& full, const auto& hit) {
    Cell spent = board.at(fired.cell);
    spent.special = 0;
    spent.lit = false;
    board.set(fired.cell, spent);
    fired.blast.for_each_offset([&](Point offset) {
        const Point point = fired.cell + offset;
        if (!board.contains(point) || full[static_cast<std::size_t>(point.y)]) return;
        const Cell cell = board.at(point);
        if (!cell.filled() || cell.lit) return;
        hit(point, cell);
        if (cell.special != 0) board.light(point);
        else board.erase(point);
    });
    if (mode.special(fired.kind).loosens) board.loosen();
}

/// Lets groups of joined blocks fall. It allocates only when it is made.
class Cascade {
public:
    explicit Cascade(const Mode& mode);

    /// Moves down by one row every block that nothing holds up: neither the floor, a wall, nor a resting block that is
    /// under it or joined to it. Returns their new cells, lowest first, which last until the next call.
    /// `has_chains` must be true of the mode.
    std::span<const Point> fall(Board& board);

private:
    void find_resting(const Board& board);

    std::vector<bool> resting_;  ///< By cell.
    std::vector<Point> cells_;   ///< Room for every cell: first a stack of those to visit, and then the result.
};

}  // namespace skewfall::rules
