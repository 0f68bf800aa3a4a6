#include <game/ui/menu.hpp>

namespace skewfall::game {
namespace {

constexpr float menu_row_height = 44;

}  // namespace

void Menu::handle(const WindowEvent& event) {
    if (const auto* change = std::get_if<KeyChanged>(&event); change != nullptr && change->pressed) press(change->key);
    if (const auto* moved = std::get_if<PointerMoved>(&event)) selected_ = item_at(moved->position).value_or(selected_);
    if (const auto* click = std::get_if<ButtonChanged>(&event);
        click != nullptr && click->pressed && click->button == Button::left)
        if (const auto index = item_at(click->position)) items_[*index].choose();
}

void Menu::press(Key key) {
    if (key == Key::up) selected_ = (selected_ + items_.size() - 1) % items_.size();
    if (key == Key::down) selected_ = (selected_ + 1) % items_.size();
    // Not Space: a player who has just lost is still pressing it.
    if (key == Key::enter || key == Key::keypad_enter) items_[selected_].choose();
}

float Menu::height() const { return menu_row_height * static_cast<float>(items_.size()); }

void Menu::draw(const Pen& pen, glm::vec2 top_left, float width) {
    first_row_ = {top_left.x, top_left.y, width, pen.px(menu_row_height)};
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const Item& item = items_[index];
        const CanvasRect rect = row(index);
        const bool selected = index == selected_;
        const float middle = rect.centre().y;
        if (selected) {
            pen.fill(rect, faded(pen.colors.text, 0.1f), 8);
            pen.fill({rect.x + pen.px(8), middle - pen.px(9), pen.px(3), 2 * pen.px(9)}, pen.colors.accent, 1.5f);
        }
        pen.text({rect.x + pen.px(22), middle + pen.px(6.5f)}, item.label,
                 {.size = 18, .color = selected ? pen.colors.text : pen.colors.dim_text});
        if (item.shortcut.empty()) continue;
        const std::string& key = item.shortcut.front();
        pen.key_cap({rect.right() - pen.px(14) - pen.key_cap_width(key), middle}, key);
    }
}

CanvasRect Menu::row(std::size_t index) const {
    CanvasRect rect = first_row_;
    rect.y += rect.height * static_cast<float>(index);
    return rect;
}

std::optional<std::size_t> Menu::item_at(PixelPoint point) const {
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const CanvasRect rect = row(index);
        if (point.x >= rect.x && point.x < rect.right() && point.y >= rect.y && point.y < rect.bottom()) return index;
    }
    return std::nullopt;
}

}  // namespace skewfall::game
