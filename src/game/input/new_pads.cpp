#include <algorithm>
#include <array>
#include <string_view>

#include <support/words.hpp>

#include <game/input/new_pads.hpp>

namespace skewfall::game {
namespace {

const Joystick* same_device(const Joystick& joystick, std::span<const Joystick> others) {
    const auto found = std::ranges::find(others, joystick.slot, &Joystick::slot);
    return found != others.end() && found->guid == joystick.guid ? &*found : nullptr;
}

}  // namespace

bool looks_like_a_pad(const Joystick& joystick) {
    constexpr std::array<std::string_view, 5> other_devices{"touchpad", "trackpad", "touchscreen", "mouse", "keyboard"};
    const auto is_in_name = [&joystick](std::string_view word) {
        return !std::ranges::search(joystick.name, word, {}, lower_ascii).empty();
    };
    const bool has_directions = joystick.axes.size() >= 2 || !joystick.hats.empty() || joystick.buttons.size() >= 8;
    return joystick.buttons.size() >= 4 && has_directions && std::ranges::none_of(other_devices, is_in_name);
}

std::optional<std::size_t> newly_pressed(const Joystick& now, std::span<const Joystick> before) {
    const Joystick* earlier = same_device(now, before);
    if (earlier == nullptr) return std::nullopt;
    for (std::size_t index = 0; index < std::min(now.buttons.size(), earlier->buttons.size()); ++index)
        if (now.buttons[index] && !earlier->buttons[index]) return index;
    return std::nullopt;
}

NewPads::Changes NewPads::update(std::span<const Joystick> joysticks) {
    Changes changes;
    for (const Joystick& joystick : joysticks) {
        if (joystick.mapped || !looks_like_a_pad(joystick)) continue;
        if (same_device(joystick, before_) == nullptr) {
            changes.plugged.push_back(joystick.name);
            std::erase(pressed_slots_, joystick.slot);
        } else if (newly_pressed(joystick, before_) && std::ranges::count(pressed_slots_, joystick.slot) == 0) {
            changes.pressed = true;
            pressed_slots_.push_back(joystick.slot);
        }
    }
    before_.assign(joysticks.begin(), joysticks.end());
    return changes;
}

}  // namespace skewfall::game
