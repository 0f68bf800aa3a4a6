#include <algorithm>
#include <numeric>
#include <utility>

#include <game/bot/move_generator.hpp>
#include <game/bot/playable.hpp>
#include <game/practice/guide.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::game {
namespace {

/// Locks `piece`, and returns the rows that this removes.
rules::RowSet lock_on(rules::Board& board, const rules::Mode& mode, const rules::Piece& piece) {
    board.put(mode.figures[piece.figure], piece);
    const rules::RowSet full = board.full_rows();
    board.remove(full);
    return full;
}

/// Nothing while the cells are not in the figure's shape.
std::optional<rules::Piece> piece_covering(const rules::Mode& mode, const GuidePiece& target) {
    for (const rules::Orientation orientation : rules::orientations) {
        rules::Piece piece{.figure = target.figure, .orientation = orientation};
        piece.position = target.cells.front() - guide_piece(mode, piece).cells.front();
        if (guide_piece(mode, piece) == target) return piece;
    }
    return std::nullopt;
}

class GuidePlanner {
public:
    GuidePlanner(const rules::Mode& mode, std::optional<rules::FigureIndex> last)
        : mode_{&mode}, last_{last}, routes_{mode} {}

    bool build(const rules::Board& board, const Guide& guide, std::span<const rules::FigureIndex> queue,
               std::optional<rules::FigureIndex> held, bool can_hold) {
        if (guide.empty()) return true;
        if (queue.empty()) return held && play(*held, board, guide, queue, std::nullopt);
        if (play(queue[0], board, guide, queue.subspan(1), held)) return true;
        if (!can_hold) return false;
        if (held) return play(*held, board, guide, queue.subspan(1), queue[0]);
        return queue.size() > 1 && play(queue[1], board, guide, queue.subspan(2), queue[0]);
    }

    std::vector<rules::Piece> moves;

private:
    bool play(rules::FigureIndex figure, const rules::Board& board, const Guide& guide,
              std::span<const rules::FigureIndex> queue, std::optional<rules::FigureIndex> held) {
        if (figure == last_ && guide.size() > 1) return false;
        const auto target = std::ranges::find(guide, figure, &GuidePiece::figure);
        const std::optional<rules::Piece> piece =
            target == guide.end() ? std::nullopt : piece_covering(*mode_, *target);
        if (!piece || !can_lock(board, *piece)) return false;
        rules::Board after = board;
        lock_on(after, *mode_, *piece);
        moves.push_back(*piece);
        if (build(after, guide_after(*mode_, board, guide, *piece).value_or(Guide{}), queue, held, mode_->hold))
            return true;
        moves.pop_back();
        return false;
    }

    bool can_lock(const rules::Board& board, const rules::Piece& piece) {
        const rules::Figure& figure = mode_->figures[piece.figure];
        const std::optional<rules::Piece> from = rules::entering(*mode_, board, piece.figure);
        return from && fits(board, figure, piece) && !moved(board, figure, piece, {0, -1}) &&
               routes_.route(board, figure, *from, piece, std::nullopt);
    }

    const rules::Mode* mode_;
    std::optional<rules::FigureIndex> last_;
    rules::MoveGenerator routes_;
};

}  // namespace

GuidePiece guide_piece(const rules::Mode& mode, const rules::Piece& piece) {
    const rules::Figure& figure = mode.figures[piece.figure];
    GuidePiece shown{.figure = piece.figure};
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        shown.cells.push_back(cell_of(figure, piece, block));
    std::ranges::sort(shown.cells, {}, [](rules::Point cell) { return std::pair{cell.y, cell.x}; });
    return shown;
}

Guide guide_for(const rules::Mode& mode, rules::Board board, std::span<const rules::Piece> moves) {
    std::vector<int> first_rows(static_cast<std::size_t>(board.height()));  // Where each row was at the start.
    std::iota(first_rows.begin(), first_rows.end(), 0);
    Guide guide;
    for (const rules::Piece& move : moves) {
        for (rules::Point& cell : guide.emplace_back(guide_piece(mode, move)).cells)
            cell.y = first_rows[static_cast<std::size_t>(cell.y)];
        const rules::RowSet gone = lock_on(board, mode, move);
        for (int y = board.height() - 1; y >= 0; --y) {
            if (!gone[static_cast<std::size_t>(y)]) continue;
            first_rows.push_back(first_rows.back() + 1);
            first_rows.erase(first_rows.begin() + y);
        }
    }
    return guide;
}

std::optional<Guide> guide_after(const rules::Mode& mode, rules::Board board, Guide guide, const rules::Piece& piece) {
    if (std::erase(guide, guide_piece(mode, piece)) == 0) return std::nullopt;
    const rules::RowSet gone = lock_on(board, mode, piece);
    for (GuidePiece& left : guide)
        for (rules::Point& cell : left.cells)
            cell.y -= static_cast<int>((gone << (gone.size() - static_cast<std::size_t>(cell.y))).count());
    return guide;
}

std::optional<std::vector<rules::Piece>> plan_guide(const rules::Mode& mode, const PracticePosition& position,
                                                    const Guide& guide, std::optional<rules::FigureIndex> last,
                                                    bool can_hold) {
    GuidePlanner planner{mode, last};
    if (!planner.build(position.board, guide, position.queue, position.held, can_hold && mode.hold))
        return std::nullopt;
    return std::move(planner.moves);
}

}  // namespace skewfall::game
