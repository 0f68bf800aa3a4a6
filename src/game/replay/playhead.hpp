#pragma once

#include <optional>
#include <vector>

#include <game/replay/rerun.hpp>

namespace skewfall::game {

/// A position in a replay that can move both ways. The game at a given time is the same however it was reached. No call
/// does more than a frame's work. The replay must outlive the playhead.
class Playhead {
public:
    explicit Playhead(const Replay& replay);

    /// Plays forwards, and adds to the game's events. False if `time` has not been reached yet.
    bool play_to(Milliseconds time);
    /// Jumps to `time`, and leaves no events. False if more calls are needed: until then, `game` is unchanged. `time`
    /// may differ from call to call.
    bool seek(Milliseconds time);
    /// From 0 to 1, how far an unfinished seek has come.
    [[nodiscard]] float seek_progress() const { return seek_progress_; }

    /// Its address never changes.
    [[nodiscard]] const rules::Game& game() const { return rerun_.game(); }
    void clear_events() { rerun_.clear_events(); }

private:
    Milliseconds length_;
    Milliseconds interval_;
    std::vector<Rerun> snapshots_;  ///< One every `interval_` from the start, as far as seeking has gone.
    Rerun rerun_;
    std::optional<Rerun> seeker_;  ///< The state of an unfinished seek.
    Milliseconds seek_start_{0};
    float seek_progress_ = 0;
};

}  // namespace skewfall::game
