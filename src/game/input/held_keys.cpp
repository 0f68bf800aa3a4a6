#include <algorithm>
#include <utility>

#include <game/input/held_keys.hpp>

namespace skewfall::game {

std::span<const rules::Input> HeldKeys::translate(const Bindings& bindings, const WindowEvent& event) {
    const std::optional<ButtonChange> change = button_change(event);
    if (!change) return {};
    std::optional<rules::Action>& held = held_[index_of(change->which)];
    std::size_t count = 0;
    if (change->pressed) {
        const std::optional<Control> control = control_of(bindings, change->which);
        if (!control || !std::holds_alternative<rules::Action>(*control)) return {};
        const auto action = std::get<rules::Action>(*control);
        // The rules ignore a press of what is already down.
        if (holds(action)) inputs_[count++] = {action, false};
        inputs_[count++] = {action, true};
        held = action;
    } else if (const auto action = std::exchange(held, std::nullopt); action && !holds(*action)) {
        inputs_[count++] = {*action, false};
    }
    return std::span{inputs_}.first(count);
}

bool HeldKeys::holds(rules::Action action) const {
    return std::ranges::find(held_, std::optional{action}) != held_.end();
}

}  // namespace skewfall::game
