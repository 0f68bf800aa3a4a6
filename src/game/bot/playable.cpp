#include <game/bot/playable.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::rules {
namespace {

std::optional<Piece> entering_on_hold(const Mode& mode, const Situation& situation) {
    if (!situation.held && situation.previews.empty()) return std::nullopt;
    return entering(mode, situation.board, situation.held ? *situation.held : situation.previews.front());
}

}  // namespace

std::optional<Choice> first_playable(const Mode& mode, const Situation& situation, std::span<const Choice> choices,
                                     MoveGenerator& moves) {
    for (const Choice& choice : choices) {
        const bool hold = choice.hold && situation.can_hold;
        const std::optional<Piece> from = hold ? entering_on_hold(mode, situation) : situation.piece;
        if (!from || from->figure != choice.target.figure) continue;
        const Figure& figure = mode.figures[from->figure];
        const Board& board = situation.board;
        if (!fits(board, figure, choice.target) || moved(board, figure, choice.target, {0, -1})) continue;
        for (const Spin spin : {choice.spin, Spin::full, Spin::mini})
            if (moves.route(board, figure, *from, choice.target, spin)) return Choice{hold, choice.target, spin};
    }
    return std::nullopt;
}

}  // namespace skewfall::rules
