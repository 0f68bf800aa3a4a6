#pragma once

#include <cstdint>
#include <filesystem>
#include <variant>
#include <vector>

#include <skewfall/core/pixels.hpp>
#include <skewfall/core/time.hpp>
#include <skewfall/platform/key.hpp>
#include <skewfall/platform/pad.hpp>

namespace skewfall {

/// A key went down or came up. For each key the two alternate: holding it repeats nothing.
struct KeyChanged {
    Key key{};
    bool pressed = false;

    bool operator==(const KeyChanged&) const = default;
};

/// A button of a gamepad went down or came up. All pads act as one, and only while the window has the focus.
struct PadChanged {
    PadButton button{};
    bool pressed = false;

    bool operator==(const PadChanged&) const = default;
};

/// As PadChanged, but for one pad, whatever the others hold. It comes just before any PadChanged that it causes.
struct OnePadChanged {
    int slot = 0;  ///< As `Pad::slot`.
    PadButton button{};
    bool pressed = false;

    bool operator==(const OnePadChanged&) const = default;
};

/// A gamepad was found or lost. Just before a loss, what it held is released.
struct PadPlugged {
    bool connected = false;

    bool operator==(const PadPlugged&) const = default;
};

/// A character, after the layout, dead keys and the system's key repeat.
struct TextTyped {
    char32_t character = 0;

    bool operator==(const TextTyped&) const = default;
};

/// The mouse, or whatever moves the pointer, has a new position.
struct PointerMoved {
    PixelPoint position{};  ///< In framebuffer pixels. Outside the window during a drag.

    bool operator==(const PointerMoved&) const = default;
};

/// A button of the mouse.
enum class PointerButton : std::uint8_t { left, right, middle };

/// A mouse button went down or came up, with the pointer at `position`.
struct ButtonChanged {
    PointerButton button{};
    bool pressed = false;
    PixelPoint position{};

    bool operator==(const ButtonChanged&) const = default;
};

/// The wheel turned. The unit is a notch; a touchpad gives fractions.
struct WheelTurned {
    double x = 0;
    double y = 0;  ///< Positive away from the user.

    bool operator==(const WheelTurned&) const = default;
};

/// The user dropped files or folders on the window.
struct FilesDropped {
    std::vector<std::filesystem::path> files{};

    bool operator==(const FilesDropped&) const = default;
};

/// The window gained or lost the keyboard. Just before a loss, every held key and button is released.
/// If the process is stopped or the computer sleeps, the focus is lost when that begins, and is back when it ends.
struct FocusChanged {
    bool focused = false;

    bool operator==(const FocusChanged&) const = default;
};

/// The window has a new size.
struct Resized {
    PixelSize size{};  ///< Of the framebuffer; never empty.

    bool operator==(const Resized&) const = default;
};

/// The user closed the window. The frame that holds this is the last.
struct CloseRequested {
    bool operator==(const CloseRequested&) const = default;
};

/// Anything that can happen to a Window.
using WindowEvent = std::variant<KeyChanged, PadChanged, PadPlugged, TextTyped, PointerMoved, ButtonChanged,
                                 WheelTurned, FilesDropped, FocusChanged, Resized, CloseRequested, OnePadChanged>;

/// An event, with its time to the millisecond whatever the frame rate.
struct TimedEvent {
    Milliseconds time{0};  ///< When it reached the program, on the clock of `Frame::time`.
    WindowEvent event{};

    bool operator==(const TimedEvent&) const = default;
};

}  // namespace skewfall
