#pragma once

#include <skewfall/platform/event.hpp>

#include <game/ui/painter.hpp>

namespace skewfall::game {

/// One thing that the player can be looking at. Times are wall time, as in `Frame::time`.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// It has become the top screen: it is new, or what covered it has gone.
    virtual void activate(Milliseconds /*now*/) {}
    /// Another screen has been put over it.
    virtual void deactivate(Milliseconds /*now*/) {}

    /// Only the top screen gets events.
    virtual void handle(const TimedEvent& event) = 0;
    /// Once a frame, after the events, while it can be seen.
    virtual void update(Milliseconds /*now*/) {}
    virtual void draw(Painter& painter, Milliseconds now) = 0;

    /// Whether its picture still changes with time alone. While the top screen's does not, frames wait for an event.
    [[nodiscard]] virtual bool animating(Milliseconds /*now*/) const { return true; }

    /// While it waits for a key to bind, it gets even the keys that quit, fill the screen or save a picture.
    [[nodiscard]] virtual bool takes_every_key() const { return false; }

    /// The time to name keys and buttons: before it is first active, and when the settings or the device in use change.
    virtual void relabel() {}

    /// Whether the screen under it still shows.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
};

}  // namespace skewfall::game
