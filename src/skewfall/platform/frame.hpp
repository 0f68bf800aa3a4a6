#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <string>

#include <skewfall/core/pixels.hpp>
#include <skewfall/core/time.hpp>
#include <skewfall/platform/event.hpp>

namespace skewfall {

/// All that a program needs to know to draw one picture in a Window.
struct Frame {
    PixelSize size{};         ///< Of the framebuffer. Never empty: a minimised window keeps its last size.
    float content_scale = 1;  ///< How much the user's system enlarges text: 2 on many high-density screens.
    /// Wall time since `Window::run` began. It never runs backwards. If the process is stopped or the computer sleeps
    /// for a second or more, that counts as 250 ms.
    Milliseconds time{0};
    bool minimised = false;  ///< Nothing drawn is shown, and frames come as at an idle pace.
    Nanoseconds refresh_period = Nanoseconds{std::chrono::seconds{1}} / 60;  ///< Of the window's monitor.

    /// What happened since the last frame, in order. Each is stamped from that frame's time to this one's, inclusive.
    /// They last until the callback returns.
    std::span<const TimedEvent> events{};

    // These spans last as long as `events`.
    std::span<const std::string> monitors{};  ///< The connected monitors' names, for `Window::set_monitor`.
    std::span<const Joystick> joysticks{};    ///< The connected joysticks, as of when the window last had the focus.
    int label_changes = 0;                    ///< Rises whenever `Window::key_label` has new answers.

    // The state of the input after `events`. While the window lacks the focus, nothing is held and sticks are at rest.
    std::span<const Pad> pads{};       ///< The connected pads that have a mapping. They last as `events` do.
    std::bitset<key_count> keys{};     ///< By Key.
    std::bitset<3> pointer_buttons{};  ///< By PointerButton.
    PixelPoint pointer{};

    [[nodiscard]] bool held(Key key) const { return keys[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool held(PointerButton button) const { return pointer_buttons[static_cast<std::size_t>(button)]; }
};

/// The age at `frame.time` of the frame's first key or pad button press, if it has any.
[[nodiscard]] inline std::optional<Milliseconds> key_press_age(const Frame& frame) {
    for (const auto& [time, event] : frame.events) {
        if (const auto* key = std::get_if<KeyChanged>(&event); key != nullptr && key->pressed) return frame.time - time;
        if (const auto* pad = std::get_if<PadChanged>(&event); pad != nullptr && pad->pressed) return frame.time - time;
    }
    return std::nullopt;
}

}  // namespace skewfall
