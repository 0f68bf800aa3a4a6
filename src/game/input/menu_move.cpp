#include <array>
#include <utility>

#include <game/input/menu_move.hpp>

namespace skewfall::game {
namespace {

// Not Space: a player who has just lost is still pressing it.
constexpr auto menu_buttons = std::to_array<std::pair<Button, MenuMove>>({
    {Key::up, MenuMove::up},
    {Key::down, MenuMove::down},
    {Key::left, MenuMove::left},
    {Key::right, MenuMove::right},
    {Key::enter, MenuMove::accept},
    {Key::keypad_enter, MenuMove::accept},
    {Key::escape, MenuMove::back},
    {PadButton::up, MenuMove::up},
    {PadButton::down, MenuMove::down},
    {PadButton::left, MenuMove::left},
    {PadButton::right, MenuMove::right},
    {PadButton::left_stick_up, MenuMove::up},
    {PadButton::left_stick_down, MenuMove::down},
    {PadButton::left_stick_left, MenuMove::left},
    {PadButton::left_stick_right, MenuMove::right},
    {PadButton::a, MenuMove::accept},
    {PadButton::b, MenuMove::back},
});

}  // namespace

std::optional<MenuMove> menu_move_of(Button which) {
    for (const auto& [known, move] : menu_buttons)
        if (known == which) return move;
    return std::nullopt;
}

}  // namespace skewfall::game
