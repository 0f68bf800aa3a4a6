#pragma once

#include <cstddef>
#include <cstdint>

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

}  // namespace skewfall
