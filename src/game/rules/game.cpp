// The game's clock and keys. game_motion.cpp moves the piece, game_cycle.cpp goes from one piece to the next,
// game_clear.cpp clears rows, and game_garbage.cpp sends and raises garbage.

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include <game/rules/finesse.hpp>
#include <game/rules/game.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

namespace {

/// Enough for the busiest frame.
constexpr std::size_t usual_events = 128;

// The weights in `Game::work`. Raising one would put replays that verify now over the limit.
constexpr std::int64_t step_work = 4000;
constexpr std::int64_t event_work = 32;
constexpr std::int64_t usual_kicks = 16;

std::shared_ptr<const Mode> checked(Mode mode, const Handling& handling, const Setup& setup) {
    if (const auto fault = find_fault(handling)) throw std::invalid_argument{"Game: " + *fault};
    if (const auto fault = find_fault(mode)) throw std::invalid_argument{"Game: " + *fault};
    if (const auto fault = find_fault(setup.handicap, mode)) throw std::invalid_argument{"Game: " + *fault};
    if (setup.board && (setup.board->width() != mode.columns || setup.board->height() != mode.rows + mode.hidden_rows))
        throw std::invalid_argument{"Game: expected a board of the mode's size"};
    if (std::ranges::any_of(setup.queue, [&mode](FigureIndex figure) { return figure >= mode.figures.size(); }))
        throw std::invalid_argument{"Game: expected a queue of the mode's figures"};
    if (setup.held && *setup.held >= mode.figures.size())
        throw std::invalid_argument{"Game: expected a held piece of the mode's figures"};
    return std::make_shared<const Mode>(std::move(mode));
}

Handling shift_handling(const Mode& mode, const Handling& chosen) {
    return mode.handling ? Handling{.das = mode.handling->das, .arr = mode.handling->arr} : chosen;
}

int permille(Microseconds part, Microseconds whole) {
    return whole > 0us ? static_cast<int>(std::min(part, whole) * 1000 / whole) : 0;
}

int direction_of(Action shift) { return shift == Action::left ? -1 : 1; }

}  // namespace

Game::Game(Mode mode, Handling handling, Seed seed, Setup setup)
    : mode_{checked(std::move(mode), handling, setup)},
      handling_{handling},
      board_{setup.board ? std::move(*setup.board) : Board{*mode_}},
      queue_{*mode_, seed, std::move(setup.queue)},
      garbage_{seed},
      attack_percent_{setup.handicap.attack_percent},
      tally_{setup.tally.value_or(Tally{.level = mode_->start_level})},
      held_{setup.held},
      history_{mode_->undo, {board_, queue_, garbage_, tally_}},
      cascade_{*mode_},
      auto_shift_{shift_handling(*mode_, handling)} {
    events_.reserve(usual_events);
    for (const Figure& figure : mode_->figures)
        most_blocks_ = std::max<std::int64_t>(most_blocks_, std::ssize(figure.blocks));
    for (int row = std::max(garbage_owed(*mode_, board_, tally_), setup.handicap.garbage_rows); row > 0; --row) {
        const int hole = garbage_.next_hole(mode_->columns);
        board_.raise_garbage(hole, garbage_.next_special(*mode_, hole));
    }
    if (!mode_->specials.empty()) lit_.reserve(board_.index({0, board_.height()}));
    if (mode_->garbage_timer) timer_.due = timer_.interval = mode_->garbage_timer->interval;
    spawn_next();
    work_ = board_scans_ = 0;
}

void Game::advance_to(Milliseconds time) {
    while (time_ < time && !ending_) step_toward(time);
}

void Game::step_toward(Milliseconds time) {
    const Milliseconds start = time_;
    const Milliseconds stop = std::min(time, start + Milliseconds{std::max<std::int64_t>(step_work / most_blocks_, 1)});
    while (time_ < stop && !ending_) tick();
    count_work(time_ - start);
}

void Game::emit(const Event::What& what) {
    events_.push_back({time_, what});
    const auto* move = std::get_if<Moved>(&what);
    if (move == nullptr) ++board_scans_;
    else work_ += event_work + most_blocks_ * (3 + std::abs(move->to.position.x - move->from.position.x));
}

void Game::count_work(Milliseconds passed) {
    const std::int64_t width = board_.width();
    const std::int64_t scan = (width + most_blocks_) * (board_.solid_height() + 4) + width * board_.height() / 8;
    work_ += most_blocks_ * (usual_kicks + passed.count()) + std::exchange(board_scans_, 0) * (event_work + scan);
}

void Game::tick() {
    ++time_;
    if (time_ == timer_.due) receive_timed_garbage();
    const bool repeats = (active_ || !nes_quirks()) && auto_shift_.tick();
    if (active_) {
        if (hard_drop_guard_ > 0ms) --hard_drop_guard_;
        if (soft_drop_guard_ > 0ms) --soft_drop_guard_;
        active_->lock.tick();
        if (repeats) shift(auto_shift_.direction(), 1);
        fall();
        settle();
        lock_if_due();
    } else if (pause_left_ > 0ms) {
        if (--pause_left_ == 0ms) continue_clear();
    } else if (--entry_left_ <= 0ms) {
        spawn_next();
    }
    if (!ending_ && mode_->goal.time && time_ >= *mode_->goal.time) finish(Ending::goal_reached);
}

void Game::apply(Input input) {
    if (input.action > actions.back() || input.pressed == is_down(input.action)) return;
    down_[static_cast<std::size_t>(input.action)] = input.pressed;
    if (ending_) return;
    if (input.pressed) press(input.action);
    else if (is_shift(input.action)) auto_shift_.release(direction_of(input.action));
    else if (input.action == Action::soft_drop && active_) active_->unpaid_rows = 0;
    if (input.held > 0ms) auto_shift_.count_as_held(input.held);
    settle();
    lock_if_due();
    count_work(0ms);
}

void Game::release_all() {
    for (const Action action : release_order()) apply({action, false});
}

std::array<Action, actions.size()> Game::release_order() const {
    static_assert(actions[0] == Action::left && actions[1] == Action::right);
    // The inactive direction is released first, or it would resume for an instant.
    auto order = actions;
    if (auto_shift_.direction() < 0) std::swap(order[0], order[1]);
    return order;
}

void Game::press(Action action) {
    presses_ += finesse_cost(action);
    switch (action) {
        case Action::left:
        case Action::right:
            auto_shift_.press(direction_of(action));
            if (active_) shift(direction_of(action), 1);
            else early_.shift = true;
            break;
        case Action::soft_drop: start_soft_drop(); break;
        case Action::hard_drop: hard_drop(); break;
        case Action::turn_clockwise: turn(Turn::clockwise); break;
        case Action::turn_anticlockwise: turn(Turn::anticlockwise); break;
        case Action::turn_half: turn(Turn::half); break;
        case Action::hold: hold(); break;
        case Action::undo: undo(); break;
    }
}

Phase Game::phase() const {
    if (ending_) return Phase::over;
    if (active_) return Phase::falling;
    return pause_left_ > 0ms ? Phase::clearing : Phase::entering;
}

bool Game::in_danger() const {
    if (ending_ || mode_->top_out != TopOut::lose) return false;
    const int height = board_.stack_height() - static_cast<int>(clearing_rows().count());
    return height > mode_->rows - std::max(mode_->rows / 4, 1) && height > 0;
}

std::optional<Piece> Game::piece() const { return active_ ? std::optional{active_->piece} : std::nullopt; }

std::optional<Piece> Game::ghost() const {
    return active_ ? std::optional{dropped(board_, active_figure(), active_->piece)} : std::nullopt;
}

int Game::lock_permille() const {
    if (!active_) return 0;
    if (mode_->locking == Locking::delay) return permille(active_->lock.elapsed(), active_->lock.delay());
    return active_->lock.resting() ? permille(active_->fallen, row_time()) : 0;
}

int Game::fall_permille() const {
    return active_ && !active_->lock.resting() ? permille(active_->fallen, row_time()) : 0;
}

}  // namespace skewfall::rules
