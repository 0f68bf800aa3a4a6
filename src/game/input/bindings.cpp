#include <algorithm>
#include <utility>

#include <game/input/bindings.hpp>
#include <game/input/menu_move.hpp>

namespace skewfall::game {

Bindings default_bindings() {
    using rules::Action;
    return {
        {Key::left, Action::left},
        {Key::j, Action::left},
        {Key::right, Action::right},
        {Key::l, Action::right},
        {Key::down, Action::soft_drop},
        {Key::space, Action::hard_drop},
        {Key::up, Action::turn_clockwise},
        {Key::x, Action::turn_clockwise},
        {Key::z, Action::turn_anticlockwise},
        {Key::k, Action::turn_anticlockwise},
        {Key::a, Action::turn_half},
        {Key::c, Action::hold},
        {Key::left_shift, Action::hold},
        {Key::right_shift, Action::hold},
        {Key::u, Action::undo},
        {Key::backspace, Action::undo},
        {Key::escape, Command::pause},
        {Key::r, Command::restart},
        {Key::q, Command::quit},
        {Key::f11, Command::full_screen},
        {Key::f12, Command::screenshot},

        {PadButton::left, Action::left},
        {PadButton::left_stick_left, Action::left},
        {PadButton::right, Action::right},
        {PadButton::left_stick_right, Action::right},
        {PadButton::down, Action::soft_drop},
        {PadButton::left_stick_down, Action::soft_drop},
        {PadButton::up, Action::hard_drop},
        {PadButton::b, Action::turn_clockwise},
        {PadButton::a, Action::turn_anticlockwise},
        {PadButton::y, Action::turn_half},
        {PadButton::left_bumper, Action::hold},
        {PadButton::right_bumper, Action::hold},
        {PadButton::x, Action::undo},
        {PadButton::start, Command::pause},
        {PadButton::back, Command::restart},
    };
}

Bindings left_half_bindings() {
    using enum rules::Action;
    return {{Key::a, left},           {Key::d, right},
            {Key::s, soft_drop},      {Key::w, hard_drop},
            {Key::b, turn_clockwise}, {Key::v, turn_anticlockwise},
            {Key::g, turn_half},      {Key::c, hold}};
}

Bindings right_half_bindings() {
    using enum rules::Action;
    return {{Key::left, left},
            {Key::right, right},
            {Key::down, soft_drop},
            {Key::up, hard_drop},
            {Key::period, turn_clockwise},
            {Key::comma, turn_anticlockwise},
            {Key::l, turn_half},
            {Key::m, hold}};
}

Bindings one_pad_bindings() {
    Bindings bindings = default_bindings();
    std::erase_if(bindings, [](const Binding& binding) {
        return device_of(binding.which) != Device::pad || binding.control >= Control{rules::Action::undo};
    });
    return bindings;
}

std::optional<Control> control_of(const Bindings& bindings, Button which) {
    const auto found = std::ranges::find(bindings, which, &Binding::which);
    return found == bindings.end() ? std::nullopt : std::optional{found->control};
}

std::vector<Button> buttons_of(const Bindings& bindings, Control control, Device device) {
    std::vector<Button> buttons;
    for (const Binding& binding : bindings)
        if (binding.control == control && device_of(binding.which) == device) buttons.push_back(binding.which);
    return buttons;
}

std::optional<Command> command_of(const Bindings& bindings, const WindowEvent& event) {
    const std::optional<Button> which = pressed_by(event);
    if (!which) return std::nullopt;
    if (always_pauses(*which)) return Command::pause;
    const std::optional<Control> control = control_of(bindings, *which);
    if (!control || !std::holds_alternative<Command>(*control)) return std::nullopt;
    return std::get<Command>(*control);
}

std::optional<std::string_view> objection_to(const Binding& binding) {
    if (binding.which == Button{Key::f3}) return "opens the profiler";
    if (always_pauses(binding.which) && binding.control != Control{Command::pause}) return "is needed to pause";
    // Commands work in menus, but actions do not. Pause in a menu means back, so those two can share a button.
    const std::optional<MenuMove> move = menu_move_of(binding.which);
    if (move == MenuMove::back && binding.control == Control{Command::pause}) return std::nullopt;
    if (move && std::holds_alternative<Command>(binding.control)) return "is needed for the menus";
    return std::nullopt;
}

void bind_buttons(Bindings& bindings, Control control, Device device, std::span<const Button> buttons) {
    const auto rank = [](const Binding& binding) { return std::pair{device_of(binding.which), binding.control}; };
    std::erase_if(bindings, [&](const Binding& binding) { return rank(binding) == std::pair{device, control}; });
    for (const Button which : buttons) {
        std::erase_if(bindings, [which](const Binding& binding) { return binding.which == which; });
        const Binding added{which, control};
        bindings.insert(std::ranges::upper_bound(bindings, rank(added), {}, rank), added);
    }
}

}  // namespace skewfall::game
