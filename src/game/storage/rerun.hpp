#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <game/storage/replay.hpp>

namespace skewfall::game {

/// A replay being played again. It only goes forwards; to go back, keep a copy. The replay must outlive it.
class Rerun {
public:
    explicit Rerun(const Replay& replay) : replay_{&replay}, game_{replay.mode, replay.handling, replay.seed} {}

    /// Plays on until `time`, with the inputs made at it, but not past the end of the recording.
    void advance_to(Milliseconds time) { play_to(time, true); }
    /// The same, but the events on the way are dropped.
    void skip_to(Milliseconds time) { play_to(time, false); }

    [[nodiscard]] const rules::Game& game() const { return game_; }
    void clear_events() { game_.clear_events(); }

private:
    void play_to(Milliseconds time, bool keep_events);

    const Replay* replay_;
    rules::Game game_;
    std::size_t next_input_ = 0;
};

/// The game as the rules say that it stands at the end of the recording, with no events waiting.
[[nodiscard]] rules::Game recompute(const Replay& replay);

struct PacePoint {
    Milliseconds time{0};
    std::int64_t progress = 0;  ///< Lines towards the goal in a mode ranked by time; otherwise the score.

    bool operator==(const PacePoint&) const = default;
};

/// A game's progress at even steps from its start to its end: at least two points, and at most a few hundred.
[[nodiscard]] std::vector<PacePoint> pace_of(const Replay& replay);

}  // namespace skewfall::game
