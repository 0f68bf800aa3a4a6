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

Rerun::Rerun(const Replay& replay, std::int64_t most_work)
    : replay_{&replay}, game_{replay.mode, replay.handling, replay.seed}, work_{replay.mode, most_work} {}

void Rerun::play_to(Milliseconds time, bool keep_events) {
    const std::vector<RecordedInput>& inputs = replay_->inputs;
    const Milliseconds end = std::min(time, replay_->outcome.time);
    while (!game_.ending() && !exhausted()) {
        const Milliseconds next = next_input_ < inputs.size() ? inputs[next_input_].time : Milliseconds::max();
        if (next <= game_.time()) work_.apply(game_, inputs[next_input_++].input);
        else if (game_.time() < end) work_.stride(game_, std::min(next, end));
        else break;
        if (!keep_events) game_.clear_events();
    }
    if (!keep_events) game_.clear_events();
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
