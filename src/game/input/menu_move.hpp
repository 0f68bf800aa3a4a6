#pragma once

#include <game/input/button.hpp>

namespace skewfall::game {

/// What a player can do in a menu. These buttons are fixed, so that no binding can lock a player out: the arrows, Enter
/// and Esc; the D-pad or left stick, A and B.
enum class MenuMove : std::uint8_t { up, down, left, right, accept, back };

[[nodiscard]] std::optional<MenuMove> menu_move_of(Button which);

}  // namespace skewfall::game
