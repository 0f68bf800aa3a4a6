#include <algorithm>
#include <utility>

#include <game/replay/rerun.hpp>
#include <game/storage/best_gap.hpp>

namespace skewfall::game {

BestGap::BestGap(const Archive& archive, const Record& best, const Session& session)
    : length_{best.outcome.time},
      progress_{pace_progress(session.game())},
      lines_{session.game().tally().lines},
      tracing_{std::async(std::launch::async, [this, &archive, best, so_far = session.replay()] {
          // The result screen loads the best too, and reports a failure.
          const Result<Replay> replay = archive.load(best);
          return replay ? Traces{trace(*replay), trace(so_far)} : Traces{};
      })} {}

std::vector<BestGap::Sample> BestGap::trace(const Replay& replay) const {
    constexpr std::int64_t most_samples = 100'000;
    const Milliseconds step = std::max(Milliseconds{10}, replay.outcome.time / most_samples);
    std::vector<Sample> samples(1);
    Rerun rerun{replay};
    for (Milliseconds time{0}; time < replay.outcome.time + step && !stop_;) {
        std::int64_t budget = Rerun::frame_work;
        if (!rerun.skip_toward(time, budget)) continue;
        const Sample last = samples.back();
        const Sample next{rerun.time(), std::max(last.lines, rerun.game().tally().lines),
                          std::max(last.progress, pace_progress(rerun.game()))};
        if (next.lines != last.lines || next.progress != last.progress) samples.push_back(next);
        time += step;
    }
    return samples;
}

void BestGap::take(Traces traces) {
    samples_ = std::move(traces.best);
    const std::vector<Sample>& own = traces.so_far;
    if (const auto first = std::ranges::find(own, progress_, &Sample::progress); first != own.end())
        progress_time_ = first->time;
    if (const auto first = std::ranges::find(own, lines_, &Sample::lines); first != own.end())
        score_at_lines_ = first->progress;
}

std::optional<std::int64_t> BestGap::follow(const rules::Game& game) {
    if (std::exchange(progress_, pace_progress(game)) != pace_progress(game)) progress_time_ = game.time();
    if (std::exchange(lines_, game.tally().lines) != game.tally().lines) score_at_lines_ = game.tally().score;
    if (tracing_.valid() && tracing_.wait_for(Milliseconds{0}) == std::future_status::ready) take(tracing_.get());
    if (samples_.empty()) return std::nullopt;

    const rules::Ranking ranking = game.mode().ranking;
    if (ranking == rules::Ranking::score) return score_gap(game);
    if (ranking == rules::Ranking::time && game.ending() != rules::Ending::goal_reached) return race_gap(game.time());
    return (game.time() - length_).count();
}

std::optional<std::int64_t> BestGap::race_gap(Milliseconds time) const {
    const auto time_of = [this](std::int64_t progress) {
        const auto sample = std::ranges::lower_bound(samples_, progress, {}, &Sample::progress);
        return sample == samples_.end() ? length_ : sample->time;
    };
    // The gap grows while the next step is overdue.
    const Milliseconds overdue = time - time_of(progress_ + 1);
    if (progress_ == 0 && overdue <= Milliseconds{0}) return std::nullopt;
    return std::max(progress_time_ - time_of(progress_), overdue).count();
}

std::optional<std::int64_t> BestGap::score_gap(const rules::Game& game) const {
    if (game.mode().goal.time) {
        const auto later = std::ranges::upper_bound(samples_, game.time(), {}, &Sample::time);
        return game.tally().score - (later - 1)->progress;
    }
    if (lines_ == 0) return std::nullopt;
    // The best as it reached these lines; or else just before it passed them, or as it ended.
    const auto reached = std::ranges::lower_bound(samples_, lines_, {}, &Sample::lines);
    const bool skipped = reached == samples_.end() || reached->lines > lines_;
    return score_at_lines_ - (skipped ? reached - 1 : reached)->progress;
}

}  // namespace skewfall::game
