#pragma once

#include <span>

#include <skewfall/core/pixels.hpp>
#include <skewfall/core/time.hpp>
#include <skewfall/platform/event.hpp>

namespace skewfall {

/// All that a program needs to know to draw one picture in a Window.
struct Frame {
    PixelSize size;           ///< Of the framebuffer. Never empty: a minimised window keeps its last size.
    float content_scale = 1;  ///< How much the user's system enlarges text: 2 on many high-density screens.
    Milliseconds time{0};     ///< Wall time since `Window::run` began. Never runs backwards.
    bool minimised = false;   ///< Nothing drawn is shown, and frames come only ten times a second.

    /// What happened since the last frame, in order. Each is stamped from that frame's time to this one's, inclusive.
    /// They last until the callback returns.
    std::span<const TimedEvent> events;
};

}  // namespace skewfall
