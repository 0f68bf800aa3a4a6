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

/// Above the stack by this many rows, the most that a standard kick goes down, one row is as good as another.
constexpr int kick_reach = 2;

/// One figure's moves on one board.
class Mover {
public:
    Mover(const Board& board, const Figure& figure, const Outlines& outlines) : board_{board}, figure_{figure} {
        int lowest = outlines[Orientation::spawn].bounds.low.y;
        for (const Orientation orientation : orientations)
            lowest = std::min(lowest, outlines[orientation].bounds.low.y);
        open_air_ = board.solid_height() + kick_reach - lowest;
    }

    [[nodiscard]] std::optional<Piece> after(Piece piece, Move move) const {
        switch (move) {
            case Move::clockwise: return after_turn(piece, Turn::clockwise);
            case Move::anticlockwise: return after_turn(piece, Turn::anticlockwise);
            case Move::half: return after_turn(piece, Turn::half);
            case Move::left: return moved(board_, figure_, piece, {-1, 0});
            case Move::right: return moved(board_, figure_, piece, {1, 0});
            case Move::down: return moved(board_, figure_, piece, {0, std::min(open_air_ - piece.position.y, -1)});
            case Move::drop: break;
        }
        return dropped(board_, figure_, piece);
    }

private:
    [[nodiscard]] std::optional<Piece> after_turn(const Piece& piece, Turn turn) const {
        const std::optional<Rotation> rotation = turned(board_, figure_, piece, turn);
        return rotation ? std::optional{rotation->piece} : std::nullopt;
    }

    const Board& board_;
    const Figure& figure_;
    int open_air_ = 0;  ///< The lowest position at which the piece is clear of the stack however it turns.
};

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
    const Mover mover{board, figure, outlines};
    const std::size_t limit = std::clamp<std::size_t>(most_nodes * 4 / figure.blocks.size(), 2, most_nodes);
    ++visit_;
    visit(from.orientation, low_corner(outlines, from));
    nodes_.assign(1, {from});
    for (std::size_t index = 0; index < nodes_.size() && nodes_.size() < limit; ++index) {
        const Node node = nodes_[index];
        for (const Move move : all_moves) {
            const std::optional<Piece> next = mover.after(node.piece, move);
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
