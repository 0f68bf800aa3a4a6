#include <algorithm>
#include <cstdlib>
#include <span>
#include <string>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/platform/detail/glfw_window.hpp>

namespace skewfall::detail {
namespace {

int glfw_sessions = 0;

std::span<GLFWmonitor*> connected_monitors() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    return {monitors, static_cast<std::size_t>(count)};
}

/// From 3.4, GLFW tries Wayland first even where no session is named. Wayland's library then complains on standard
/// error, or connects to a desktop other than the one in DISPLAY.
void try_wayland_only_if_named() {
#ifdef GLFW_PLATFORM_X11
    const bool named = std::getenv("WAYLAND_DISPLAY") != nullptr || std::getenv("WAYLAND_SOCKET") != nullptr;
    if (!named && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
}

/// GLFW's last error, which explains why it made no window.
Error creation_failure() {
    const char* description = nullptr;
    switch (glfwGetError(&description)) {
        case GLFW_VERSION_UNAVAILABLE: return driver_too_old();
        case GLFW_API_UNAVAILABLE:
        case GLFW_FORMAT_UNAVAILABLE: return driver_missing();
        default:
            return Error{{.message = std::string{"cannot open a window: "} +
                                     (description == nullptr ? "the system gave no reason" : description)}};
    }
}

GLFWwindow* create_hidden_window(const WindowOptions& options) {
    expect(!options.size.empty(), "Window: expected a size that is not empty");
    const int scaled = options.scale_to_monitor ? GLFW_TRUE : GLFW_FALSE;
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DOUBLEBUFFER, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 24);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // Full screen keeps the video mode, so it can stay up unfocused.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, scaled);
    glfwWindowHint(GLFW_COCOA_RETINA_FRAMEBUFFER, scaled);

    const auto [width, height] = options.size;
    GLFWwindow* window = glfwCreateWindow(width, height, options.title.c_str(), nullptr, nullptr);
    if (window == nullptr) throw creation_failure();
    return window;
}

}  // namespace

// We set no error callback: under Wayland GLFW reports harmless errors, such as being asked where a window is.
GlfwSession::GlfwSession() {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    try_wayland_only_if_named();
    if (glfwInit() != GLFW_TRUE) {
        throw Error{{.message = "there is no display to open a window on",
                     .remedy = "run this in a desktop session, or set DISPLAY to a running X server"}};
    }
    ++glfw_sessions;
}

GlfwSession::~GlfwSession() {
    if (--glfw_sessions == 0) glfwTerminate();
}

GlfwWindow::GlfwWindow(const WindowOptions& options) : handle_{create_hidden_window(options), glfwDestroyWindow} {
    glfwSetWindowSizeLimits(handle(), std::min(options.minimum_size.width, options.size.width),
                            std::min(options.minimum_size.height, options.size.height), GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle());
}

PixelSize GlfwWindow::framebuffer_size() const {
    PixelSize size;
    glfwGetFramebufferSize(handle(), &size.width, &size.height);
    return size;
}

float GlfwWindow::content_scale() const {
    float scale = 0;
    glfwGetWindowContentScale(handle(), nullptr, &scale);
    return scale > 0 ? scale : 1;
}

Nanoseconds GlfwWindow::refresh_period() const {
    GLFWmonitor* monitor = monitor_under(placement());
    const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor);
    return Nanoseconds{std::chrono::seconds{1}} / (mode != nullptr && mode->refreshRate > 0 ? mode->refreshRate : 60);
}

void GlfwWindow::set_full_screen(bool full_screen) {
    if (full_screen == (glfwGetWindowMonitor(handle()) != nullptr)) return;
    if (!full_screen) {
        const auto [x, y, width, height] = windowed_;
        glfwSetWindowMonitor(handle(), nullptr, x, y, width, height, GLFW_DONT_CARE);
        return;
    }
    windowed_ = placement();
    GLFWmonitor* monitor = monitor_under(windowed_);
    if (const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor))
        glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

GlfwWindow::Placement GlfwWindow::placement() const {
    Placement now;
    glfwGetWindowPos(handle(), &now.x, &now.y);
    glfwGetWindowSize(handle(), &now.width, &now.height);
    return now;
}

GLFWmonitor* GlfwWindow::monitor_under(const Placement& placement) {
    const int centre_x = placement.x + placement.width / 2;
    const int centre_y = placement.y + placement.height / 2;
    for (GLFWmonitor* monitor : connected_monitors()) {
        Placement area;
        glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
        if (centre_x >= area.x && centre_x < area.x + area.width && centre_y >= area.y &&
            centre_y < area.y + area.height)
            return monitor;
    }
    return glfwGetPrimaryMonitor();
}

int highest_refresh_rate() {
    int highest = 0;
    for (GLFWmonitor* monitor : connected_monitors())
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) highest = std::max(highest, mode->refreshRate);
    return highest > 0 ? highest : 60;
}

}  // namespace skewfall::detail
