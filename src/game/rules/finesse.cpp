#include <algorithm>
#include <array>
#include <bitset>

#include <game/rules/finesse.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::rules {
namespace {

/// A piece in open air, where only the walls matter.
struct Stance {
    Orientation orientation;
    int column;  ///< Of its leftmost block.
    int presses;
};

/// The piece's column after the first kick that fits between the walls.
std::optional<int> column_after(const Figure& figure, const Outlines& outlines, int columns, const Stance& from,
                                Turn turn) {
    const Bounds& box = outlines[from.orientation + turn].bounds;
    for (const Point kick : figure.kicks.at(from.orientation, turn)) {
        const int column = from.column - outlines[from.orientation].bounds.low.x + box.low.x + kick.x;
        if (column >= 0 && column + box.width() <= columns) return column;
    }
    return std::nullopt;
}

bool is_overhung(const Board& board, const Figure& figure, const Piece& piece) {
    const int top = board.solid_height();
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        for (Point cell = cell_of(figure, piece, block); cell.y < top; ++cell.y)
            if (board.blocked(cell)) return true;
    return false;
}

}  // namespace

int finesse_cost(Action action) {
    using enum Action;
    if (action == turn_half) return 2;
    return action == left || action == right || action == turn_clockwise || action == turn_anticlockwise ? 1 : 0;
}

std::optional<int> fewest_presses(const Mode& mode, const Piece& piece) {
    const Figure& figure = mode.figures[piece.figure];
    const Outlines outlines{figure};
    const auto column_of = [&outlines](const Piece& each) {
        return each.position.x + outlines[each.orientation].bounds.low.x;
    };

    // A breadth-first search, in fixed arrays so that locking a piece allocates nothing.
    constexpr std::size_t most_stances = orientations.size() * max_board_side;
    std::array<Stance, most_stances> queue{};
    std::bitset<most_stances> seen;
    std::size_t queued = 0;
    const auto add = [&](const Stance& stance) {
        const auto index = static_cast<std::size_t>(stance.column) * orientations.size() +
                           static_cast<std::size_t>(stance.orientation);
        if (!seen[index]) queue[queued++] = stance;
        seen.set(index);
    };
    add({Orientation::spawn, column_of(spawned(mode, piece.figure)), 0});
    for (std::size_t next = 0; next < queued; ++next) {
        const Stance from = queue[next];
        const Outline& outline = outlines[from.orientation];
        if (outline.twin == outlines[piece.orientation].twin && from.column == column_of(piece)) return from.presses;

        const int last = mode.columns - outline.bounds.width();
        for (const int column : {from.column - 1, from.column + 1, 0, last})
            add({from.orientation, std::clamp(column, 0, last), from.presses + 1});
        for (const Turn turn : {Turn::clockwise, Turn::anticlockwise})
            if (const auto column = column_after(figure, outlines, mode.columns, from, turn))
                add({from.orientation + turn, *column, from.presses + 1});
    }
    return std::nullopt;
}

int finesse_faults(const Mode& mode, const Board& board, const Piece& piece, int presses) {
    if (presses == 0 || is_overhung(board, mode.figures[piece.figure], piece)) return 0;
    return std::max(presses - fewest_presses(mode, piece).value_or(presses), 0);
}

}  // namespace skewfall::rules
