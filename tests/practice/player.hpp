#pragma once

#include <algorithm>
#include <thread>

#include <game/bot/move_generator.hpp>
#include <game/practice/drill_run.hpp>

#include "support/catch.hpp"

namespace skewfall::test {

/// `board` is a FreeBoard or a DrillRun.
void tap_on(auto& board, rules::Action action) {
    board.apply({action, true});
    board.apply({action, false});
}

/// Presses the keys that put the piece in play, or else the one from hold, on the cells of `target`.
void play_onto(auto& board, const rules::Game& game, const game::GuidePiece& target) {
    if (game.piece()->figure != target.figure) tap_on(board, rules::Action::hold);
    REQUIRE(game.piece()->figure == target.figure);
    const rules::Figure& figure = game.mode().figures[target.figure];
    rules::MoveGenerator moves{game.mode()};
    const auto places = moves.placements(game.board(), figure, *game.piece());
    const auto place = std::ranges::find(
        places, target, [&game](const rules::Piece& piece) { return game::guide_piece(game.mode(), piece); });
    REQUIRE(place != places.end());
    const rules::Piece piece = *place;
    const rules::Route route = moves.route(game.board(), figure, *game.piece(), piece, std::nullopt).value();
    for (const rules::RouteStep& step : route) {
        tap_on(board, action_for(step.move));
        while (game.piece()->position.y > step.piece.position.y) tap_on(board, rules::Action::soft_drop);
    }
    tap_on(board, rules::Action::hard_drop);
    board.run_for(game.mode().clear_pause);
}

inline game::FreeBoard board_dealt(std::string_view queue) {
    const rules::Mode mode = game::practice_mode();
    return {mode, {}, 1, game::with_queue({.board = rules::Board{mode}}, queue, mode).value()};
}

}  // namespace skewfall::test
