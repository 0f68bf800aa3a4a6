#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include <skewfall/platform/event.hpp>

namespace skewfall::game {

/// Something that a player can press: a key, or a button of a pad.
using Switch = std::variant<Key, PadButton>;

enum class Device : std::uint8_t { keyboard, pad };

[[nodiscard]] constexpr Device device_of(Switch which) {
    return std::holds_alternative<Key>(which) ? Device::keyboard : Device::pad;
}

/// Switches are numbered from 0 up to this, so they can index an array.
inline constexpr std::size_t switch_count = key_count + pad_button_count;

[[nodiscard]] constexpr std::size_t index_of(Switch which) {
    if (const Key* key = std::get_if<Key>(&which)) return static_cast<std::size_t>(*key);
    return key_count + static_cast<std::size_t>(std::get<PadButton>(which));
}

struct SwitchChange {
    Switch which;
    bool pressed = false;
};

[[nodiscard]] inline std::optional<SwitchChange> switch_change(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event)) return SwitchChange{key->key, key->pressed};
    if (const auto* pad = std::get_if<PadChanged>(&event)) return SwitchChange{pad->button, pad->pressed};
    return std::nullopt;
}

/// What `event` presses, if anything.
[[nodiscard]] inline std::optional<Switch> pressed_by(const WindowEvent& event) {
    const std::optional<SwitchChange> change = switch_change(event);
    return change && change->pressed ? std::optional{change->which} : std::nullopt;
}

}  // namespace skewfall::game
