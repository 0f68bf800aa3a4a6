#pragma once

#include <optional>
#include <vector>

#include <game/replay/rerun.hpp>

namespace skewfall::game {

/// A place in a replay that moves both ways. However it gets to a time, the game there is the same. No call does more
/// than a frame's work. The replay must outlive it.
class Playhead {
public:
    explicit Playhead(const Replay& replay);

    /// Goes forwards, adding the events on the way to the game's. False if it has not got there yet.
    bool play_to(Milliseconds time);
    /// Goes to any time, and leaves no events. False if that takes more calls: until then, the game stays as it was.
    /// The time may differ from call to call.
    bool seek(Milliseconds time);
    /// From 0 to 1, how far an unfinished seek has come.
    [[nodiscard]] float seek_progress() const { return seek_progress_; }

    /// It stays at one address.
    [[nodiscard]] const rules::Game& game() const { return rerun_.game(); }
    void clear_events() { rerun_.clear_events(); }

private:
    Milliseconds length_;
    Milliseconds interval_;
    std::vector<Rerun> snapshots_;  ///< One each stride from the start, as far as seeking has gone.
    Rerun rerun_;
    std::optional<Rerun> seeker_;  ///< Where an unfinished seek has got to.
    Milliseconds seek_start_{0};
    float seek_progress_ = 0;
};

}  // namespace skewfall::game
