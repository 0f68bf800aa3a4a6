// From one piece to the next: spawning, holding, locking and clearing.

#include <utility>

#include <rules/game.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

void Game::spawn_next() {
    const Early early = std::exchange(early_, {});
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
    if (!fits(board_, shape, above)) {
        finish(Ending::block_out);
        return;
    }
    const Piece piece = moved(board_, shape, above, {0, -1}).value_or(above);
    active_ = Active{.piece = piece, .lock = {*mode_, lowest_row(shape, piece)}};
    place(piece, Spin::none);
    auto_shift_.cut();
    emit(Spawned{piece});
}

void Game::hold() {
    if (!active_) early_.hold = true;
    else if (can_hold()) spawn(swap_with_hold(active_->piece.figure));
}

FigureIndex Game::swap_with_hold(FigureIndex figure) {
    const FigureIndex incoming = held_ ? *held_ : queue_.take();
    held_ = figure;
    hold_used_ = true;
    emit(Held{figure});
    return incoming;
}

void Game::hard_drop() {
    if (!active_ || hard_drop_guard_ > 0ms) return;
    const Piece from = active_->piece;
    const Piece to = dropped(board_, active_figure(), from);
    if (to != from) place(to, Spin::none);
    tally_.score += std::int64_t{mode_->scoring.hard_drop} * (from.position.y - to.position.y);
    emit(HardDropped{from, to});
    lock();
}

void Game::lock_if_due() {
    if (!active_ || !active_->lock.due()) return;
    hard_drop_guard_ = soft_drop_guard_ = handling_.drop_guard;
    lock();
}

void Game::lock() {
    const Piece piece = active_->piece;
    const Figure& figure = active_figure();
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        board_.set(cell_of(figure, piece, block), {piece.figure, static_cast<std::uint16_t>(block)});
    const Locked locked = count_lock(tally_, *mode_, board_, piece, active_->spin);
    active_.reset();
    emit(locked);
    if (locked.clear.lines > 0) emit(RowsCleared{board_.full_rows(), locked.clear, locked.points});

    if (mode_->goal.lines && tally_.lines >= *mode_->goal.lines) finish(Ending::goal_reached);
    else if (lowest_row(figure, piece) >= mode_->rows) finish(Ending::lock_out);
    else if (locked.clear.lines > 0) start_clear();
    else spawn_next();
}

void Game::start_clear() {
    const int level = mode_->start_level + (mode_->lines_per_level > 0 ? tally_.lines / mode_->lines_per_level : 0);
    if (std::exchange(tally_.level, level) != level) emit(LevelUp{level});
    pause_left_ = mode_->clear_pause;
    if (pause_left_ == 0ms) end_clear();
}

void Game::end_clear() {
    collapse();
    spawn_next();
}

void Game::collapse() {
    const RowSet rows = board_.full_rows();
    if (rows.none()) return;
    board_.remove(rows);
    emit(RowsCollapsed{rows});
}

void Game::finish(Ending ending) {
    collapse();
    active_.reset();
    ending_ = ending;
    emit(GameOver{ending});
}

}  // namespace skewfall::rules
