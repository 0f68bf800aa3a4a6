#include <algorithm>

#include <tools/studio/transport.hpp>

namespace skewfall::studio {

TimeSpan::TimeSpan(Milliseconds period) {
    constexpr Milliseconds finest_step{20};
    constexpr int most_steps = 1000;
    const Milliseconds step = std::max(finest_step, period / most_steps);
    while (edges_.back() < period) edges_.push_back(std::min(edges_.back() + step, period));
}

Milliseconds TimeSpan::within_pass(Milliseconds time) const { return steps() == 0 ? Milliseconds{0} : time % period(); }

std::size_t TimeSpan::step_at(Milliseconds time) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(edges_, within_pass(time)) - edges_.begin()) - 1;
}

void Transport::advance(Milliseconds wall_time) {
    if (playing && !held) time_ += wall_time * speed;
}

void Transport::step_forward(const TimeSpan& span) {
    playing = false;
    if (span.steps() == 0) return;
    seek(time() - span.within_pass(time()) + span.start_of(span.step_at(time()) + 1));
}

void Transport::step_back(const TimeSpan& span) {
    playing = false;
    if (span.steps() == 0) return;
    const auto step_start = [&span](Milliseconds time) {
        return time - span.within_pass(time) + span.start_of(span.step_at(time));
    };
    const Milliseconds start = step_start(time());
    seek(step_start((start > Milliseconds{0} ? start : span.period()) - Milliseconds{1}));
}

}  // namespace skewfall::studio
