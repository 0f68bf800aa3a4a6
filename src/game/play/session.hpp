#pragma once

#include <optional>
#include <utility>

#include <rules/game.hpp>

#include <skewfall/core/time.hpp>

namespace skewfall::game {

/// A game in real time: the rules, and a clock that can be paused. Every `now` is wall time, and never runs backwards.
class Session {
public:
    /// It starts paused, at the game's own time.
    explicit Session(rules::Game game) : game_{std::move(game)}, paused_at_{game_.time()} {}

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

private:
    rules::Game game_;
    Milliseconds origin_{0};
    std::optional<Milliseconds> paused_at_;
};

}  // namespace skewfall::game
