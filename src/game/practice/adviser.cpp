#include <utility>

#include <game/bot/beam/shape.hpp>
#include <game/bot/level.hpp>
#include <game/bot/perfect_clear.hpp>
#include <game/bot/playable.hpp>
#include <game/practice/adviser.hpp>

namespace skewfall::game {
namespace {

Adviser::Answer best_move(const rules::Mode& mode, const rules::Situation& situation, const std::stop_token& stop) {
    const std::vector<rules::Choice> choices = rules::make_strategy(mode, rules::best_level)->choose(situation, stop);
    rules::MoveGenerator routes{mode};
    const std::optional<rules::Choice> choice = first_playable(mode, situation, choices, routes);
    return {choice ? Guide{guide_piece(mode, choice->target)} : Guide{}};
}

Adviser::Answer perfect_clear(const rules::Mode& mode, const rules::ClearPuzzle& puzzle, const std::stop_token& stop) {
    const rules::ClearAnswer answer = find_perfect_clear(mode, puzzle, stop);
    std::vector<rules::Piece> moves;
    moves.reserve(answer.moves.size());
    for (const rules::Choice& choice : answer.moves) moves.push_back(choice.target);
    return {guide_for(mode, puzzle.board, moves), answer.kind == rules::ClearAnswer::Kind::gave_up};
}

}  // namespace

bool can_find_perfect_clears(const rules::Mode& mode) { return rules::beam::can_search(mode) && !has_chains(mode); }

void Adviser::follow(const FreeBoard& board, Advice advice, int rows) {
    if (advice == advice_ && board.changes() == changes_) {
        if (thinking() && search_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
            answer_ = search_.get();
        return;
    }
    std::exchange(stop_, {}).request_stop();
    search_ = {};
    answer_ = {};
    advice_ = advice;
    changes_ = board.changes();
    const rules::Game& game = board.game();
    if (advice == Advice::none || !game.piece()) return;
    if (advice == Advice::move) {
        search_ = std::async(std::launch::async, best_move, board.mode(), situation_of(game), stop_.get_token());
        return;
    }
    PracticePosition now = board.position();
    rules::ClearPuzzle puzzle{std::move(now.board), std::move(now.queue), now.held, !game.can_hold(), rows};
    search_ = std::async(std::launch::async, perfect_clear, board.mode(), std::move(puzzle), stop_.get_token());
}

}  // namespace skewfall::game
