#include <algorithm>

#include <game/input/bindings.hpp>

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
        {Key::escape, Command::pause},
        {Key::r, Command::restart},
        {Key::q, Command::quit},
        {Key::f11, Command::full_screen},
        {Key::f12, Command::screenshot},
    };
}

std::optional<Control> control_of(const Bindings& bindings, Key key) {
    const auto found = std::ranges::find(bindings, key, &Binding::key);
    return found == bindings.end() ? std::nullopt : std::optional{found->control};
}

std::optional<Command> command_of(const Bindings& bindings, const WindowEvent& event) {
    const auto* change = std::get_if<KeyChanged>(&event);
    if (change == nullptr || !change->pressed) return std::nullopt;
    const std::optional<Control> control = control_of(bindings, change->key);
    if (!control || !std::holds_alternative<Command>(*control)) return std::nullopt;
    return std::get<Command>(*control);
}

}  // namespace skewfall::game
