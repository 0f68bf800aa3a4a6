#include <game/ui/menu_input.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds menu_repeat_delay{350};
constexpr Milliseconds menu_repeat_interval{60};

struct MoveChange {
    std::optional<MenuMove> move;
    bool pressed = false;
};

MoveChange move_change(const WindowEvent& event) {
    if (const auto change = button_change(event)) return {menu_move_of(change->which), change->pressed};
    if (const auto* button = std::get_if<ButtonChanged>(&event);
        button != nullptr && button->button == PointerButton::right)
        return {MenuMove::back, button->pressed};
    return {};
}

}  // namespace

std::optional<MenuMove> menu_move(const WindowEvent& event) {
    const MoveChange change = move_change(event);
    return change.pressed ? change.move : std::nullopt;
}

std::optional<MenuMove> MenuInput::handle(const TimedEvent& timed) {
    const auto [move, pressed] = move_change(timed.event);
    if (!move) return std::nullopt;
    if (!pressed) {
        if (move == held_) held_.reset();
        return std::nullopt;
    }
    held_ = move == MenuMove::accept || move == MenuMove::back ? std::nullopt : move;
    due_ = timed.time + menu_repeat_delay;
    return move;
}

std::optional<MenuMove> MenuInput::repeat(Milliseconds now) {
    if (!held_ || now < due_) return std::nullopt;
    due_ = now + menu_repeat_interval;
    return held_;
}

bool contains(const CanvasRect& rect, PixelPoint point) {
    return point.x >= rect.x && point.x < rect.right() && point.y >= rect.y && point.y < rect.bottom();
}

std::optional<PixelPoint> hover_of(const WindowEvent& event) {
    const auto* moved = std::get_if<PointerMoved>(&event);
    return moved != nullptr ? std::optional{moved->position} : std::nullopt;
}

std::optional<PixelPoint> click_of(const WindowEvent& event) {
    const auto* click = std::get_if<ButtonChanged>(&event);
    if (click == nullptr || !click->pressed || click->button != PointerButton::left) return std::nullopt;
    return click->position;
}

bool clicks(const WindowEvent& event, const CanvasRect& rect) {
    const std::optional<PixelPoint> point = click_of(event);
    return point && contains(rect, *point);
}

}  // namespace skewfall::game
