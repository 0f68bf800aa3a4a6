#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>

#include <skewfall/core/expect.hpp>
#include <skewfall/core/scope.hpp>
#include <skewfall/platform/detail/event_pump.hpp>
#include <skewfall/platform/detail/pacer.hpp>
#include <skewfall/platform/window.hpp>

namespace skewfall {
namespace {

constexpr Milliseconds minimised_frame_interval{100};

bool is_last(const Frame& frame) {
    return std::ranges::any_of(
        frame.events, [](const TimedEvent& timed) { return std::holds_alternative<CloseRequested>(timed.event); });
}

}  // namespace

struct Window::Parts {
    explicit Parts(const WindowOptions& options)
        : window{options}, vsync{options.vsync}, full_screen{options.full_screen} {
        glfwShowWindow(window.handle());
        window.set_full_screen(full_screen);
    }

    /// The main thread's part of `run`. It also does what others have asked for, but GLFW allows no other thread.
    void pump_events() {
        while (drawing) {
            pump.wait();
            window.set_full_screen(full_screen);
        }
    }

    /// The draw thread's part of `run`.
    void draw_frames(const std::function<void(const Frame&)>& draw, const std::function<void()>& shown) {
        glfwSwapInterval(vsync ? 1 : 0);
        detail::Pacer pacer{detail::Pacer::Clock::now()};
        while (!closing) {
            const Frame frame = inbox.take_frame();
            draw(frame);
            if (is_last(frame)) return;
            if (!frame.minimised) {
                swap();
                if (shown) shown();
            }
            std::this_thread::sleep_until(pacer.next(detail::Pacer::Clock::now(), shortest_interval(frame)));
        }
    }

    void swap() const {
        const Scope scope{swap_scope};
        glfwSwapBuffers(window.handle());
    }

    /// Some drivers ignore the swap interval, so we keep to it ourselves: a little fast, so as never to hold back a
    /// driver that does wait for the monitor.
    [[nodiscard]] std::chrono::nanoseconds shortest_interval(const Frame& frame) const {
        if (frame.minimised) return minimised_frame_interval;
        return vsync ? std::chrono::nanoseconds{std::chrono::seconds{1}} / (pump.refresh_rate() + 1)
                     : std::chrono::nanoseconds{0};
    }

    detail::GlfwWindow window;
    detail::Inbox inbox{window.framebuffer_size()};
    detail::KeyLabels labels;
    detail::EventPump pump{window, inbox, labels};
    bool vsync;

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

void Window::close() { parts_->closing = true; }

void Window::set_full_screen(bool full_screen) {
    parts_->full_screen = full_screen;
    glfwPostEmptyEvent();
}

bool Window::full_screen() const { return parts_->full_screen; }

std::string Window::key_label(Key key) const { return parts_->labels.of(key); }

}  // namespace skewfall
