#pragma once

#include <memory>

#include <skewfall/platform/detail/context.hpp>
#include <skewfall/platform/detail/glfw.hpp>
#include <skewfall/platform/window.hpp>

namespace skewfall::detail {

/// Keeps GLFW initialised for as long as any exists.
class GlfwSession {
public:
    /// Throws Error if there is no display.
    GlfwSession();
    GlfwSession(const GlfwSession&) = delete;
    GlfwSession& operator=(const GlfwSession&) = delete;
    ~GlfwSession();
};

/// A GLFW window, hidden at first, with its context current. For the main thread only.
class GlfwWindow final : public Context {
public:
    /// Throws Error if there is no display or no OpenGL 3.3.
    explicit GlfwWindow(const WindowOptions& options);

    [[nodiscard]] GlLoader gl_loader() const override { return glfwGetProcAddress; }
    [[nodiscard]] GLFWwindow* handle() const { return handle_.get(); }

    [[nodiscard]] PixelSize framebuffer_size() const;
    [[nodiscard]] float content_scale() const;

    /// That of the monitor that it is on, or of a 60 Hz one if that does not say.
    [[nodiscard]] Nanoseconds refresh_period() const;

    /// Does nothing if the window is already so.
    void set_full_screen(bool full_screen);

private:
    /// In screen coordinates.
    struct Placement {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
    };

    [[nodiscard]] Placement placement() const;
    [[nodiscard]] static GLFWmonitor* monitor_under(const Placement& placement);

    GlfwSession session_;
    std::unique_ptr<GLFWwindow, decltype(&glfwDestroyWindow)> handle_;
    Placement windowed_;  ///< Where to go back to from full screen.
};

/// That of the fastest monitor, in hertz, or 60 if none says. Needs a GlfwSession.
[[nodiscard]] int highest_refresh_rate();

}  // namespace skewfall::detail
