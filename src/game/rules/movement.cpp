#include <algorithm>

#include <game/rules/movement.hpp>

namespace skewfall::rules {
namespace {

/// Whether the first blocked cell of `piece`, in reading order, is in its pivot's column.
bool is_blocked_in_centre(const Board& board, const Figure& figure, const Piece& piece) {
    std::optional<Point> first;
    for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
        const Point cell = cell_of(figure, piece, block);
        if (board.blocked(cell) && (!first || cell.y > first->y || (cell.y == first->y && cell.x < first->x)))
            first = cell;
    }
    return first && 2 * (first->x - piece.position.x) == figure.pivot.half_x;
}

Spin corner_spin(const Board& board, const Figure& figure, const Rotation& rotation) {
    if (!figure.spins) return Spin::none;
    const std::array<Point, 4> corners = corners_of(figure, rotation.piece);
    const auto blocked = [&board](Point corner) { return board.blocked(corner); };
    if (std::ranges::count_if(corners, blocked) < 3) return Spin::none;

    const auto front = static_cast<std::size_t>(rotation.piece.orientation);
    if (blocked(corners[front]) && blocked(corners[(front + 1) % corners.size()])) return Spin::full;
    return rotation.turn != Turn::half && rotation.kick == upgrading_kick ? Spin::full : Spin::mini;
}

}  // namespace

Piece spawned(const Mode& mode, FigureIndex figure) {
    const Figure& shape = mode.figures[figure];
    const Bounds box = bounds(shape);
    const int centred = (mode.columns - 1 - shape.pivot.half_x) >> 1;  // Rounds left, below zero too.
    const int x = std::clamp(centred + shape.spawn_shift.x, -box.low.x, mode.columns - 1 - box.high.x);
    return {.figure = figure, .position = {x, mode.rows - box.low.y + shape.spawn_shift.y}};
}

bool fits(const Board& board, const Figure& figure, const Piece& piece) {
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        if (board.blocked(cell_of(figure, piece, block))) return false;
    return true;
}

std::optional<Piece> moved(const Board& board, const Figure& figure, Piece piece, Point step) {
    piece.position = piece.position + step;
    return fits(board, figure, piece) ? std::optional{piece} : std::nullopt;
}

std::optional<Piece> entering(const Mode& mode, const Board& board, FigureIndex figure) {
    const Piece above = spawned(mode, figure);
    if (!fits(board, mode.figures[figure], above)) return std::nullopt;
    return moved(board, mode.figures[figure], above, {0, -1}).value_or(above);
}

Piece dropped(const Board& board, const Figure& figure, Piece piece) {
    piece.position.y -= std::max(lowest_row(figure, piece) - board.solid_height(), 0);
    while (const auto lower = moved(board, figure, piece, {0, -1})) piece = *lower;
    return piece;
}

std::optional<Rotation> turned(const Board& board, const Figure& figure, const Piece& piece, Turn turn) {
    const Piece in_place{piece.figure, piece.orientation + turn, piece.position};
    int kick = 0;
    for (const Point offset : figure.kicks.at(piece.orientation, turn)) {
        if (const auto kicked = moved(board, figure, in_place, offset)) return Rotation{*kicked, turn, kick};
        const bool lies_flat = piece.orientation == Orientation::spawn || piece.orientation == Orientation::reverse;
        if (kick == 0 && figure.centre_rule && lies_flat &&
            is_blocked_in_centre(board, figure, {piece.figure, in_place.orientation, piece.position + offset}))
            break;
        ++kick;
    }
    return std::nullopt;
}

std::array<Point, 4> corners_of(const Figure& figure, const Piece& piece) {
    const Pivot pivot = figure.pivot;
    const int reach = pivot.half_x % 2 == 0 ? 2 : 3;
    const auto corner = [&](int right, int up) {
        return piece.position + Point{(pivot.half_x + right * reach) / 2, (pivot.half_y + up * reach) / 2};
    };
    return {corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)};
}

Spin spin_of(const Board& board, const Figure& figure, const Rotation& rotation, Spin wedged) {
    const Spin spin = corner_spin(board, figure, rotation);
    if (spin != Spin::none || wedged == Spin::none) return spin;
    constexpr std::array<Point, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const auto is_open = [&](Point step) { return moved(board, figure, rotation.piece, step).has_value(); };
    return std::ranges::any_of(steps, is_open) ? Spin::none : wedged;
}

}  // namespace skewfall::rules
