#include <algorithm>

#include <game/replay/rerun.hpp>

namespace skewfall::game {

std::int64_t pace_progress(const rules::Game& game) {
    const rules::Mode& mode = game.mode();
    if (mode.ranking == rules::Ranking::score) return game.tally().score;
    if (mode.goal.specials) return game.tally().specials;
    return mode.goal.garbage ? game.tally().garbage : game.tally().lines;
}

Rerun::Rerun(const Replay& replay, std::int64_t most_work)
    : replay_{&replay}, game_{replay.mode, replay.handling, replay.seed}, most_work_{most_work} {}

void Rerun::skip_to(Milliseconds time) {
    std::int64_t unlimited = INT64_MAX;
    skip_toward(time, unlimited);
}

std::int64_t Rerun::size() const {
    const rules::Mode& mode = replay_->mode;
    return (std::int64_t{mode.columns} * (mode.rows + mode.hidden_rows) + std::ssize(mode.figures)) * (mode.undo + 1);
}

bool Rerun::play_to(Milliseconds time, bool keep_events, std::int64_t& budget) {
    const std::vector<RecordedInput>& inputs = replay_->inputs;
    const Milliseconds end = std::min(time, replay_->outcome.time);
    if (!keep_events) game_.clear_events();
    while (!game_.ending() && !exhausted()) {
        const Milliseconds next = next_input_ < inputs.size() ? inputs[next_input_].time : Milliseconds::max();
        if (next > game_.time() && game_.time() >= end) break;
        if (budget <= 0) return false;
        const std::int64_t work_before = game_.work();
        const std::size_t events_before = game_.events().size();
        if (next <= game_.time()) game_.apply(inputs[next_input_++].input);
        else game_.step_toward(std::min(next, end));
        budget -= game_.work() - work_before + 1;  // An input that is ignored costs 1.
        drought_.follow(game_.mode(), game_.events().subspan(events_before));
        if (!keep_events) game_.clear_events();
    }
    return true;
}

rules::Game recompute(const Replay& replay, Drought* drought) {
    Rerun rerun{replay, INT64_MAX};
    rerun.skip_to(replay.outcome.time);
    if (drought != nullptr) *drought = rerun.drought();
    return rerun.game();
}

Diagnostic too_much_work(const std::filesystem::path& file) {
    return {.file = file,
            .message = "the replay is over the limit of work: its rules cost too much for its length",
            .remedy = "record a shorter game, or use a smaller board or figures"};
}

Result<Outcome> true_outcome(const Replay& replay, const std::filesystem::path& file) {
    Rerun rerun{replay};
    rerun.skip_to(replay.outcome.time);
    if (rerun.exhausted()) return too_much_work(file);
    return outcome_of(rerun.game());
}

void PaceTracer::work() {
    std::int64_t budget = Rerun::frame_work;
    while (!done()) {
        const Milliseconds time = length_ * std::ssize(points_) / pace_steps;
        if (!rerun_.skip_toward(time, budget)) return;
        points_.push_back({time, pace_progress(rerun_.game())});
    }
}

}  // namespace skewfall::game
