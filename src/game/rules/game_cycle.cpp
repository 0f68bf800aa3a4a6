// From one piece to the next: spawning, holding, locking, clearing and undoing.

#include <algorithm>
#include <utility>

#include <game/rules/finesse.hpp>
#include <game/rules/game.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

namespace {

bool reached_goal(const Goal& goal, const Tally& tally) {
    return (goal.lines && tally.lines >= *goal.lines) || (goal.garbage && tally.garbage >= *goal.garbage);
}

}  // namespace

void Game::spawn_next() {
    raise_garbage();
    if (ending_) return;
    if (Position* saved = history_.push()) {
        saved->board = board_;
        saved->queue = queue_;
        saved->garbage = garbage_;
        saved->tally = tally_;
        saved->held = held_;
    }
    deal();
}

void Game::deal() {
    const Early early = nes_quirks() ? Early{} : std::exchange(early_, {});
    hold_used_ = false;
    const FigureIndex next = queue_.take();
    spawn(early.hold && can_hold() ? swap_with_hold(next) : next);
    if (!active_) return;
    if (early.turn) turn(*early.turn);
    if (early.shift && auto_shift_.direction() != 0) shift(auto_shift_.direction(), 1);
    settle();
}

void Game::spawn(FigureIndex figure) {
    const Figure& shape = mode_->figures[figure];
    const Piece above = spawned(*mode_, figure);
    if (!fits(board_, shape, above)) top_out(Ending::block_out);
    if (ending_) return;
    const Piece piece = moved(board_, shape, above, {0, -1}).value_or(above);
    active_ = Active{.piece = piece, .lock = {*mode_, lowest_row(shape, piece)}};
    place(piece, Spin::none);
    auto_shift_.cut();
    if (nes_quirks()) soft_drop_guard_ = Milliseconds::max();  // Until it is pressed again.
    emit(Spawned{piece});
}

void Game::hold() {
    if (!active_) early_.hold = true;
    if (!active_ || !can_hold()) return;
    presses_ = 0;
    spawn(swap_with_hold(active_->piece.figure));
    if (time_ > 0ms) return;
    if (is_down(Action::turn_clockwise)) turn(Turn::clockwise);
    if (is_down(Action::turn_anticlockwise)) turn(Turn::anticlockwise);
    if (is_down(Action::turn_half)) turn(Turn::half);
}

FigureIndex Game::swap_with_hold(FigureIndex figure) {
    const FigureIndex incoming = held_ ? *held_ : queue_.take();
    held_ = figure;
    hold_used_ = true;
    emit(Held{figure});
    return incoming;
}

void Game::hard_drop() {
    if (!active_ || !mode_->hard_drop || hard_drop_guard_ > 0ms) return;
    const Piece from = active_->piece;
    const Piece to = dropped(board_, active_figure(), from);
    if (to != from) place(to, Spin::none);
    tally_.score += std::int64_t{mode_->scoring.hard_drop} * (from.position.y - to.position.y);
    emit(HardDropped{from, to});
    lock();
}

void Game::lock_if_due() {
    if (!active_ || !(mode_->locking == Locking::step ? active_->step_failed : active_->lock.due())) return;
    hard_drop_guard_ = soft_drop_guard_ = handling_.drop_guard;
    lock();
}

void Game::lock() {
    const Piece piece = active_->piece;
    const Figure& figure = active_figure();
    const int faults = finesse_faults(*mode_, board_, piece, std::exchange(presses_, 0));
    board_.put(figure, piece);
    tally_.score += std::int64_t{mode_->scoring.soft_drop} * active_->unpaid_rows;
    const RowsCleared cleared = count_clear(tally_, *mode_, board_, active_->spin);
    ++tally_.pieces;
    tally_.finesse_faults += faults;
    active_.reset();
    emit(Locked{piece, cleared.clear, cleared.points, faults});
    const bool clears = cleared.clear.lines > 0;
    if (clears) {
        emit(cleared);
        attack(cleared);
    }

    const int row = lowest_row(figure, piece);
    if (reached_goal(mode_->goal, tally_)) finish(Ending::goal_reached);
    else if (row >= mode_->rows) top_out(Ending::lock_out);
    if (ending_) return;
    entry_left_ = mode_->entry_delay[std::min(static_cast<std::size_t>(row), mode_->entry_delay.size() - 1)];
    if (clears) start_clear();
    else if (entry_left_ == 0ms) spawn_next();
}

void Game::start_clear() {
    const int level = level_after(*mode_, tally_.lines);
    if (std::exchange(tally_.level, level) != level) emit(LevelUp{level});
    pause_left_ = mode_->clear_pause;
    if (pause_left_ == 0ms) end_clear();
}

void Game::end_clear() {
    collapse();
    if (board_.full_rows().none()) {
        if (entry_left_ == 0ms) spawn_next();
        return;
    }
    // In a shaped well, blocks that came down can complete a row with those that a wall held up.
    const RowsCleared cleared = count_clear(tally_, *mode_, board_, Spin::none);
    emit(cleared);
    attack(cleared);
    if (reached_goal(mode_->goal, tally_)) finish(Ending::goal_reached);
    else start_clear();
}

void Game::collapse() {
    const RowSet rows = board_.full_rows();
    if (rows.none()) return;
    board_.remove(rows);
    emit(RowsCollapsed{rows});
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
