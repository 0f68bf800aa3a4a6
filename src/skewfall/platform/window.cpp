#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/scope.hpp>
#include <skewfall/platform/detail/context_lock.hpp>
#include <skewfall/platform/detail/event_pump.hpp>
#include <skewfall/platform/detail/fine_sleep.hpp>
#include <skewfall/platform/detail/pacer.hpp>
#include <skewfall/platform/detail/quit_signals.hpp>
#include <skewfall/platform/detail/screen_saver.hpp>
#include <skewfall/platform/window.hpp>

namespace skewfall {
namespace {

bool is_last(const Frame& frame) {
    return std::ranges::any_of(
        frame.events, [](const TimedEvent& timed) { return std::holds_alternative<CloseRequested>(timed.event); });
}

}  // namespace

struct Window::Parts {
    explicit Parts(const WindowOptions& options)
        : window{options},
          program{options.app_id.empty() ? options.title : options.app_id},
          wanted_pace{options.pace},
          wanted_monitor{options.monitor},
          full_screen{options.full_screen} {
        if (options.close_on_signals) signals.emplace();
        // GLFW skips lines that it cannot read, and gives each pad its mapping whenever that pad is connected.
        glfwUpdateGamepadMappings(options.pad_mappings.c_str());
        if (const char* more = std::getenv("SDL_GAMECONTROLLERCONFIG")) glfwUpdateGamepadMappings(more);
        glfwShowWindow(window.handle());
        serve_requests();
    }

    /// The main thread's part of `run`.
    void pump_events() {
        while (drawing) {
            serve_requests();
            pump.wait(pace().idle);
            if (signals && signals->take()) queue.post(CloseRequested{});
        }
        serve_requests();
        inhibitor.reset();
    }

    /// Carries out other threads' requests that GLFW allows only on the main thread.
    void serve_requests() {
        std::string mappings;
        {
            const std::scoped_lock lock{mutex};
            monitor = wanted_monitor;
            std::swap(mappings, new_pad_mappings);
        }
        serve_clipboard();
        if (!mappings.empty()) glfwUpdateGamepadMappings(mappings.c_str());
        if (window.set_full_screen(full_screen, monitor)) swap_interval_lost = true;
        if (!screen_kept_on) inhibitor.reset();
        else if (!inhibitor) inhibitor.emplace(window, program);
        if (inhibitor) inhibitor->update();
    }

    void serve_clipboard() {
        std::unique_lock lock{mutex};
        const std::optional<std::string> copied = std::exchange(new_clipboard, std::nullopt);
        std::vector<std::promise<std::string>> readers = std::exchange(clipboard_readers, {});
        lock.unlock();
        if (copied) glfwSetClipboardString(window.handle(), copied->c_str());
        for (std::promise<std::string>& reader : readers) {
            const char* text = glfwGetClipboardString(window.handle());
            reader.set_value(text != nullptr ? text : "");
        }
    }

    /// The draw thread's part of `run`.
    void draw_frames(const std::function<void(const Frame&)>& draw, const std::function<void()>& shown) {
        // This module has no OpenGL loader.
        constexpr unsigned any_framebuffer = 0x8D40;
        const auto bind_framebuffer =
            reinterpret_cast<void (*)(unsigned, unsigned)>(window.gl_loader()("glBindFramebuffer"));

        swap_interval_lost = true;
        detail::Pacer pacer{detail::Pacer::Clock::now()};
        while (!closing) {
            const Frame frame = queue.take_frame();
            {
                const detail::ContextLock lock;
                bind_framebuffer(any_framebuffer, 0);
                draw(frame);
                if (is_last(frame)) return;
                set_swap_interval(pace().vsync && window.swap_may_wait() ? 1 : 0);
                if (!frame.minimised) {
                    const Scope scope{swap_scope};
                    glfwSwapBuffers(window.handle());
                }
                if (!frame.minimised && shown) shown();
            }
            const Pace now = pace();
            std::this_thread::sleep_until(pacer.next(detail::Pacer::Clock::now(), shortest_interval(now)));
            if (now.idle || frame.minimised) queue.wait_until(detail::Pacer::Clock::now() + now.idle_wait);
        }
    }

    void set_swap_interval(int interval) {
        if (swap_interval_lost.exchange(false) || interval != swap_interval) glfwSwapInterval(swap_interval = interval);
    }

    /// Some drivers ignore the swap interval, so we also pace frames: slightly fast, so as never to slow a driver that
    /// does wait for the monitor.
    [[nodiscard]] Nanoseconds shortest_interval(const Pace& now) const {
        constexpr Nanoseconds second = std::chrono::seconds{1};
        const int rate = pump.refresh_rate() + (window.swap_may_wait() ? 1 : 0);
        return std::max(now.vsync ? second / rate : Nanoseconds{0},
                        now.frame_cap > 0 ? second / now.frame_cap : Nanoseconds{0});
    }

    [[nodiscard]] Pace pace() const {
        const std::scoped_lock lock{mutex};
        return wanted_pace;
    }

    detail::GlfwWindow window;
    detail::EventQueue queue{window.framebuffer_size()};
    detail::KeyLabels labels;
    detail::EventPump pump{window, queue, labels};
    std::string program;
    std::string monitor;  ///< The main thread's copy of `wanted_monitor`.
    std::optional<detail::QuitSignals> signals;
    std::optional<detail::ScreenSaverInhibitor> inhibitor;
    int swap_interval = 0;

    mutable std::mutex mutex;  ///< Guards the next five members.
    Pace wanted_pace;
    std::string wanted_monitor;
    std::string new_pad_mappings;
    std::optional<std::string> new_clipboard;
    std::vector<std::promise<std::string>> clipboard_readers;
    std::atomic<bool> full_screen;
    std::atomic<bool> screen_kept_on = false;
    /// On Windows, GLFW before 3.4 keeps vsync in one way for a window and in another for full screen.
    std::atomic<bool> swap_interval_lost = false;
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
    parts.queue.restart_clock();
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

std::optional<PixelSize> Window::chosen_size() const {
    detail::expect(!parts_->drawing, "Window::chosen_size: expected a window that is not running");
    return parts_->window.chosen_size();
}

void Window::close() {
    parts_->closing = true;
    parts_->queue.wake();
}

void Window::wake() { parts_->queue.wake(); }

void Window::set_pace(const Pace& pace) {
    const std::scoped_lock lock{parts_->mutex};
    const Pace before = std::exchange(parts_->wanted_pace, pace);
    if (before != pace) parts_->queue.wake();
    // A pace may change in every frame, and on Wayland GLFW 3.3 loses 80 bytes with each empty event.
    if (before.idle && !pace.idle) glfwPostEmptyEvent();
}

void Window::set_full_screen(bool full_screen) {
    parts_->full_screen = full_screen;
    glfwPostEmptyEvent();
}

bool Window::full_screen() const { return parts_->full_screen; }

void Window::set_monitor(const std::string& name) {
    const std::scoped_lock lock{parts_->mutex};
    if (parts_->wanted_monitor == name) return;
    parts_->wanted_monitor = name;
    glfwPostEmptyEvent();
}

void Window::keep_screen_on(bool on) { parts_->screen_kept_on = on; }

void Window::add_pad_mappings(const std::string& lines) {
    const std::scoped_lock lock{parts_->mutex};
    parts_->new_pad_mappings.append(lines).push_back('\n');
}

std::future<std::string> Window::read_clipboard() {
    const std::scoped_lock lock{parts_->mutex};
    glfwPostEmptyEvent();
    return parts_->clipboard_readers.emplace_back().get_future();
}

void Window::set_clipboard(const std::string& text) {
    const std::scoped_lock lock{parts_->mutex};
    parts_->new_clipboard = text;
    glfwPostEmptyEvent();
}

std::string Window::key_label(Key key) const { return parts_->labels.of(key); }

std::optional<Key> Window::shortcut_key(Key key) const { return parts_->labels.shortcut_of(key); }

}  // namespace skewfall
