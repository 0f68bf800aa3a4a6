#include <algorithm>
#include <optional>

#include <game/app/play/player_keys.hpp>
#include <game/rules/units.hpp>

namespace skewfall::game {
namespace {

/// Keys held through the countdown are applied in rounds, so that a turn acts on the piece that comes from hold.
constexpr int early_rounds = 3;

/// Nothing for controls that a held key must not trigger.
std::optional<int> early_round(std::optional<Control> control) {
    using enum rules::Action;
    const rules::Action* action = control ? std::get_if<rules::Action>(&*control) : nullptr;
    if (action == nullptr || *action == hard_drop || *action == undo) return std::nullopt;
    if (*action == hold) return 0;
    return is_shift(*action) || *action == soft_drop ? 2 : 1;
}

WindowEvent press_of(Button which) {
    if (const Key* key = std::get_if<Key>(&which)) return KeyChanged{*key, true};
    return PadChanged{std::get<PadButton>(which), true};
}

}  // namespace

void PlayerKeys::note(const TimedEvent& timed) {
    if (const std::optional<Button> which = pressed_by(timed.event)) pressed_at_[*which] = timed.time;
}

void PlayerKeys::press_held(std::span<const Button> held, Milliseconds now) {
    for (int round = 0; round < early_rounds; ++round) {
        for (const Button which : held) {
            if (early_round(control_of(*bindings_, which)) != round) continue;
            const auto pressed = pressed_at_.find(which);
            pass_on({now, press_of(which)}, pressed == pressed_at_.end() ? rules::max_delay : now - pressed->second);
        }
    }
    pressed_at_.clear();
}

void PlayerKeys::pass_on(const TimedEvent& timed, Milliseconds held) {
    for (rules::Input input : keys_.translate(*bindings_, timed.event)) {
        if (input.pressed && is_shift(input.action)) input.held = std::clamp<Milliseconds>(held, {}, rules::max_delay);
        apply_(input, timed.time);
    }
}

}  // namespace skewfall::game
