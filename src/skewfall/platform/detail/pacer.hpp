#pragma once

#include <algorithm>
#include <chrono>

namespace skewfall::detail {

/// Works out when frames may start, so that they come no faster than a given rate.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    explicit Pacer(Clock::time_point start) : due_{start} {}

    /// When the next frame is due, the last having ended `now`. Oversleeping does not add up over frames, and a stall
    /// is not followed by a burst.
    [[nodiscard]] Clock::time_point next(Clock::time_point now, Clock::duration interval) {
        due_ = std::max(due_ + interval, now);
        return due_;
    }

private:
    Clock::time_point due_;
};

}  // namespace skewfall::detail
