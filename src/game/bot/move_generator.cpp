#include <algorithm>
#include <array>
#include <utility>

#include <game/bot/move_generator.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::rules {
namespace {

constexpr std::array all_moves{Move::clockwise, Move::anticlockwise, Move::half, Move::left,
                               Move::right,     Move::drop,          Move::down};

/// A search visits at most this many positions, and fewer for a figure of more than four blocks.
constexpr std::size_t most_nodes = 4096;

/// The most rows that a standard kick goes down. This far above the stack, all rows are equivalent.
constexpr int kick_reach = 2;

/// The lowest position at which a piece is clear of the stack however it turns.
int open_air_row(const Board& board, const Outlines& outlines) {
    const auto bottom = [&outlines](Orientation orientation) { return outlines[orientation].bounds.low.y; };
    return board.solid_height() + kick_reach - bottom(std::ranges::min(orientations, {}, bottom));
}

/// A `Rotation` whose kick is this stands for a move that is not a turn.
constexpr int not_turned = -1;

std::optional<Rotation> after_move(const Board& board, const Figure& figure, const Piece& piece, Move move,
                                   int open_air) {
    const auto after_step = [&](Point step) {
        const std::optional<Piece> next = moved(board, figure, piece, step);
        return next ? std::optional{Rotation{.piece = *next, .kick = not_turned}} : std::nullopt;
    };
    switch (move) {
        case Move::clockwise: return turned(board, figure, piece, Turn::clockwise);
        case Move::anticlockwise: return turned(board, figure, piece, Turn::anticlockwise);
        case Move::half: return turned(board, figure, piece, Turn::half);
        case Move::left: return after_step({-1, 0});
        case Move::right: return after_step({1, 0});
        case Move::down: return after_step({0, std::min(open_air - piece.position.y, -1)});
        case Move::drop: break;
    }
    return Rotation{.piece = dropped(board, figure, piece), .kick = not_turned};
}

Point low_corner(const Outlines& outlines, const Piece& piece) {
    return piece.position + outlines[piece.orientation].bounds.low;
}

}  // namespace

Action action_for(Move move) {
    using enum Action;
    constexpr std::array by_move{turn_clockwise, turn_anticlockwise, turn_half, left, right, soft_drop, soft_drop};
    return by_move[static_cast<std::size_t>(move)];
}

MoveGenerator::MoveGenerator(const Mode& mode)
    : columns_{static_cast<std::size_t>(mode.columns)}, wedged_spin_{mode.attack.wedged_spin} {
    const int height = mode.rows + mode.hidden_rows;
    visits_.resize(columns_ * static_cast<std::size_t>(height) * orientations.size());
    nodes_.reserve(most_nodes + all_moves.size());
    placements_.reserve(nodes_.capacity());
    route_.reserve(nodes_.capacity());
}

bool MoveGenerator::search(const Board& board, const Figure& figure, const Outlines& outlines, const Piece& from,
                           const auto& is_goal) {
    const int open_air = open_air_row(board, outlines);
    const std::size_t limit = std::clamp<std::size_t>(most_nodes * 4 / figure.blocks.size(), 2, most_nodes);
    ++visit_;
    visit(from.orientation, low_corner(outlines, from));
    nodes_.assign(1, {.step = {.piece = from}});
    for (std::size_t index = 0; index < nodes_.size() && nodes_.size() < limit; ++index) {
        const Piece piece = nodes_[index].step.piece;
        for (const Move move : all_moves) {
            std::optional<Rotation> next = after_move(board, figure, piece, move, open_air);
            if (next && instant_gravity_) next->piece = dropped(board, figure, next->piece);
            if (!next || next->piece == piece) continue;
            // A place that was visited can still be the goal, since its spin depends on the move into it.
            const bool found = is_goal(*next);
            if (found || visit(next->piece.orientation, low_corner(outlines, next->piece)))
                nodes_.push_back({{move, next->piece}, index});
            if (found) return true;
        }
    }
    return false;
}

std::span<const Piece> MoveGenerator::placements(const Board& board, const Figure& figure, const Piece& from) {
    const Outlines outlines{figure};
    search(board, figure, outlines, from, [](const Rotation&) { return false; });
    placements_.clear();
    ++visit_;
    for (const Node& node : nodes_) {
        const Piece& piece = node.step.piece;
        if (!moved(board, figure, piece, {0, -1}) &&
            visit(outlines[piece.orientation].twin, low_corner(outlines, piece)))
            placements_.push_back(piece);
    }
    return placements_;
}

std::optional<Route> MoveGenerator::route(const Board& board, const Figure& figure, const Piece& from,
                                          const Piece& target, std::optional<Spin> spin) {
    const Outlines outlines{figure};
    const auto is_goal = [&](const Rotation& last) {
        if (!same_cells(outlines, last.piece, target)) return false;
        return !spin || spin == (last.kick == not_turned ? Spin::none : spin_of(board, figure, last, wedged_spin_));
    };
    route_.clear();
    if (is_goal({.piece = from, .kick = not_turned})) return route_;
    if (!search(board, figure, outlines, from, is_goal)) return std::nullopt;
    for (std::size_t index = nodes_.size() - 1; index != 0; index = nodes_[index].parent)
        route_.push_back(nodes_[index].step);
    std::ranges::reverse(route_);
    return route_;
}

bool MoveGenerator::visit(Orientation orientation, Point corner) {
    const std::size_t cell = static_cast<std::size_t>(corner.y) * columns_ + static_cast<std::size_t>(corner.x);
    return std::exchange(visits_[cell * orientations.size() + static_cast<std::size_t>(orientation)], visit_) != visit_;
}

}  // namespace skewfall::rules
