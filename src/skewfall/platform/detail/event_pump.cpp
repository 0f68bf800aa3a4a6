#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include <skewfall/core/utf8.hpp>
#include <skewfall/platform/detail/event_pump.hpp>

namespace skewfall::detail {
namespace {

FilesDropped dropped_files(std::span<const char*> names) {
    FilesDropped dropped;
    for (const std::string_view name : names) dropped.files.push_back(path_from_utf8(name));
    return dropped;
}

std::optional<PadReading> read_pad(int slot) {
    static_assert(static_cast<int>(PadButton::up) == GLFW_GAMEPAD_BUTTON_DPAD_UP &&
                  static_cast<int>(PadButton::left) == GLFW_GAMEPAD_BUTTON_LAST);
    GLFWgamepadstate state;
    if (glfwGetGamepadState(slot, &state) != GLFW_TRUE) return std::nullopt;
    const auto pull = [&state](int axis) { return (state.axes[axis] + 1) / 2; };
    PadReading reading{.triggers = {pull(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER), pull(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER)},
                       .sticks = {{{state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
                                   {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]}}}};
    for (std::size_t bit = 0; bit < reading.buttons.size(); ++bit)
        reading.buttons[bit] = state.buttons[bit] == GLFW_PRESS;
    return reading;
}

/// Fills `joystick`, reusing its storage. False if the slot is empty.
bool read_joystick(int slot, Joystick& joystick) {
    const char* guid = glfwGetJoystickGUID(slot);
    if (guid == nullptr) return false;
    joystick.slot = slot;
    joystick.guid = guid;
    joystick.mapped = glfwJoystickIsGamepad(slot) == GLFW_TRUE;

    // Each of these calls may find the device gone, and free what the last returned.
    int count = 0;
    const float* axes = glfwGetJoystickAxes(slot, &count);
    joystick.axes.assign(axes, axes + count);
    const unsigned char* hats = glfwGetJoystickHats(slot, &count);
    joystick.hats.assign(hats, hats + count);
    const unsigned char* buttons = glfwGetJoystickButtons(slot, &count);
    const int hat_buttons = 4 * static_cast<int>(joystick.hats.size());  // GLFW repeats each hat after the buttons.
    joystick.buttons.assign(buttons, buttons + std::max(count - hat_buttons, 0));
    const char* name = glfwGetJoystickName(slot);
    if (name != nullptr) joystick.name = name;
    return name != nullptr;
}

}  // namespace

EventPump::EventPump(const GlfwWindow& window, EventQueue& queue, KeyLabels& labels)
    : window_{window}, queue_{queue}, labels_{labels} {
    state_.content_scale = window.content_scale();
    query_monitors();
    refresh_labels();
    measure(window.handle());
    glfwSetWindowUserPointer(window.handle(), this);
    listen_to_keyboard(window.handle());
    listen_to_pointer(window.handle());
    listen_to_window(window.handle());
}

// Gamepad input does not end the wait. Nor, under X11, does an event that a swap on the draw thread has read from the
// connection. The timeout bounds how late either is stamped; even when idle it is shorter than a quick tap.
void EventPump::wait(bool idle) {
    const double idle_timeout = joysticks_.empty() ? 0.05 : 0.016;
    const double focused_timeout = idle ? idle_timeout : 0.002;
    glfwWaitEventsTimeout(focused_ ? focused_timeout : 0.1);
    queue_.tick();
    poll_pads();
    if (!focused_) return;
    poll_joysticks();
    if (std::exchange(monitors_stale_, false) || !std::ranges::equal(connected_monitors(), monitors_)) query_monitors();
}

// This blocks on the window system, so calling it from a callback would delay later events.
void EventPump::query_monitors() {
    refresh_rate_ = highest_refresh_rate();
    state_.refresh_period = window_.refresh_period();
    state_.monitors = monitor_names();
    queue_.set_state(state_);
    const std::span connected = connected_monitors();
    monitors_.assign(connected.begin(), connected.end());
}

void EventPump::refresh_labels() {
    if (!has_keymap_ || !labels_.refresh()) return;
    ++state_.label_changes;
    queue_.set_state(state_);
}

void EventPump::poll_pads() {
    static_assert(PadTracker::slots == GLFW_JOYSTICK_LAST + 1);
    std::array<std::optional<PadReading>, PadTracker::slots> readings;
    for (std::size_t slot = 0; slot < readings.size(); ++slot) readings[slot] = read_pad(static_cast<int>(slot));
    pads_.update(readings, queue_);
}

void EventPump::poll_joysticks() {
    std::size_t count = 0;
    for (int slot = 0; slot <= GLFW_JOYSTICK_LAST; ++slot) {
        if (glfwJoystickPresent(slot) != GLFW_TRUE) continue;
        if (count == joysticks_.size()) joysticks_.emplace_back();
        if (read_joystick(slot, joysticks_[count])) ++count;
    }
    joysticks_.resize(count);
    queue_.set_joysticks(joysticks_);
}

EventPump& EventPump::of(GLFWwindow* window) { return *static_cast<EventPump*>(glfwGetWindowUserPointer(window)); }

void EventPump::measure(GLFWwindow* window) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &units, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    if (units > 0 && pixels > 0) pixels_per_unit_ = static_cast<double>(pixels) / units;
}

void EventPump::listen_to_keyboard(GLFWwindow* window) {
    glfwSetKeyCallback(window, [](GLFWwindow* source, int token, int /*scancode*/, int action, int /*modifiers*/) {
        if (action == GLFW_REPEAT) return;
        EventPump& pump = of(source);
        if (!std::exchange(pump.has_keymap_, true)) pump.refresh_labels();
        if (const auto key = key_of_token(token)) pump.queue_.post(KeyChanged{*key, action == GLFW_PRESS});
        // No callback reports a new layout, but changing it takes a shortcut or another window.
        if (action == GLFW_RELEASE) pump.refresh_labels();
    });
    glfwSetCharCallback(window,
                        [](GLFWwindow* source, unsigned character) { of(source).queue_.post(TextTyped{character}); });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* source, int focused) {
        EventPump& pump = of(source);
        pump.focused_ = focused == GLFW_TRUE;
        if (pump.focused_) {  // The user may be back from the system's settings.
            pump.refresh_labels();
            pump.monitors_stale_ = true;
        }
        pump.queue_.post(FocusChanged{pump.focused_});
    });
}

void EventPump::listen_to_pointer(GLFWwindow* window) {
    static_assert(static_cast<int>(PointerButton::left) == GLFW_MOUSE_BUTTON_LEFT &&
                  static_cast<int>(PointerButton::right) == GLFW_MOUSE_BUTTON_RIGHT &&
                  static_cast<int>(PointerButton::middle) == GLFW_MOUSE_BUTTON_MIDDLE);
    glfwSetMouseButtonCallback(window, [](GLFWwindow* source, int button, int action, int /*modifiers*/) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        PixelPoint screen;
        glfwGetCursorPos(source, &screen.x, &screen.y);
        const PixelPoint position = of(source).in_framebuffer(screen.x, screen.y);
        of(source).queue_.post(ButtonChanged{static_cast<PointerButton>(button), action == GLFW_PRESS, position});
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* source, double x, double y) {
        of(source).queue_.post(PointerMoved{of(source).in_framebuffer(x, y)});
    });
    glfwSetScrollCallback(window,
                          [](GLFWwindow* source, double x, double y) { of(source).queue_.post(WheelTurned{x, y}); });
    glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** names) {
        of(source).queue_.post(dropped_files({names, static_cast<std::size_t>(count)}));
    });
}

void EventPump::listen_to_window(GLFWwindow* window) {
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* source, int width, int height) {
        of(source).measure(source);
        of(source).queue_.post(Resized{{width, height}});
    });
    glfwSetWindowPosCallback(window,
                             [](GLFWwindow* source, int /*x*/, int /*y*/) { of(source).monitors_stale_ = true; });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow* source, float /*x*/, float y) {
        of(source).state_.content_scale = y;
        of(source).queue_.set_state(of(source).state_);
    });
    glfwSetWindowIconifyCallback(window, [](GLFWwindow* source, int minimised) {
        of(source).state_.minimised = minimised == GLFW_TRUE;
        of(source).queue_.set_state(of(source).state_);
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* source) { of(source).queue_.wake(); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* source) { of(source).queue_.post(CloseRequested{}); });
}

}  // namespace skewfall::detail
