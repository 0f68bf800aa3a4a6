#include <algorithm>
#include <array>
#include <utility>

#include <game/bot/bot.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

namespace {

Action action_for(Move move) {
    using enum Action;
    constexpr std::array by_move{turn_clockwise, turn_anticlockwise, turn_half, left, right, soft_drop, soft_drop};
    return by_move[static_cast<std::size_t>(move)];
}

/// `wait`, or less, so that there is time to cross the board before the piece falls as far as the stack.
Milliseconds hurried(const Game& game, Milliseconds wait) {
    const Mode& mode = game.mode();
    const Microseconds row = gravity_at(mode, game.tally().level);
    if (row == 0us) return wait;
    const Piece piece = game.piece().value();
    const int air = std::max(lowest_row(mode.figures[piece.figure], piece) - game.board().solid_height(), 1);
    return std::min(wait, std::chrono::floor<Milliseconds>(row * air / (mode.columns + 4)));
}

}  // namespace

std::optional<Input> Bot::act(const Game& game) {
    if (game.ending()) {
        due_ = Milliseconds::max();
        return std::nullopt;
    }
    const std::optional<Input> input = decide(game);
    due_ = game.time() + (input ? 0ms : 1ms);
    return input;
}

std::optional<Input> Bot::decide(const Game& game) {
    const bool same_piece = task_.pieces == game.tally().pieces;
    if (down_) {
        if (holding_ && same_piece && game.is_down(*down_) && (task_.lined_up || game.piece() != game.ghost()))
            return std::nullopt;
        holding_ = false;
        return Input{std::exchange(down_, std::nullopt).value(), false};
    }
    if (!game.piece()) return std::nullopt;
    if (!same_piece)
        task_ = {.pieces = game.tally().pieces,
                 .ready = game.time() + hurried(game, pace_.think),
                 .presses_left = 2 * (game.board().width() + game.board().height())};
    if (game.time() < task_.ready) return std::nullopt;
    down_ = task_.lined_up ? drop(game) : steer(game);
    return down_ ? std::optional{Input{*down_, true}} : std::nullopt;
}

/// Searches again for every press, since gravity moves the piece between presses.
std::optional<Action> Bot::steer(const Game& game) {
    const Piece piece = game.piece().value();
    const Figure& figure = game.mode().figures[piece.figure];
    task_.ready = game.time() + hurried(game, pace_.press);
    if (!task_.target) {
        const Plan plan = planner_.choose(game, moves_);
        task_.target = plan.target;
        if (plan.hold) return Action::hold;
    }
    if (--task_.presses_left <= 0 || same_cells(Outlines{figure}, game.ghost().value(), *task_.target)) {
        task_.lined_up = true;
        task_.ready = game.time() + pace_.settle;
        return std::nullopt;
    }
    const std::optional<Move> move = moves_.first_move(game.board(), figure, piece, *task_.target);
    if (!move) {
        task_.target.reset();
        return std::nullopt;
    }
    holding_ = move == Move::drop;
    return action_for(*move);
}

std::optional<Action> Bot::drop(const Game& game) {
    task_.ready = game.time() + std::max(pace_.press, 1ms);  // To try again, if a guard ignores this press.
    holding_ = !game.mode().hard_drop;
    return holding_ ? Action::soft_drop : Action::hard_drop;
}

}  // namespace skewfall::rules
