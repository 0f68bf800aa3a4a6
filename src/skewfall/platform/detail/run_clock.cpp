#include <chrono>
#include <ctime>

#include <skewfall/platform/detail/run_clock.hpp>

namespace skewfall::detail {

Nanoseconds system_uptime() {
#ifdef __linux__  // Here the steady clock stands still during sleep.
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds{time.tv_sec} + Nanoseconds{time.tv_nsec};
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

void RunClock::start() {
    last_ = source_();
    elapsed_ = Nanoseconds{0};
}

RunClock::Reading RunClock::read() {
    if (!last_) return {};
    const Nanoseconds now = source_();
    const Nanoseconds step = now - std::exchange(*last_, now);
    const Milliseconds before = std::chrono::floor<Milliseconds>(elapsed_);
    const bool is_gap = step >= shortest_gap;
    elapsed_ += is_gap ? Nanoseconds{counted_gap} : step;
    return {std::chrono::floor<Milliseconds>(elapsed_), is_gap ? std::optional{before} : std::nullopt};
}

}  // namespace skewfall::detail
