#pragma once

#include <skewfall/platform/frame.hpp>

#include <game/app/context.hpp>
#include <game/ui/notice.hpp>
#include <game/view/backdrop.hpp>

namespace skewfall::game {

/// The game without its window: frames and their events go in, and pictures come out on any framebuffer.
/// Push a first screen on `context().screens`.
class App {
public:
    App(Theme theme, KeyNamer key_namer)
        : context_{.theme = std::move(theme), .key_namer = std::move(key_namer)}, backdrop_{context_.stage} {}
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App() = default;

    [[nodiscard]] Context& context() { return context_; }

    /// Hands out the frame's events and moves on to its time. It needs no GL.
    Requests update(const Frame& frame);
    DrawStats draw(Painter& painter, const Frame& frame);

    void post(Notice notice) { notice_ = std::move(notice); }

private:
    void hand_out_events(const Frame& frame);

    Context context_;
    Backdrop backdrop_;
    Notice notice_;
};

}  // namespace skewfall::game
