#include <array>

#include <support/words.hpp>

#include <game/input/button_names.hpp>

namespace skewfall::game {
namespace {

// clang-format off
constexpr auto key_names = std::to_array<std::string_view>({
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8",
    "f9", "f10", "f11", "f12", "keypad-0", "keypad-1", "keypad-2", "keypad-3", "keypad-4", "keypad-5", "keypad-6",
    "keypad-7", "keypad-8", "keypad-9", "keypad-decimal", "keypad-divide", "keypad-multiply", "keypad-subtract",
    "keypad-add", "keypad-enter", "apostrophe", "comma", "minus", "period", "slash", "semicolon", "equal",
    "left-bracket", "backslash", "right-bracket", "grave", "iso-extra", "space", "escape", "enter", "tab", "backspace",
    "insert", "delete", "home", "end", "page-up", "page-down", "left", "right", "up", "down", "caps-lock",
    "scroll-lock", "num-lock", "print-screen", "pause", "left-shift", "left-control", "left-alt", "left-super",
    "right-shift", "right-control", "right-alt", "right-super", "menu",
});
constexpr auto pad_button_names = std::to_array<std::string_view>({
    "a", "b", "x", "y", "left-bumper", "right-bumper", "back", "start", "guide", "left-stick", "right-stick", "up",
    "right", "down", "left", "left-trigger", "right-trigger", "left-stick-up", "left-stick-right", "left-stick-down",
    "left-stick-left", "right-stick-up", "right-stick-right", "right-stick-down", "right-stick-left",
});
// clang-format on
static_assert(key_names.size() == key_count && pad_button_names.size() == pad_button_count);

template <class Kind> std::optional<Button> find_button(std::string_view name, const auto& names) {
    for (std::size_t index = 0; index < names.size(); ++index)
        if (same_word(names[index], name)) return static_cast<Kind>(index);
    return std::nullopt;
}

}  // namespace

std::string_view button_name(Button which) {
    const std::size_t index = index_of(which);
    return index < key_count ? key_names[index] : pad_button_names[index - key_count];
}

std::optional<Button> button_named(std::string_view name, Device device) {
    return device == Device::keyboard ? find_button<Key>(name, key_names)
                                      : find_button<PadButton>(name, pad_button_names);
}

}  // namespace skewfall::game
