#pragma once

#include <game/rules/input.hpp>

namespace skewfall::rules {

/// The left and right keys: which one is active, and when it repeats. A direction is -1 for left and 1 for right.
class AutoShift {
public:
    explicit AutoShift(const Handling& handling) : das_{handling.das}, arr_{handling.arr}, cut_{handling.das_cut} {}

    /// The later press wins. When that key is released, the other direction resumes with the DAS charge that it had.
    void press(int direction);
    void release(int direction);

    /// Counts the active key as having been down for `held`. Its next repeat is at least one ARR from now.
    void count_as_held(Milliseconds held);
    /// Completes the active key's DAS, so that it repeats in the next millisecond.
    void charge();

    void set_das(Milliseconds das) { das_ = das; }

    /// Suspends repeats for the handling's DAS cut.
    void cut() { cut_left_ = cut_; }

    /// Advances one millisecond, and returns whether a repeat is due. Never true with an ARR of 0: see `sliding`.
    [[nodiscard]] bool tick();

    /// 0 when neither key is down.
    [[nodiscard]] int direction() const { return direction_; }

    /// Whether the piece should now go as far sideways as it can.
    [[nodiscard]] bool sliding() const { return arr_ == Milliseconds{0} && repeating(); }

private:
    struct Key {
        bool down = false;
        Milliseconds charge{0};
    };

    [[nodiscard]] Key& key(int direction) { return direction < 0 ? left_ : right_; }
    [[nodiscard]] bool repeating() const;

    Milliseconds das_;
    Milliseconds arr_;
    Milliseconds cut_;
    Key left_;
    Key right_;
    int direction_ = 0;
    Milliseconds cut_left_{0};
    Milliseconds until_repeat_{0};
};

}  // namespace skewfall::rules
