#include <algorithm>
#include <cstdlib>
#include <span>
#include <variant>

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
    : replay_{&replay}, game_{replay.mode, replay.handling, replay.seed}, work_left_{most_work} {
    for (const rules::Figure& figure : replay.mode.figures)
        blocks_ = std::max<std::int64_t>(blocks_, std::ssize(figure.blocks));
}

std::int64_t Rerun::work_of(const rules::Event& event) const {
    constexpr std::int64_t overhead = 32;
    if (const auto* moved = std::get_if<rules::Moved>(&event.what))
        return overhead + blocks_ * (3 + std::abs(moved->to.position.x - moved->from.position.x));
    const rules::Board& board = game_.board();
    return overhead + (board.width() + blocks_) * (board.solid_height() + 4) +
           std::int64_t{board.width()} * board.height() / 8;
}

void Rerun::play_to(Milliseconds time, bool keep_events) {
    // So that events that nobody wants do not pile up, and the work is counted before there is much of it.
    const Milliseconds stride{std::max<std::int64_t>(4000 / blocks_, 1)};
    const std::vector<RecordedInput>& inputs = replay_->inputs;
    const Milliseconds end = std::min(time, replay_->outcome.time);
    while (!game_.ending() && !exhausted()) {
        const Milliseconds before = game_.time();
        const std::size_t old_events = game_.events().size();
        const Milliseconds next = next_input_ < inputs.size() ? inputs[next_input_].time : Milliseconds::max();
        if (next <= before) game_.apply(inputs[next_input_++].input);
        else if (before < end) game_.advance_to(std::min({next, end, before + stride}));
        else break;
        constexpr std::int64_t kicks = 16;
        work_left_ -= blocks_ * (kicks + (game_.time() - before).count());
        for (const rules::Event& event : std::span{game_.events()}.subspan(old_events)) work_left_ -= work_of(event);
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
