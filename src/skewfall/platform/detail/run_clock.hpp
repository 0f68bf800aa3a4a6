#pragma once

#include <functional>
#include <optional>
#include <utility>

#include <skewfall/core/time.hpp>

namespace skewfall::detail {

/// The time since some fixed moment, including any for which the computer slept.
[[nodiscard]] Nanoseconds system_uptime();

/// The clock of frames and events. It is read many times a second for as long as any of a window's threads runs, so a
/// long time between two readings is a gap: the process was stopped, or the computer slept.
class RunClock {
public:
    using Source = std::function<Nanoseconds()>;

    static constexpr Milliseconds shortest_gap{1000};
    /// What a gap counts as, so that nothing has hours to catch up on. It is longer than any flicker of the focus.
    static constexpr Milliseconds counted_gap{250};

    struct Reading {
        Milliseconds time{0};
        std::optional<Milliseconds> gap_start;  ///< Set if there has been a gap since the last reading.
    };

    /// The clock reads zero until it is started.
    explicit RunClock(Source source = system_uptime) : source_{std::move(source)} {}

    /// Starts the clock from zero.
    void start();
    [[nodiscard]] Reading read();

private:
    Source source_;
    std::optional<Nanoseconds> last_;  ///< The source's value at the last reading.
    Nanoseconds elapsed_{0};
};

}  // namespace skewfall::detail
