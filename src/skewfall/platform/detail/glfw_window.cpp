#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/platform/detail/glfw_window.hpp>
#include <skewfall/platform/detail/monitors.hpp>
#include <support/windows.hpp>

#ifdef _WIN32
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>
#include <imm.h>
#endif

namespace skewfall::detail {
namespace {

int glfw_sessions = 0;

// Full screen keeps the video mode, so it could stay up without the focus. But on Windows and macOS it is topmost, and
// would hide the program that the user has switched to.
#if defined(_WIN32) || defined(__APPLE__)
constexpr int iconify_full_screen = GLFW_TRUE;
#else
constexpr int iconify_full_screen = GLFW_FALSE;
#endif

/// From 3.4, GLFW tries Wayland first even where no session is named. Wayland's library then complains on standard
/// error, or connects to a desktop other than the one in DISPLAY.
void try_wayland_only_if_named() {
    const bool named = std::getenv("WAYLAND_DISPLAY") != nullptr || std::getenv("WAYLAND_SOCKET") != nullptr;
    const bool has_x11 = std::string_view{glfwGetVersionString()}.find("X11") != std::string_view::npos;
    if (!named && has_x11) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
}

/// GLFW 3.3 cannot be asked which window system it uses. In every version, only Wayland hides where a window is.
bool is_wayland_window(GLFWwindow* window) {
    glfwGetError(nullptr);
    glfwGetWindowPos(window, nullptr, nullptr);
    return glfwGetError(nullptr) != GLFW_NO_ERROR;
}

void hint_app_id(const std::string& id) {
    if (id.empty()) return;
    std::string x11_class = id;  // By X11's custom, the name with a capital.
    x11_class.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, id.c_str());
    glfwWindowHintString(GLFW_X11_CLASS_NAME, x11_class.c_str());
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, id.c_str());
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
    glfwWindowHint(GLFW_AUTO_ICONIFY, iconify_full_screen);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, scaled);
    glfwWindowHint(GLFW_COCOA_RETINA_FRAMEBUFFER, scaled);
    hint_app_id(options.app_id);

    const auto [width, height] = options.size;
    GLFWwindow* window = glfwCreateWindow(width, height, options.title.c_str(), nullptr, nullptr);
    if (window == nullptr) throw creation_failure();
#ifdef _WIN32
    if (!options.input_method) ImmAssociateContext(glfwGetWin32Window(window), nullptr);
#endif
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

GlfwWindow::GlfwWindow(const WindowOptions& options)
    : handle_{create_hidden_window(options), glfwDestroyWindow}, on_wayland_{is_wayland_window(handle())} {
    glfwGetWindowSize(handle(), &first_size_.width, &first_size_.height);
    if (options.scale_to_monitor) fit_to_monitor();
    // On Wayland the driver has already made the first buffer at the old size, and a compositor may keep to that size.
    if (on_wayland_ && first_size_ != options.size) {
        WindowOptions fitted = options;
        fitted.size = first_size_;
        handle_.reset(create_hidden_window(fitted));
    }
    glfwSetWindowSizeLimits(handle(), std::min(options.minimum_size.width, first_size_.width),
                            std::min(options.minimum_size.height, first_size_.height), GLFW_DONT_CARE, GLFW_DONT_CARE);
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

std::optional<PixelSize> GlfwWindow::chosen_size() const {
    const Placement now = windowed_.value_or(placement());
    if (const PixelSize size{now.width, now.height}; size.empty() || size == first_size_) return std::nullopt;
    const auto unscaled = [scale = size_scale()](int length) {
        return std::max(static_cast<int>(std::lround(static_cast<float>(length) / scale)), 1);
    };
    return PixelSize{unscaled(now.width), unscaled(now.height)};
}

bool GlfwWindow::set_full_screen(bool full_screen, const std::string& monitor) {
    if (!full_screen) {
        if (!windowed_) return false;
        const auto [x, y, width, height] = *std::exchange(windowed_, std::nullopt);
        glfwSetWindowMonitor(handle(), nullptr, x, y, width, height, GLFW_DONT_CARE);
        return true;
    }
    // GLFW leaves full screen by itself when the monitor is unplugged.
    if (glfwGetWindowMonitor(handle()) != nullptr && monitor == monitor_) return false;
    monitor_ = monitor;
    if (!windowed_) windowed_ = placement();
    GLFWmonitor* target = monitor_named(monitor);
    if (target == nullptr) target = monitor_under(*windowed_);
    const GLFWvidmode* mode = target == nullptr ? nullptr : glfwGetVideoMode(target);
    if (mode == nullptr) return false;
    glfwSetWindowMonitor(handle(), target, 0, 0, mode->width, mode->height, mode->refreshRate);
    return true;
}

bool GlfwWindow::swap_may_wait() const {
    int major = 0;
    int minor = 0;
    glfwGetVersion(&major, &minor, nullptr);
    return !on_wayland_ || std::pair{major, minor} >= std::pair{3, 5};
}

Placement GlfwWindow::placement() const {
    Placement now;
    glfwGetWindowPos(handle(), &now.x, &now.y);
    glfwGetWindowSize(handle(), &now.width, &now.height);
    return now;
}

float GlfwWindow::size_scale() const {
#ifdef __APPLE__
    return 1;
#else
    return on_wayland_ ? 1 : content_scale();
#endif
}

void GlfwWindow::fit_to_monitor() {
    const Placement asked = placement();
    GLFWmonitor* monitor = monitor_under(asked);
    if (monitor == nullptr) return;
    Placement area = work_area_of(monitor);
    if (on_wayland_) {  // There GLFW gives the whole monitor, in pixels, and may not know of the title bar.
        constexpr float free_share = 0.9f;
        float scale = 1;
        glfwGetMonitorContentScale(monitor, nullptr, &scale);
        for (int* length : {&area.width, &area.height})
            *length = static_cast<int>(free_share * static_cast<float>(*length) / std::max(scale, 1.0f));
    }
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    glfwGetWindowFrameSize(handle(), &left, &top, &right, &bottom);
    const Placement room{area.x + left, area.y + top, area.width - left - right, area.height - top - bottom};
    if (room.width <= 0 || room.height <= 0) return;
    const auto [x, y, width, height] = centred_in(room, {asked.width, asked.height});
    first_size_ = {width, height};
    glfwSetWindowSize(handle(), width, height);
    glfwSetWindowPos(handle(), x, y);
}

}  // namespace skewfall::detail
