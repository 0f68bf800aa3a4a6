#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include <skewfall/platform/event.hpp>

namespace skewfall::game {

/// Something that a player can press: a key, or a button of a pad.
using Button = std::variant<Key, PadButton>;

enum class Device : std::uint8_t { keyboard, pad };

[[nodiscard]] constexpr Device device_of(Button which) {
    return std::holds_alternative<Key>(which) ? Device::keyboard : Device::pad;
}

/// Buttons are numbered from 0 up to this, so they can index an array.
inline constexpr std::size_t button_count = key_count + pad_button_count;

[[nodiscard]] constexpr std::size_t index_of(Button which) {
    if (const Key* key = std::get_if<Key>(&which)) return static_cast<std::size_t>(*key);
    return key_count + static_cast<std::size_t>(std::get<PadButton>(which));
}

struct ButtonChange {
    Button which;
    bool pressed = false;
};

[[nodiscard]] inline std::optional<ButtonChange> button_change(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event)) return ButtonChange{key->key, key->pressed};
    if (const auto* pad = std::get_if<PadChanged>(&event)) return ButtonChange{pad->button, pad->pressed};
    return std::nullopt;
}

[[nodiscard]] inline std::optional<Button> pressed_by(const WindowEvent& event) {
    const std::optional<ButtonChange> change = button_change(event);
    return change && change->pressed ? std::optional{change->which} : std::nullopt;
}

}  // namespace skewfall::game
