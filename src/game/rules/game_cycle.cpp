// From one piece to the next: spawning, holding, locking and undoing.

#include <algorithm>
#include <utility>

#include <game/rules/finesse.hpp>
#include <game/rules/game.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

void Game::spawn_next() {
    raise_garbage();
    if (ending_) return;
    if (Position* saved = history_.push()) {
        saved->board = board_;
        saved->queue = queue_;
        saved->garbage = garbage_;
        saved->tally = tally_;
        saved->held = held_;
        saved->held_specials = held_specials_;
    }
    deal();
}

void Game::deal() {
    const Early early = nes_quirks() ? Early{} : std::exchange(early_, {});
    hold_used_ = false;
    const Dealt next = take_next();
    spawn(early.hold && can_hold() ? swap_with_hold(next) : next);
    if (!active_) return;
    if (early.turn) turn(*early.turn);
    else if (mode_->held_turns) turn_by_held_keys();
    if (early.shift && auto_shift_.direction() != 0) shift(auto_shift_.direction(), 1);
    settle();
}

Game::Dealt Game::take_next() {
    const PieceSpecials specials = queue_.specials(*mode_, 0);
    return {queue_.take(), specials};
}

void Game::spawn(Dealt dealt) {
    const Figure& shape = mode_->figures[dealt.figure];
    if (!entering(*mode_, board_, dealt.figure)) top_out(Ending::block_out);  // This may empty the board instead.
    if (ending_) return;
    const Piece piece = entering(*mode_, board_, dealt.figure).value_or(spawned(*mode_, dealt.figure));
    active_ =
        Active{.piece = piece, .specials = dealt.specials, .lock = {*mode_, lowest_row(shape, piece), tally_.level}};
    place(piece, Spin::none);
    auto_shift_.cut();
    if (!mode_->delays.das.empty()) auto_shift_.set_das(delay_at(mode_->delays.das, tally_.level, {}));
    if (nes_quirks() || mode_->soft_drop_locks) soft_drop_guard_ = Milliseconds::max();  // Until it is pressed again.
    emit(Spawned{piece});
}

void Game::hold() {
    if (!active_) early_.hold = true;
    if (!active_ || !can_hold()) return;
    presses_ = 0;
    spawn(swap_with_hold({active_->piece.figure, active_->specials}));
    if (time_ == 0ms) turn_by_held_keys();
}

void Game::turn_by_held_keys() {
    if (is_down(Action::turn_clockwise)) turn(Turn::clockwise);
    if (is_down(Action::turn_anticlockwise)) turn(Turn::anticlockwise);
    if (is_down(Action::turn_half)) turn(Turn::half);
}

Game::Dealt Game::swap_with_hold(Dealt dealt) {
    const Dealt incoming = held_ ? Dealt{*held_, held_specials_} : take_next();
    held_ = dealt.figure;
    held_specials_ = dealt.specials;
    hold_used_ = true;
    emit(Held{dealt.figure});
    return incoming;
}

void Game::hard_drop() {
    if (!active_ || !mode_->hard_drop || hard_drop_guard_ > 0ms) return;
    const Piece from = active_->piece;
    const Piece to = dropped(board_, active_figure(), from);
    if (to != from) place(to, Spin::none);
    tally_.score += std::int64_t{mode_->scoring.hard_drop} * (from.position.y - to.position.y);
    if (mode_->hard_drop_locks) {
        emit(HardDropped{from, to});
        lock();
    } else if (to != from) {
        emit(Moved{from, to, Motion::soft_drop});
    }
}

void Game::lock_if_due() {
    if (active_ && mode_->soft_drop_locks && soft_dropping() && active_->lock.resting()) {
        lock();
        return;
    }
    if (!active_ || !(mode_->locking == Locking::step ? active_->step_failed : active_->lock.due())) return;
    hard_drop_guard_ = soft_drop_guard_ = handling_.drop_guard;
    lock();
}

void Game::lock() {
    const Piece piece = active_->piece;
    const Figure& figure = active_figure();
    const int faults = finesse_faults(*mode_, board_, piece, std::exchange(presses_, 0));
    const PieceSpecials specials = active_->specials;
    board_.put(figure, piece, specials);
    chain_ = {};
    tally_.score += std::int64_t{mode_->scoring.soft_drop} * active_->unpaid_rows;
    const RowsCleared cleared = count_clear(tally_, *mode_, board_, active_->spin);
    ++tally_.pieces;
    tally_.finesse_faults += faults;
    active_.reset();
    emit(Locked{piece, cleared.clear, cleared.points, faults, specials});
    const bool clears = cleared.clear.lines > 0;
    if (clears) {
        emit(cleared);
        attack(cleared);
    }

    const int row = lowest_row(figure, piece);
    // A chain plays out before it wins the game.
    if (reached_goal() && (!has_chains(*mode_) || row >= mode_->rows)) finish(Ending::goal_reached);
    else if (row >= mode_->rows) top_out(Ending::lock_out);
    if (ending_) return;
    entry_left_ = mode_->entry_delay[std::min(static_cast<std::size_t>(row), mode_->entry_delay.size() - 1)];
    entry_left_ = delay_at(mode_->delays.entry, tally_.level, entry_left_);
    if (clears) start_clear();
    else if (entry_left_ == 0ms) spawn_next();
}

bool Game::reached_goal() const {
    const auto& [lines, time, garbage, specials] = mode_->goal;
    return (lines && tally_.lines >= *lines) || (garbage && tally_.garbage >= *garbage) ||
           (specials && tally_.specials >= *specials);
}

void Game::top_out(Ending ending) {
    if (mode_->top_out == TopOut::lose) {
        finish(ending);
        return;
    }
    collapse();
    board_.clear();
    emit(Wiped{});
}

void Game::undo() {
    if (!can_undo()) return;
    if (active_) history_.pop();
    const Position& saved = history_.latest();
    board_ = saved.board;
    queue_ = saved.queue;
    garbage_ = saved.garbage;
    tally_ = saved.tally;
    held_ = saved.held;
    held_specials_ = saved.held_specials;
    chain_ = {};
    active_.reset();
    pause_left_ = entry_left_ = 0ms;
    early_ = {};
    presses_ = 0;
    emit(Undone{});
    deal();
}

void Game::resign() {
    if (!ending_) finish(Ending::resigned);
}

void Game::finish(Ending ending) {
    collapse();
    active_.reset();
    ending_ = ending;
    emit(GameOver{ending});
}

}  // namespace skewfall::rules
