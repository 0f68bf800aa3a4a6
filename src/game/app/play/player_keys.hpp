#pragma once

#include <functional>
#include <map>
#include <span>

#include <game/input/held_keys.hpp>

namespace skewfall::game {

/// Gives one player's buttons to their game, with those that they held through a countdown.
class PlayerKeys {
public:
    /// `apply` gets each input and its wall time. `bindings` must outlive this.
    PlayerKeys(const Bindings& bindings, std::function<void(rules::Input, Milliseconds)> apply)
        : bindings_{&bindings}, apply_{std::move(apply)} {}

    /// For an event in play.
    void pass_on(const TimedEvent& timed) { pass_on(timed, Milliseconds{0}); }
    /// For an event before play, so that a held direction counts towards DAS.
    void note(const TimedEvent& timed);
    /// As play begins: presses those of `held` that may act early.
    void press_held(std::span<const Button> held, Milliseconds now);
    /// Counts every button as up, until it is pressed again.
    void forget() { keys_.forget(); }

private:
    void pass_on(const TimedEvent& timed, Milliseconds held);

    const Bindings* bindings_;
    std::function<void(rules::Input, Milliseconds)> apply_;
    HeldKeys keys_;
    std::map<Button, Milliseconds> pressed_at_;
};

}  // namespace skewfall::game
