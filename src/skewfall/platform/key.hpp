#pragma once

#include <cstddef>
#include <cstdint>

namespace skewfall {

/// A place on the keyboard, named for what a US keyboard prints there. `Window::key_label` gives the user's own label.
// clang-format off
enum class Key : std::uint8_t {
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_0, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    keypad_0, keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9,
    keypad_decimal, keypad_divide, keypad_multiply, keypad_subtract, keypad_add, keypad_enter,
    apostrophe, comma, minus, period, slash, semicolon, equal, left_bracket, backslash, right_bracket, grave,
    iso_extra,  ///< Right of the left Shift, on keyboards that have one there.
    space, escape, enter, tab, backspace, insert, del, home, end, page_up, page_down,
    left, right, up, down,
    caps_lock, scroll_lock, num_lock, print_screen, pause,
    left_shift, left_control, left_alt, left_super, right_shift, right_control, right_alt, right_super, menu,
};
// clang-format on

/// Keys are numbered from 0 up to this, so they can index an array.
inline constexpr std::size_t key_count = static_cast<std::size_t>(Key::menu) + 1;

}  // namespace skewfall
