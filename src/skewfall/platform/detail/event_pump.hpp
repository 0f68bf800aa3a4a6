#pragma once

#include <atomic>
#include <vector>

#include <skewfall/platform/detail/event_queue.hpp>
#include <skewfall/platform/detail/glfw_window.hpp>
#include <skewfall/platform/detail/keyboard.hpp>
#include <skewfall/platform/detail/monitors.hpp>
#include <skewfall/platform/detail/pad_tracker.hpp>

namespace skewfall::detail {

/// Turns a window's GLFW callbacks, and the gamepads, into events in an EventQueue. For the main thread only.
class EventPump {
public:
    /// The arguments must outlive it.
    EventPump(const GlfwWindow& window, EventQueue& queue, KeyLabels& labels);

    /// Sleeps until there are events or a short timeout ends, and posts the events. The timeout is longer when `idle`.
    void wait(bool idle);

    /// The fastest monitor's rate in hertz when the window last moved or gained the focus. Thread-safe.
    [[nodiscard]] int refresh_rate() const { return refresh_rate_; }

private:
    [[nodiscard]] static EventPump& of(GLFWwindow* window);

    void poll_pads();
    void poll_joysticks();
    void query_monitors();
    void refresh_labels();
    void measure(GLFWwindow* window);
    [[nodiscard]] PixelPoint in_framebuffer(double x, double y) const {
        return {x * pixels_per_unit_, y * pixels_per_unit_};
    }

    static void listen_to_keyboard(GLFWwindow* window);
    static void listen_to_pointer(GLFWwindow* window);
    static void listen_to_window(GLFWwindow* window);

    const GlfwWindow& window_;
    EventQueue& queue_;
    KeyLabels& labels_;
    WindowState state_;
    PadTracker pads_;
    std::vector<Joystick> joysticks_;
    std::vector<GLFWmonitor*> monitors_;  ///< As of the last `query_monitors`.
    /// On Wayland GLFW crashes if it is asked for a label before the keymap has come, and only a key shows that it has.
    bool has_keymap_ = !window_.on_wayland();
    double pixels_per_unit_ = 1;  ///< Screen coordinates are larger than pixels on macOS and Wayland.
    bool focused_ = true;
    bool monitors_stale_ = false;
    std::atomic<int> refresh_rate_ = highest_refresh_rate();
};

}  // namespace skewfall::detail
