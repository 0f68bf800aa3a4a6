// How the piece in play moves.

#include <algorithm>

#include <game/rules/game.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

namespace {

/// What the soft-drop factor multiplies where there is no gravity.
constexpr Microseconds weightless_row_time = 1s;

}  // namespace

Microseconds Game::row_time() const {
    const Microseconds time = gravity_at(*mode_, tally_.level, time_);
    return time == 0us && soft_dropping() ? weightless_row_time : time;
}

/// The fall time that each tick adds: 1 ms, or more in a soft drop.
Microseconds Game::fall_per_tick() const {
    if (!soft_dropping()) return 1ms;
    if (!mode_->handling) return 1ms * std::max(handling_.soft_drop_factor, 1);
    return std::max<Microseconds>(1ms, row_time() * 1000 / mode_->handling->soft_drop.count());
}

bool Game::soft_dropping() const { return is_down(Action::soft_drop) && soft_drop_guard_ <= 0ms; }

void Game::place(const Piece& piece, Spin spin) {
    const Figure& figure = active_figure();
    const bool resting = !moved(board_, figure, piece, {0, -1});
    active_->piece = piece;
    active_->spin = spin;
    active_->lock.place(lowest_row(figure, piece), resting);
    active_->step_failed = false;
    if (resting && mode_->locking == Locking::delay) active_->fallen = 0us;
}

void Game::shift(int direction, int most_cells) {
    if (nes_quirks() && soft_dropping()) return;
    const Piece from = active_->piece;
    Piece to = from;
    for (int cell = 0; cell < most_cells; ++cell) {
        const auto next = moved(board_, active_figure(), to, {direction, 0});
        if (!next) break;
        to = *next;
    }
    if (to == from && nes_quirks()) auto_shift_.charge();
    if (to == from) return;
    active_->lock.use_reset();  // One for a whole slide, or a slide across a wide board would lock the piece.
    place(to, Spin::none);
    emit(Moved{from, to, Motion::shift});
}

void Game::turn(Turn turn) {
    if (!active_) {
        early_.turn = turn;
        return;
    }
    const Piece from = active_->piece;
    const auto rotation = turned(board_, active_figure(), from, turn);
    if (!rotation) return;
    active_->lock.use_reset();
    place(rotation->piece, spin_of(board_, active_figure(), *rotation, mode_->attack.wedged_spin));
    auto_shift_.cut();
    emit(Turned{from, rotation->piece, turn, rotation->kick, active_->spin});
}

void Game::start_soft_drop() {
    soft_drop_guard_ = 0ms;
    if (active_ && step_down(Motion::soft_drop)) active_->fallen = 0us;  // So that the briefest tap moves a row.
}

bool Game::step_down(Motion motion) {
    if (active_->lock.resting()) return false;
    const Piece from = active_->piece;
    place({from.figure, from.orientation, from.position + Point{0, -1}}, Spin::none);
    if (motion == Motion::soft_drop && mode_->scoring.soft_drop_until_lock) ++active_->unpaid_rows;
    else if (motion == Motion::soft_drop) tally_.score += mode_->scoring.soft_drop;
    emit(Moved{from, active_->piece, motion});
    slide();
    return true;
}

void Game::fall() {
    const Microseconds row = row_time();
    if (row == 0us || (active_->lock.resting() && mode_->locking == Locking::delay)) return;
    active_->fallen += fall_per_tick();
    while (active_->fallen >= row) {
        active_->fallen -= row;
        if (step_down(soft_dropping() ? Motion::soft_drop : Motion::gravity)) continue;
        active_->step_failed = true;
        active_->fallen = 0us;
    }
}

void Game::slide() {
    if (auto_shift_.sliding()) shift(auto_shift_.direction(), board_.width());
}

void Game::settle() {
    if (!active_) return;
    slide();
    if (mode_->handling || handling_.soft_drop_factor != Handling::instant || !soft_dropping()) return;
    while (step_down(Motion::soft_drop)) {
    }
}

}  // namespace skewfall::rules
