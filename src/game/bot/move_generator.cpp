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

std::optional<Piece> after_move(const Board& board, const Figure& figure, const Piece& piece, Move move, int open_air) {
    const auto after_turn = [&](Turn turn) {
        const std::optional<Rotation> rotation = turned(board, figure, piece, turn);
        return rotation ? std::optional{rotation->piece} : std::nullopt;
    };
    switch (move) {
        case Move::clockwise: return after_turn(Turn::clockwise);
        case Move::anticlockwise: return after_turn(Turn::anticlockwise);
        case Move::half: return after_turn(Turn::half);
        case Move::left: return moved(board, figure, piece, {-1, 0});
        case Move::right: return moved(board, figure, piece, {1, 0});
        case Move::down: return moved(board, figure, piece, {0, std::min(open_air - piece.position.y, -1)});
        case Move::drop: break;
    }
    return dropped(board, figure, piece);
}

Point low_corner(const Outlines& outlines, const Piece& piece) {
    return piece.position + outlines[piece.orientation].bounds.low;
}

}  // namespace

MoveGenerator::MoveGenerator(const Mode& mode) : columns_{static_cast<std::size_t>(mode.columns)} {
    const int height = mode.rows + mode.hidden_rows;
    visits_.resize(columns_ * static_cast<std::size_t>(height) * orientations.size());
    nodes_.reserve(most_nodes + all_moves.size());
    placements_.reserve(nodes_.capacity());
}

std::span<const Piece> MoveGenerator::placements(const Board& board, const Figure& figure, const Piece& from) {
    const Outlines outlines{figure};
    search(board, figure, outlines, from, std::nullopt);
    placements_.clear();
    ++visit_;
    for (const auto& [piece, first] : nodes_)
        if (!moved(board, figure, piece, {0, -1}) &&
            visit(outlines[piece.orientation].twin, low_corner(outlines, piece)))
            placements_.push_back(piece);
    return placements_;
}

std::optional<Move> MoveGenerator::first_move(const Board& board, const Figure& figure, const Piece& from,
                                              const Piece& target) {
    const Outlines outlines{figure};
    search(board, figure, outlines, from, target);
    return same_cells(outlines, nodes_.back().piece, target) ? nodes_.back().first : std::nullopt;
}

void MoveGenerator::search(const Board& board, const Figure& figure, const Outlines& outlines, const Piece& from,
                           const std::optional<Piece>& target) {
    const int open_air = open_air_row(board, outlines);
    const std::size_t limit = std::clamp<std::size_t>(most_nodes * 4 / figure.blocks.size(), 2, most_nodes);
    ++visit_;
    visit(from.orientation, low_corner(outlines, from));
    nodes_.assign(1, {from});
    for (std::size_t index = 0; index < nodes_.size() && nodes_.size() < limit; ++index) {
        const Node node = nodes_[index];
        for (const Move move : all_moves) {
            const std::optional<Piece> next = after_move(board, figure, node.piece, move, open_air);
            if (!next || !visit(next->orientation, low_corner(outlines, *next))) continue;
            nodes_.push_back({*next, node.first.value_or(move)});
            if (target && same_cells(outlines, *next, *target)) return;
        }
    }
}

bool MoveGenerator::visit(Orientation orientation, Point corner) {
    const std::size_t cell = static_cast<std::size_t>(corner.y) * columns_ + static_cast<std::size_t>(corner.x);
    return std::exchange(visits_[cell * orientations.size() + static_cast<std::size_t>(orientation)], visit_) != visit_;
}

}  // namespace skewfall::rules
