#pragma once

#include <skewfall/platform/event.hpp>

#include <game/ui/painter.hpp>

namespace skewfall::game {

/// One screen of the game. Times are wall time, as in `Frame::time`.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Called when it becomes the top screen: it is new, or the screen above has closed.
    virtual void activate(Milliseconds /*now*/) {}
    /// Called when another screen opens above it.
    virtual void deactivate(Milliseconds /*now*/) {}

    /// Only the top screen gets events.
    virtual void handle(const TimedEvent& event) = 0;
    /// Once a frame, after the events, while it can be seen.
    virtual void update(Milliseconds /*now*/) {}
    virtual void draw(Painter& painter, Milliseconds now) = 0;

    /// Whether the picture changes with time alone. If the top screen's does not, frames wait for an event.
    [[nodiscard]] virtual bool animating(Milliseconds /*now*/) const { return true; }

    /// True while it waits for a key to bind. It then also gets the keys for quit, full screen and screenshot.
    [[nodiscard]] virtual bool takes_every_key() const { return false; }

    /// Whether the quit key does nothing, since it is among the keys of a player who shares the keyboard.
    [[nodiscard]] virtual bool ignores_quit() const { return false; }
    /// Whether it needs `update` at the full frame rate even while other screens cover it.
    [[nodiscard]] virtual bool runs_when_covered() const { return false; }
    /// Rebuilds key and button labels. Called before the first `activate`, and when the settings or the device change.
    virtual void relabel() {}

    /// Whether the screen under it still shows.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
};

}  // namespace skewfall::game
