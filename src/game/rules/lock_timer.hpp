#pragma once

#include <game/rules/mode.hpp>

namespace skewfall::rules {

/// The lock delay of one piece.
class LockTimer {
public:
    /// For a piece that has just spawned with its lowest block in `row`.
    LockTimer(const Mode& mode, int row, int level)
        : delay_{delay_at(mode.delays.lock, level, mode.lock_delay)}, resets_{mode.lock_resets}, lowest_row_{row} {}

    /// Call it when the player shifts or turns the piece. Once the piece has touched down, each call uses a reset.
    void use_reset();

    /// Call it when the piece moves. A new lowest row restarts the delay and restores every reset.
    void place(int row, bool resting);

    void tick();

    [[nodiscard]] bool due() const;

    [[nodiscard]] bool resting() const { return resting_; }
    [[nodiscard]] int resets_left() const { return resets_ - resets_used_; }

    [[nodiscard]] Milliseconds delay() const { return delay_; }

    /// Out of `delay`. It runs only while the piece rests.
    [[nodiscard]] Milliseconds elapsed() const { return elapsed_; }

private:
    Milliseconds delay_;
    int resets_;
    int lowest_row_;
    Milliseconds elapsed_{0};
    int resets_used_ = 0;
    bool resting_ = false;
    bool touched_down_ = false;
};

}  // namespace skewfall::rules
