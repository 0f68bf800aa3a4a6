#include <game/rules/lock_timer.hpp>

namespace skewfall::rules {

void LockTimer::use_reset() {
    if (!touched_down_ || resets_left() == 0) return;
    ++resets_used_;
    elapsed_ = {};
}

void LockTimer::place(int row, bool resting) {
    if (row < lowest_row_) {
        lowest_row_ = row;
        resets_used_ = 0;
        elapsed_ = {};
    }
    resting_ = resting;
    touched_down_ = touched_down_ || resting;
}

void LockTimer::tick() {
    if (resting_) ++elapsed_;
}

bool LockTimer::due() const { return resting_ && (elapsed_ >= delay_ || (resets_ > 0 && resets_left() == 0)); }

}  // namespace skewfall::rules
