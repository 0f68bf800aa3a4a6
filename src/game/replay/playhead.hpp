#pragma once

#include <optional>
#include <vector>

#include <game/replay/match_rerun.hpp>
#include <game/replay/rerun.hpp>

namespace skewfall::game {

/// A position in a replay that can move both ways. The state at a given time is the same however it was reached. No
/// call does more than a frame's work. `Run` is `Rerun` or `MatchRerun`. The replay must outlive the playhead.
template <class Run> class Playhead {
public:
    explicit Playhead(const typename Run::Recording& replay);

    /// Plays forwards, and adds to the events. False if `time` has not been reached yet.
    bool play_to(Milliseconds time);
    /// Jumps to `time`, and leaves no events. False if more calls are needed: until then, `run` is unchanged. `time`
    /// may differ from call to call.
    bool seek(Milliseconds time);
    /// From 0 to 1, how far an unfinished seek has come.
    [[nodiscard]] float seek_progress() const { return seek_progress_; }

    /// Its address never changes.
    [[nodiscard]] const Run& run() const { return rerun_; }
    void clear_events() { rerun_.clear_events(); }

private:
    Run rerun_;
    Milliseconds length_;
    Milliseconds interval_;
    std::vector<Run> snapshots_;  ///< One every `interval_` from the start, as far as seeking has gone.
    std::optional<Run> seeker_;   ///< The state of an unfinished seek.
    Milliseconds seek_start_{0};
    float seek_progress_ = 0;
};

}  // namespace skewfall::game
