#pragma once

#include <skewfall/platform/window.hpp>

namespace skewfall::game {

/// `pace`, with the next frame put off until there is an event, but for no longer than `most`.
/// The wait takes few values, because a change of pace wakes the window.
[[nodiscard]] inline Pace with_idle_wait(Pace pace, Milliseconds most) {
    for (const Milliseconds wait : {Milliseconds{50}, Milliseconds{500}, Milliseconds{5000}}) {
        if (wait > most) break;
        pace.idle = true;
        pace.idle_wait = wait;
    }
    return pace;
}

}  // namespace skewfall::game
