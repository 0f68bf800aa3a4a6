#pragma once

#include <chrono>
#include <memory>
#include <string>

#include <skewfall/platform/detail/glfw.hpp>

namespace skewfall::detail {

// The three ways to hold off a screen saver on Linux and the BSDs. Each loads its library at run time, so nothing more
// is needed to build or link, and does nothing if the library or the service is missing.

/// Calls org.freedesktop.ScreenSaver.Inhibit on the session bus. The desktop ends that when the connection closes.
class BusInhibitor {
public:
    explicit BusInhibitor(const std::string& program);

    /// Sends as much of the call as it can without waiting.
    void update();

private:
    std::shared_ptr<void> connection_;
};

/// Resets the X server's idle timer every few seconds. It has its own connection, as not every GLFW can lend one.
class X11Inhibitor {
public:
    X11Inhibitor();

    void update();

private:
    std::shared_ptr<void> display_;
    std::chrono::steady_clock::time_point due_;
};

/// Holds an inhibitor of Wayland's idle-inhibit protocol on a window. GLFW has one only in full screen.
class WaylandInhibitor {
public:
    explicit WaylandInhibitor(GLFWwindow* window);

private:
    std::shared_ptr<void> inhibitor_;
};

}  // namespace skewfall::detail
