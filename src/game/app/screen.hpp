#pragma once

#include <game/ui/painter.hpp>

#include <skewfall/platform/event.hpp>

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

    /// Whether the screen under it still shows.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
};

}  // namespace skewfall::game
