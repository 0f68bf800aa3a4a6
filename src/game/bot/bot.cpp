#include <algorithm>
#include <limits>
#include <utility>

#include <game/bot/bot.hpp>
#include <game/bot/playable.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

namespace {

/// Whether a piece falls the whole well within a millisecond, so that it can only be moved along the stack.
bool has_instant_gravity(const Game& game) {
    const Microseconds row = gravity_at(game.mode(), game.tally().level, game.time());
    return row > 0us && row * game.mode().rows <= 1ms && game.mode().locking == Locking::delay;
}

/// `wait`, or less, so that there is time to cross the board before the piece falls as far as the stack.
Milliseconds hurried(const Game& game, Milliseconds wait) {
    const Mode& mode = game.mode();
    const Microseconds row = gravity_at(mode, game.tally().level, game.time());
    if (row == 0us) return wait;
    if (has_instant_gravity(game))
        return std::min(wait, delay_at(mode.delays.lock, game.tally().level, mode.lock_delay) / mode.columns);
    const Piece piece = game.piece().value();
    const int air = std::max(lowest_row(mode.figures[piece.figure], piece) - game.board().solid_height(), 1);
    return std::min(wait, std::chrono::floor<Milliseconds>(row * air / (mode.columns + 4)));
}

}  // namespace

std::optional<Input> Bot::act(const Game& game, Advice advice) {
    if (game.ending()) {
        due_ = Milliseconds::max();
        return std::nullopt;
    }
    const std::optional<Input> input = decide(game, advice);
    due_ = game.time() + (input ? 0ms : 1ms);
    return input;
}

std::optional<Input> Bot::decide(const Game& game, Advice advice) {
    const bool same_piece = task_.pieces == game.tally().pieces;
    const std::optional<Piece> piece = game.piece();
    if (down_) {
        const bool falling = fall_to_ && same_piece && piece && piece->position.y > *fall_to_;
        if (falling && game.is_down(*down_) && (task_.lined_up || piece != game.ghost())) return std::nullopt;
        fall_to_.reset();
        return Input{std::exchange(down_, std::nullopt).value(), false};
    }
    if (!piece) return std::nullopt;
    if (!same_piece)
        task_ = {.pieces = game.tally().pieces,
                 .ready = game.time() + hurried(game, pace_.think),
                 .earliest_drop = game.time() + pace_.piece,
                 .presses_left = 2 * (game.board().width() + game.board().height())};
    if (game.time() < task_.ready || !advice) return std::nullopt;
    down_ = task_.lined_up ? drop(game) : steer(game, *advice);
    return down_ ? std::optional{Input{*down_, true}} : std::nullopt;
}

bool Bot::aim(const Game& game, std::span<const Choice> choices) {
    const std::optional<Choice> choice =
        choices.empty() ? std::nullopt : first_playable(game.mode(), situation_of(game), choices, moves_);
    const Plan plan = choice ? Plan{choice->target, choice->hold} : planner_.choose(game, moves_);
    task_.target = plan.target;
    task_.spin = choice ? std::optional{choice->spin} : std::nullopt;
    task_.route_done = false;
    return plan.hold;
}

/// Searches again for every press, since gravity moves the piece between presses.
std::optional<Action> Bot::steer(const Game& game, std::span<const Choice> choices) {
    const Piece piece = game.piece().value();
    const Figure& figure = game.mode().figures[piece.figure];
    task_.ready = game.time() + hurried(game, pace_.press);
    moves_.set_instant_gravity(has_instant_gravity(game));
    if (!task_.target && aim(game, choices)) return Action::hold;

    const bool turn_needed = task_.spin.value_or(Spin::none) != Spin::none && !task_.route_done;
    if (--task_.presses_left <= 0 ||
        (!turn_needed && same_cells(Outlines{figure}, game.ghost().value(), *task_.target))) {
        task_.lined_up = true;
        task_.ready = std::max(game.time() + pace_.settle, task_.earliest_drop);
        return std::nullopt;
    }
    const std::optional<Route> route = moves_.route(game.board(), figure, piece, *task_.target, task_.spin);
    if (!route) {
        task_.target.reset();
        return std::nullopt;
    }
    task_.route_done = route->size() == 1;
    if (route->front().move == Move::drop && game.mode().hard_drop && !game.mode().hard_drop_locks)
        return Action::hard_drop;
    const Action action = action_for(route->front().move);
    if (action == Action::soft_drop) fall_to_ = route->front().piece.position.y;
    return action;
}

std::optional<Action> Bot::drop(const Game& game) {
    task_.ready = game.time() + std::max(pace_.press, 1ms);  // To try again, if a guard ignores this press.
    if (game.mode().hard_drop && game.mode().hard_drop_locks) return Action::hard_drop;
    fall_to_ = std::numeric_limits<int>::min();  // Until the piece locks.
    return Action::soft_drop;
}

}  // namespace skewfall::rules
