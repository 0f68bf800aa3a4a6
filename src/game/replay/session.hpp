#pragma once

#include <cstdint>
#include <optional>

#include <game/replay/drought.hpp>
#include <game/replay/replay.hpp>

namespace skewfall::game {

/// The work budget of one frame. An hour of usual play takes less.
inline constexpr std::int64_t frame_work = 60'000'000;

/// A game in real time: the rules, a clock that can be paused, and a recording of every input. Every `now` is wall
/// time, and never runs backwards.
class Session {
public:
    /// Carries on from where `replay` stops: see `new_game` and `Archive::take`. It starts paused, with nothing held.
    explicit Session(Replay replay);

    /// Plays until `now`. If that is more than a frame's work, the remaining time is dropped, so the game slows down.
    void advance(Milliseconds now);

    /// Plays on until `now`, and acts then. Does nothing while paused.
    void apply(rules::Input input, Milliseconds now);

    /// Stops the clock and releases every action.
    void pause(Milliseconds now);
    void resume(Milliseconds now);
    [[nodiscard]] bool paused() const { return paused_at_.has_value(); }
    /// Records that the player took a break. `pause` does not, as it also serves countdowns and the end of a game.
    void mark_as_paused() { replay_.interruptions.paused = true; }

    /// The time played by `now`. Unlike `Game::time`, it continues after the end, for animations.
    [[nodiscard]] Milliseconds time(Milliseconds now) const { return paused_at_.value_or(now) - origin_; }

    [[nodiscard]] const rules::Game& game() const { return game_; }
    /// Call it once a frame. It also renews the work budget.
    void clear_events();
    /// Whether this frame's work budget is spent.
    [[nodiscard]] bool overworked() const { return game_.work() > work_limit_; }

    [[nodiscard]] const Replay& replay() const { return replay_; }
    /// As of the last `clear_events`.
    [[nodiscard]] const Drought& drought() const { return drought_; }

private:
    void act(rules::Input input);
    void release_all();

    Replay replay_;
    Drought drought_;
    rules::Game game_;
    std::int64_t work_limit_ = 0;
    Milliseconds origin_{0};
    std::optional<Milliseconds> paused_at_;
};

}  // namespace skewfall::game
