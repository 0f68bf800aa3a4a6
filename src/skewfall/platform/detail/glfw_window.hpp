#pragma once

#include <memory>
#include <optional>
#include <string>

#include <skewfall/platform/detail/gl_context.hpp>
#include <skewfall/platform/detail/glfw.hpp>
#include <skewfall/platform/detail/placement.hpp>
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
class GlfwWindow final : public GlContext {
public:
    /// Throws Error if there is no display or no OpenGL 3.3.
    explicit GlfwWindow(const WindowOptions& options);

    [[nodiscard]] GlLoader gl_loader() const override { return glfwGetProcAddress; }
    [[nodiscard]] GLFWwindow* handle() const { return handle_.get(); }

    [[nodiscard]] PixelSize framebuffer_size() const;
    [[nodiscard]] float content_scale() const;

    /// The refresh period of the window's monitor, or 1/60 s if unknown.
    [[nodiscard]] Nanoseconds refresh_period() const;

    /// See `Window::chosen_size`.
    [[nodiscard]] std::optional<PixelSize> chosen_size() const;

    /// `monitor` is as for `Window::set_monitor`. Returns whether the window changed monitor, or entered or left full
    /// screen.
    bool set_full_screen(bool full_screen, const std::string& monitor);

    // Any thread may call these two.
    [[nodiscard]] bool on_wayland() const { return on_wayland_; }
    /// False where a swap that waits for the monitor would block for as long as the window is hidden.
    [[nodiscard]] bool swap_may_wait() const;

private:
    [[nodiscard]] Placement placement() const;
    /// Screen coordinates to one unit of `WindowOptions::size`.
    [[nodiscard]] float size_scale() const;
    void fit_to_monitor();

    GlfwSession session_;
    std::unique_ptr<GLFWwindow, decltype(&glfwDestroyWindow)> handle_;
    bool on_wayland_;
    PixelSize first_size_;               ///< In screen coordinates.
    std::optional<Placement> windowed_;  ///< The placement to restore. Set only in full screen.
    std::string monitor_;                ///< The name that full screen was last asked for with.
};

}  // namespace skewfall::detail
