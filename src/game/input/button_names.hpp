#pragma once

#include <optional>
#include <string_view>

#include <game/input/button.hpp>

namespace skewfall::game {

/// A button's name in files: "left-shift". Keys are named for a US keyboard, whatever the player's layout.
[[nodiscard]] std::string_view button_name(Button which);

/// The button of `device` that has `name`, in any case.
[[nodiscard]] std::optional<Button> button_named(std::string_view name, Device device);

}  // namespace skewfall::game
