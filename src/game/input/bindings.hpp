#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include <game/input/button.hpp>
#include <game/rules/input.hpp>

namespace skewfall::game {

/// What a player can ask of the program, as opposed to the piece.
enum class Command : std::uint8_t { pause, restart, quit, full_screen, screenshot };

/// Anything that a button can be bound to.
using Control = std::variant<rules::Action, Command>;

struct Binding {
    Button which;
    Control control;

    bool operator==(const Binding&) const = default;
};

/// A button has at most one control. A control's buttons are listed best known first. The list is sorted by device and
/// then control, so equivalent lists compare equal.
using Bindings = std::vector<Binding>;

[[nodiscard]] Bindings default_bindings();
/// For players who share a machine in a match: those of a half of the keyboard, and of one pad. They have no commands.
[[nodiscard]] Bindings left_half_bindings();
[[nodiscard]] Bindings right_half_bindings();
[[nodiscard]] Bindings one_pad_bindings();

[[nodiscard]] std::optional<Control> control_of(const Bindings& bindings, Button which);
[[nodiscard]] std::vector<Button> buttons_of(const Bindings& bindings, Control control, Device device);

/// Esc and Start pause even if they are not bound, so that there is always a way out of a game.
[[nodiscard]] constexpr bool always_pauses(Button which) {
    return which == Button{Key::escape} || which == Button{PadButton::start};
}

/// The command whose button `event` presses, if any.
[[nodiscard]] std::optional<Command> command_of(const Bindings& bindings, const WindowEvent& event);

/// Why `binding` is not allowed, as in "is needed for the menus"; nothing if it is.
[[nodiscard]] std::optional<std::string_view> objection_to(const Binding& binding);

/// Gives `control` exactly these `buttons` on `device`, and takes them from any other control.
void bind_buttons(Bindings& bindings, Control control, Device device, std::span<const Button> buttons);

}  // namespace skewfall::game
