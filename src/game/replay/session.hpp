#pragma once

#include <cstdint>
#include <optional>

#include <game/replay/replay.hpp>

namespace skewfall::game {

/// A game in real time: the rules, a clock that can be paused, and a recording of all that is done.
/// Every `now` is wall time, and never runs backwards.
class Session {
public:
    /// Carries on from where `replay` stops: see `new_game` and `Archive::take`. It starts paused, with nothing held.
    explicit Session(Replay replay);

    /// If the rules are too heavy to keep up, the clock is put back to where they have got to.
    void advance(Milliseconds now);

    /// Plays on until `now`, and acts then. Does nothing while paused.
    void apply(rules::Input input, Milliseconds now);

    /// Stops the clock and releases every action.
    void pause(Milliseconds now);
    void resume(Milliseconds now);
    [[nodiscard]] bool paused() const { return paused_at_.has_value(); }

    /// The time played by `now`. Unlike the game's own, it runs on after the end, for what is still animating.
    [[nodiscard]] Milliseconds time(Milliseconds now) const { return paused_at_.value_or(now) - origin_; }

    [[nodiscard]] const rules::Game& game() const { return game_; }
    /// Call it once a frame, which also allows the next frame its work.
    void clear_events();
    /// Whether the game will go no further in this frame.
    [[nodiscard]] bool overworked() const { return game_.work() > work_limit_; }

    /// The game so far.
    [[nodiscard]] const Replay& replay() const { return replay_; }

private:
    void act(rules::Input input);
    void release_all();

    Replay replay_;
    rules::Game game_;
    std::int64_t work_limit_ = 0;
    Milliseconds origin_{0};
    std::optional<Milliseconds> paused_at_;
};

}  // namespace skewfall::game
