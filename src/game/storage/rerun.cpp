#include <algorithm>

#include <game/storage/rerun.hpp>

namespace skewfall::game {
namespace {

constexpr int pace_steps = 240;

std::int64_t pace_progress(const rules::Game& game) {
    const rules::Mode& mode = game.mode();
    if (mode.ranking == rules::Ranking::score) return game.tally().score;
    return mode.goal.garbage ? game.tally().garbage : game.tally().lines;
}

}  // namespace

void Rerun::play_to(Milliseconds time, bool keep_events) {
    constexpr Milliseconds stride{1000};  // So that events that nobody wants do not pile up.
    const std::vector<RecordedInput>& inputs = replay_->inputs;
    const Milliseconds end = std::min(time, replay_->outcome.time);
    while (!game_.ending()) {
        const Milliseconds next = next_input_ < inputs.size() ? inputs[next_input_].time : Milliseconds::max();
        if (next <= game_.time()) game_.apply(inputs[next_input_++].input);
        else if (game_.time() < end) game_.advance_to(std::min({next, end, game_.time() + stride}));
        else break;
        if (!keep_events) game_.clear_events();
    }
    if (!keep_events) game_.clear_events();
}

rules::Game recompute(const Replay& replay) {
    Rerun rerun{replay};
    rerun.skip_to(replay.outcome.time);
    return rerun.game();
}

std::vector<PacePoint> pace_of(const Replay& replay) {
    std::vector<PacePoint> pace;
    Rerun rerun{replay};
    for (int step = 0; step <= pace_steps; ++step) {
        const Milliseconds time = replay.outcome.time * step / pace_steps;
        rerun.skip_to(time);
        pace.push_back({time, pace_progress(rerun.game())});
    }
    return pace;
}

}  // namespace skewfall::game
