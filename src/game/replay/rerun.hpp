#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

#include <skewfall/core/result.hpp>

#include <game/replay/drought.hpp>
#include <game/replay/replay.hpp>

namespace skewfall::game {

/// Plays a replay forwards. To go back, keep a copy. The replay must outlive it.
class Rerun {
public:
    using Recording = Replay;

    /// The limit on `Game::work`: about 100 hours of fast play on a usual board. Without a limit, a small hostile file
    /// could take years to play.
    static constexpr std::int64_t usual_work = 6'000'000'000;
    /// The work that a screen does per frame, so that it stays responsive during a long replay.
    static constexpr std::int64_t frame_work = 10'000'000;

    explicit Rerun(const Replay& replay, std::int64_t most_work = usual_work);

    /// Plays on until `time`, with the inputs made at it, but not past the end of the recording. Drops the events.
    void skip_to(Milliseconds time);

    // These subtract their work from `budget`. If it runs out they return false, and the next call continues.
    bool advance_toward(Milliseconds time, std::int64_t& budget) { return play_to(time, true, budget); }
    bool skip_toward(Milliseconds time, std::int64_t& budget) { return play_to(time, false, budget); }

    [[nodiscard]] const rules::Game& game() const { return game_; }
    [[nodiscard]] const Drought& drought() const { return drought_; }
    [[nodiscard]] Milliseconds time() const { return game_.time(); }
    [[nodiscard]] Milliseconds length() const { return replay_->outcome.time; }
    /// Roughly what a copy holds, in cells.
    [[nodiscard]] std::int64_t size() const;
    void clear_events() { game_.clear_events(); }
    /// Whether it has reached its work limit, and will play no further.
    [[nodiscard]] bool exhausted() const { return game_.work() > most_work_; }

private:
    bool play_to(Milliseconds time, bool keep_events, std::int64_t& budget);

    const Replay* replay_;
    rules::Game game_;
    Drought drought_;
    std::size_t next_input_ = 0;
    std::int64_t most_work_;
};

/// The game at the end of the recording, with its events cleared. It also sets any `drought`.
[[nodiscard]] rules::Game recompute(const Replay& replay, Drought* drought = nullptr);

/// The error for a replay that exhausts its rerun.
[[nodiscard]] Diagnostic too_much_work(const std::filesystem::path& file);

/// The outcome of playing an untrusted replay. Fails if the work is over the limit.
Result<Outcome> true_outcome(const Replay& replay, const std::filesystem::path& file);

/// The score, if that ranks the mode; otherwise what the goal counts, or lines.
[[nodiscard]] std::int64_t pace_progress(const rules::Game& game);

struct PacePoint {
    Milliseconds time{0};
    std::int64_t progress = 0;  ///< See `pace_progress`.

    bool operator==(const PacePoint&) const = default;
};

/// Samples a game's progress at even steps, a frame's work at a time. The replay must outlive it.
class PaceTracer {
public:
    explicit PaceTracer(const Replay& replay) : length_{replay.outcome.time}, rerun_{replay} {}

    /// Adds as many points as a frame has time for.
    void work();
    /// From 0 to 1.
    [[nodiscard]] float progress() const { return static_cast<float>(points_.size()) / (pace_steps + 1); }
    [[nodiscard]] bool done() const { return std::ssize(points_) > pace_steps; }
    /// A few hundred, once `done`.
    [[nodiscard]] const std::vector<PacePoint>& points() const { return points_; }

private:
    static constexpr int pace_steps = 240;

    Milliseconds length_;
    Rerun rerun_;
    std::vector<PacePoint> points_;
};

}  // namespace skewfall::game
