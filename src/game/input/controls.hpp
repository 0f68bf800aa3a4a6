#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <game/input/bindings.hpp>

namespace skewfall::game {

struct ControlName {
    Control control;
    std::string_view element;  ///< In the settings file.
    std::string_view title;    ///< On screen.
};

/// Every control, in the order in which players see them listed.
inline constexpr auto control_names = std::to_array<ControlName>({
    {rules::Action::left, "MoveLeft", "Move left"},
    {rules::Action::right, "MoveRight", "Move right"},
    {rules::Action::soft_drop, "SoftDrop", "Soft drop"},
    {rules::Action::hard_drop, "HardDrop", "Hard drop"},
    {rules::Action::turn_anticlockwise, "TurnAnticlockwise", "Turn anticlockwise"},
    {rules::Action::turn_clockwise, "TurnClockwise", "Turn clockwise"},
    {rules::Action::turn_half, "Turn180", "Turn 180°"},
    {rules::Action::hold, "Hold", "Hold"},
    {rules::Action::undo, "Undo", "Undo"},
    {Command::pause, "Pause", "Pause"},
    {Command::restart, "Restart", "Restart"},
    {Command::quit, "Quit", "Quit"},
    {Command::full_screen, "FullScreen", "Full screen"},
    {Command::screenshot, "Screenshot", "Screenshot"},
});

/// The first so many are those that each player of a match has for themselves.
inline constexpr std::size_t player_control_count = 8;

[[nodiscard]] constexpr const ControlName& name_of(Control control) {
    return *std::ranges::find(control_names, control, &ControlName::control);
}

}  // namespace skewfall::game
