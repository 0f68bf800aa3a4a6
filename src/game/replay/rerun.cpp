#include <algorithm>

#include <game/replay/rerun.hpp>

namespace skewfall::game {
namespace {

constexpr int pace_steps = 240;

std::int64_t pace_progress(const rules::Game& game) {
    const rules::Mode& mode = game.mode();
    if (mode.ranking == rules::Ranking::score) return game.tally().score;
    return mode.goal.garbage ? game.tally().garbage : game.tally().lines;
}

}  // namespace

Rerun::Rerun(const Replay& replay, std::int64_t most_work)
    : replay_{&replay}, game_{replay.mode, replay.handling, replay.seed}, work_{replay.mode, most_work} {}

void Rerun::advance_to(Milliseconds time) {
    std::int64_t unlimited = INT64_MAX;
    advance_toward(time, unlimited);
}

void Rerun::skip_to(Milliseconds time) {
    std::int64_t unlimited = INT64_MAX;
    skip_toward(time, unlimited);
}

bool Rerun::play_to(Milliseconds time, bool keep_events, std::int64_t& budget) {
    const std::vector<RecordedInput>& inputs = replay_->inputs;
    const Milliseconds end = std::min(time, replay_->outcome.time);
    if (!keep_events) game_.clear_events();
    while (!game_.ending() && !exhausted()) {
        const Milliseconds next = next_input_ < inputs.size() ? inputs[next_input_].time : Milliseconds::max();
        if (next > game_.time() && game_.time() >= end) break;
        if (budget <= 0) return false;
        const std::int64_t work_left = work_.left();
        if (next <= game_.time()) work_.apply(game_, inputs[next_input_++].input);
        else work_.stride(game_, std::min(next, end));
        budget -= work_left - work_.left();
        if (!keep_events) game_.clear_events();
    }
    return true;
}

rules::Game recompute(const Replay& replay) {
    Rerun rerun{replay, INT64_MAX};
    rerun.skip_to(replay.outcome.time);
    return rerun.game();
}

Result<Outcome> true_outcome(const Replay& replay, const std::filesystem::path& file) {
    Rerun rerun{replay};
    rerun.skip_to(replay.outcome.time);
    if (!rerun.exhausted()) return outcome_of(rerun.game());
    return Diagnostic{.file = file,
                      .message = "the replay is over the limit of work: its game is too long for rules so heavy",
                      .remedy = "record a shorter game, or use a smaller board or figures"};
}

void PaceTracer::work() {
    std::int64_t budget = Rerun::frame_work;
    while (!done()) {
        const Milliseconds time = length_ * std::ssize(points_) / pace_steps;
        if (!rerun_.skip_toward(time, budget)) return;
        points_.push_back({time, pace_progress(rerun_.game())});
    }
}

float PaceTracer::progress() const { return static_cast<float>(points_.size()) / (pace_steps + 1); }

bool PaceTracer::done() const { return std::ssize(points_) > pace_steps; }

}  // namespace skewfall::game
