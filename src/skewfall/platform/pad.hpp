#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace skewfall {

/// A place on a gamepad, named for what an Xbox pad has there. Triggers and the directions of sticks count as buttons.
/// Of the four directions of the D-pad, or of one stick, only one is down at a time.
// clang-format off
enum class PadButton : std::uint8_t {
    a, b, x, y, left_bumper, right_bumper, back, start, guide, left_stick, right_stick,
    up, right, down, left,
    left_trigger, right_trigger,
    left_stick_up, left_stick_right, left_stick_down, left_stick_left,
    right_stick_up, right_stick_right, right_stick_down, right_stick_left,
};
// clang-format on

/// Buttons are numbered from 0 up to this, so they can index an array.
inline constexpr std::size_t pad_button_count = static_cast<std::size_t>(PadButton::right_stick_left) + 1;

/// One gamepad, as it is at one moment.
struct Pad {
    /// From -1 to 1; y points down. A stick at rest may be a little off zero.
    struct Stick {
        float x = 0;
        float y = 0;
    };

    int slot = 0;                             ///< Identifies a connected pad, as `Joystick::slot` does.
    std::bitset<pad_button_count> buttons{};  ///< By PadButton.
    std::array<Stick, 2> sticks{};            ///< Left and right.
    std::array<float, 2> triggers{};          ///< Left and right, from 0 to 1.

    [[nodiscard]] bool held(PadButton button) const { return buttons[static_cast<std::size_t>(button)]; }
};

/// A gamepad or the like as its driver reports it, before a mapping says which of its inputs is which PadButton.
struct Joystick {
    int slot = 0;         ///< Identifies a connected joystick.
    std::string guid{};   ///< Its model, as the first field of a mapping names it.
    std::string name{};   ///< In UTF-8.
    bool mapped = false;  ///< If not, it gives no events: see `Window::add_pad_mappings`.
    std::vector<bool> buttons{};
    std::vector<float> axes{};         ///< From -1 to 1.
    std::vector<std::uint8_t> hats{};  ///< The sum of 1 for up, 2 for right, 4 for down and 8 for left.

    bool operator==(const Joystick&) const = default;
};

}  // namespace skewfall
