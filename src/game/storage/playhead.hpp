#pragma once

#include <vector>

#include <game/storage/rerun.hpp>

namespace skewfall::game {

/// A place in a replay that moves both ways. However it gets to a time, the game there is the same.
/// The replay must outlive it.
class Playhead {
public:
    explicit Playhead(const Replay& replay);

    /// Goes forwards, adding the events on the way to the game's.
    void play_to(Milliseconds time) { rerun_.advance_to(time); }
    /// Goes to any time, and leaves no events.
    void seek(Milliseconds time);

    /// It stays at one address.
    [[nodiscard]] const rules::Game& game() const { return rerun_.game(); }
    void clear_events() { rerun_.clear_events(); }

private:
    Milliseconds length_;
    Milliseconds stride_;
    std::vector<Rerun> marks_;  ///< One each stride from the start, as far as seeking has gone.
    Rerun rerun_;
};

}  // namespace skewfall::game
