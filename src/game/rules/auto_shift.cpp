#include <algorithm>

#include <game/rules/auto_shift.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

void AutoShift::press(int direction) {
    key(direction) = {.down = true};
    direction_ = direction;
    until_repeat_ = 0ms;
}

void AutoShift::release(int direction) {
    key(direction) = {};
    if (direction != direction_) return;
    direction_ = key(-direction).down ? -direction : 0;
    until_repeat_ = key(-direction).charge >= das_ ? arr_ : 0ms;
}

void AutoShift::count_as_held(Milliseconds held) {
    if (direction_ == 0) return;
    Key& active = key(direction_);
    active.charge = std::max(active.charge, std::min(held, das_ - 1ms));
    until_repeat_ = arr_;
}

void AutoShift::charge() {
    count_as_held(das_);
    until_repeat_ = 0ms;
}

bool AutoShift::tick() {
    if (cut_left_ > 0ms) --cut_left_;
    if (direction_ == 0) return false;
    if (Key& active = key(direction_); active.charge < das_) ++active.charge;
    if (until_repeat_ > 0ms) --until_repeat_;
    if (arr_ == 0ms || until_repeat_ > 0ms || !repeating()) return false;
    until_repeat_ = arr_;
    return true;
}

bool AutoShift::repeating() const {
    return direction_ != 0 && cut_left_ <= 0ms && (direction_ < 0 ? left_ : right_).charge >= das_;
}

}  // namespace skewfall::rules
