#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include <rules/input.hpp>

#include <skewfall/platform/event.hpp>

namespace skewfall::game {

/// What a key can ask of the program, as opposed to the piece.
enum class Command : std::uint8_t { pause, restart, quit, full_screen, screenshot };

/// Anything that a key can be bound to.
using Control = std::variant<rules::Action, Command>;

struct Binding {
    Key key{};
    Control control;
};

/// Which key does what. A key has at most one control; a control's keys are listed best known first.
using Bindings = std::vector<Binding>;

[[nodiscard]] Bindings default_bindings();

[[nodiscard]] std::optional<Control> control_of(const Bindings& bindings, Key key);

/// The command whose key `event` presses, if any.
[[nodiscard]] std::optional<Command> command_of(const Bindings& bindings, const WindowEvent& event);

}  // namespace skewfall::game
