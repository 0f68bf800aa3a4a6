#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

#include <skewfall/core/result.hpp>

#include <game/replay/replay.hpp>

namespace skewfall::game {

/// A replay being played again. It only goes forwards; to go back, keep a copy. The replay must outlive it.
class Rerun {
public:
    /// In cells looked at: about what 100 hours of fast play on a usual board come to. Without it, a stranger's rules
    /// could make a few bytes take years.
    static constexpr std::int64_t usual_work = 6'000'000'000;
    /// As much as a screen does in one frame, so that it still answers while it works through a long replay.
    static constexpr std::int64_t frame_work = 10'000'000;

    explicit Rerun(const Replay& replay, std::int64_t most_work = usual_work);

    /// Plays on until `time`, with the inputs made at it, but not past the end of the recording. Drops the events.
    void skip_to(Milliseconds time);

    // These two take the work that they do from `budget`, and stop when it is spent. They are false if they stopped
    // early, and another call then goes on from there.
    bool advance_toward(Milliseconds time, std::int64_t& budget) { return play_to(time, true, budget); }
    bool skip_toward(Milliseconds time, std::int64_t& budget) { return play_to(time, false, budget); }

    [[nodiscard]] const rules::Game& game() const { return game_; }
    void clear_events() { game_.clear_events(); }
    /// Whether it has stopped for good, having done all the work that it may.
    [[nodiscard]] bool exhausted() const { return game_.work() > most_work_; }

private:
    bool play_to(Milliseconds time, bool keep_events, std::int64_t& budget);

    const Replay* replay_;
    rules::Game game_;
    std::size_t next_input_ = 0;
    std::int64_t most_work_;
};

/// The game as the rules say that it stands at the end of the recording, with no events waiting.
[[nodiscard]] rules::Game recompute(const Replay& replay);

/// The outcome of that game, for a replay that may be a stranger's: it fails if that takes too much work.
Result<Outcome> true_outcome(const Replay& replay, const std::filesystem::path& file);

struct PacePoint {
    Milliseconds time{0};
    std::int64_t progress = 0;  ///< Lines towards the goal in a mode ranked by time; otherwise the score.

    bool operator==(const PacePoint&) const = default;
};

/// Works out a game's progress at even steps from its start to its end, a frame's work at a time. The replay must
/// outlive it.
class PaceTracer {
public:
    explicit PaceTracer(const Replay& replay) : length_{replay.outcome.time}, rerun_{replay} {}

    /// Adds as many points as a frame has time for.
    void work();
    /// From 0 to 1.
    [[nodiscard]] float progress() const { return static_cast<float>(points_.size()) / (pace_steps + 1); }
    [[nodiscard]] bool done() const { return std::ssize(points_) > pace_steps; }
    /// When it is done, there are a few hundred.
    [[nodiscard]] const std::vector<PacePoint>& points() const { return points_; }

private:
    static constexpr int pace_steps = 240;

    Milliseconds length_;
    Rerun rerun_;
    std::vector<PacePoint> points_;
};

}  // namespace skewfall::game
