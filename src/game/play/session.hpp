#pragma once

#include <optional>

#include <game/storage/replay.hpp>

namespace skewfall::game {

/// A game in real time: the rules, a clock that can be paused, and a recording of all that is done.
/// Every `now` is wall time, and never runs backwards.
class Session {
public:
    /// Carries on from where `replay` stops: see `new_game` and `Archive::take`. It starts paused, with nothing held.
    explicit Session(Replay replay);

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
    void clear_events() { game_.clear_events(); }

    /// The game so far.
    [[nodiscard]] const Replay& replay() const { return replay_; }

private:
    void act(rules::Input input);
    void release_all();

    Replay replay_;
    rules::Game game_;
    Milliseconds origin_{0};
    std::optional<Milliseconds> paused_at_;
};

}  // namespace skewfall::game
