#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/scope.hpp>
#include <skewfall/platform/detail/event_pump.hpp>
#include <skewfall/platform/detail/fine_sleep.hpp>
#include <skewfall/platform/detail/pacer.hpp>
#include <skewfall/platform/window.hpp>

namespace skewfall {
namespace {

/// GLFW skips lines that it cannot read, and gives each pad its mapping whenever that pad is connected.
void add_pad_mappings(const std::string& mappings) {
    if (!mappings.empty()) glfwUpdateGamepadMappings(mappings.c_str());
    if (const char* more = std::getenv("SDL_GAMECONTROLLERCONFIG")) glfwUpdateGamepadMappings(more);
}

bool is_last(const Frame& frame) {
    return std::ranges::any_of(
        frame.events, [](const TimedEvent& timed) { return std::holds_alternative<CloseRequested>(timed.event); });
}

}  // namespace

struct Window::Parts {
    explicit Parts(const WindowOptions& options)
        : window{options}, wanted_pace{options.pace}, full_screen{options.full_screen} {
        add_pad_mappings(options.pad_mappings);
        glfwShowWindow(window.handle());
        window.set_full_screen(full_screen);
    }

    /// The main thread's part of `run`. It also does what others have asked for, but GLFW allows no other thread.
    void pump_events() {
        while (drawing) {
            pump.wait(pace().idle);
            window.set_full_screen(full_screen);
        }
    }

    /// The draw thread's part of `run`.
    void draw_frames(const std::function<void(const Frame&)>& draw, const std::function<void()>& shown) {
        std::optional<bool> vsync;
        detail::Pacer pacer{detail::Pacer::Clock::now()};
        while (!closing) {
            const Frame frame = inbox.take_frame();
            draw(frame);
            if (is_last(frame)) return;
            const Pace now = pace();
            if (std::exchange(vsync, now.vsync) != now.vsync) glfwSwapInterval(now.vsync ? 1 : 0);
            if (!frame.minimised) {
                swap();
                if (shown) shown();
            }
            std::this_thread::sleep_until(pacer.next(detail::Pacer::Clock::now(), shortest_interval(now)));
            if (now.idle || frame.minimised) inbox.wait_until(detail::Pacer::Clock::now() + now.idle_wait);
        }
    }

    void swap() const {
        const Scope scope{swap_scope};
        glfwSwapBuffers(window.handle());
    }

    /// Some drivers ignore the swap interval, so we keep to it ourselves: a little fast, so as never to hold back a
    /// driver that does wait for the monitor.
    [[nodiscard]] Nanoseconds shortest_interval(const Pace& now) const {
        constexpr Nanoseconds second = std::chrono::seconds{1};
        return std::max(now.vsync ? second / (pump.refresh_rate() + 1) : Nanoseconds{0},
                        now.frame_cap > 0 ? second / now.frame_cap : Nanoseconds{0});
    }

    [[nodiscard]] Pace pace() const {
        const std::scoped_lock lock{pace_mutex};
        return wanted_pace;
    }

    detail::GlfwWindow window;
    detail::Inbox inbox{window.framebuffer_size()};
    detail::KeyLabels labels;
    detail::EventPump pump{window, inbox, labels};

    mutable std::mutex pace_mutex;
    Pace wanted_pace;
    std::atomic<bool> full_screen;
    std::atomic<bool> closing = false;
    std::atomic<bool> drawing = false;
};

Window::Window(const WindowOptions& options) : parts_{std::make_unique<Parts>(options)} {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

GlLoader Window::gl_loader() const { return parts_->window.gl_loader(); }

void Window::run(const std::function<void(const Frame&)>& draw, const std::function<void()>& shown) {
    Parts& parts = *parts_;
    detail::expect(!parts.drawing.exchange(true), "Window::run: expected a window that is not already running");
    const detail::FineSleep fine_sleep;
    parts.inbox.restart_clock();
    glfwMakeContextCurrent(nullptr);

    std::exception_ptr failure;
    std::thread draw_thread{[&] {
        glfwMakeContextCurrent(parts.window.handle());
        try {
            parts.draw_frames(draw, shown);
        } catch (...) {
            failure = std::current_exception();
        }
        glfwMakeContextCurrent(nullptr);
        parts.drawing = false;
        glfwPostEmptyEvent();
    }};
    parts.pump_events();
    draw_thread.join();

    parts.closing = false;
    glfwMakeContextCurrent(parts.window.handle());
    if (failure) std::rethrow_exception(failure);
}

void Window::close() {
    parts_->closing = true;
    parts_->inbox.wake();
}

void Window::wake() { parts_->inbox.wake(); }

void Window::set_pace(const Pace& pace) {
    const std::scoped_lock lock{parts_->pace_mutex};
    if (std::exchange(parts_->wanted_pace, pace) == pace) return;
    parts_->inbox.wake();
    glfwPostEmptyEvent();
}

void Window::set_full_screen(bool full_screen) {
    parts_->full_screen = full_screen;
    glfwPostEmptyEvent();
}

bool Window::full_screen() const { return parts_->full_screen; }

std::string Window::key_label(Key key) const { return parts_->labels.of(key); }

}  // namespace skewfall
