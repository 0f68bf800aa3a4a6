#include <algorithm>

#include <game/ui/menu.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

void Menu::set_items(std::vector<Item> items) {
    items_ = std::move(items);
    rects_.resize(items_.size());
    selected_ = std::min(selected_, items_.size() - 1);
}

void Menu::handle(const TimedEvent& timed) {
    if (const auto pressed = input_.handle(timed)) move(*pressed);
    if (const auto index = item_at(hover_of(timed.event))) select(*index);
    if (const auto* wheel = std::get_if<WheelTurned>(&timed.event)) {
        const std::ptrdiff_t index = static_cast<std::ptrdiff_t>(selected_) - wheel_.take(wheel->y);
        select(static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(items_) - 1)));
    }
    if (const auto index = item_at(click_of(timed.event))) {
        selected_ = *index;
        choose();
    }
}

void Menu::update(Milliseconds now) {
    if (const auto held = input_.repeat(now)) move(*held);
}

void Menu::move(MenuMove move) {
    switch (move) {
        case MenuMove::up:
        case MenuMove::left: select((selected_ + items_.size() - 1) % items_.size()); break;
        case MenuMove::down:
        case MenuMove::right: select((selected_ + 1) % items_.size()); break;
        case MenuMove::accept: choose(); break;
        case MenuMove::back: break;
    }
}

void Menu::select(std::size_t index) {
    if (index != selected_) sounds_->play(Cue::menu_move);
    selected_ = index;
}

void Menu::choose() {
    input_.forget();
    const Item& item = items_[selected_];
    sounds_->play(item.choose ? Cue::menu_choose : Cue::menu_back);
    if (item.choose) item.choose();
}

float Menu::height() const { return row_height * static_cast<float>(items_.size()); }

void Menu::draw_column(const UiPainter& ui, const CanvasRect& rect, float row_units) {
    const float pitch = ui.px(row_units);
    const auto fitting = static_cast<std::size_t>(std::max(rect.height / pitch + 0.25f, 1.0f));
    const std::size_t shown = std::min(fitting, items_.size());
    first_shown_ = std::min({std::max(first_shown_ + shown, selected_ + 1) - shown, selected_, items_.size() - shown});

    float width = rect.width;
    if (shown < items_.size()) {
        const float share = pitch * static_cast<float>(shown) / static_cast<float>(items_.size());
        ui.fill({rect.right() - ui.px(4), rect.y + share * static_cast<float>(first_shown_), ui.px(4),
                 share * static_cast<float>(shown)},
                faded(ui.colors.text, 0.3f), 2);
        width -= ui.px(10);
    }
    std::ranges::fill(rects_, CanvasRect{});
    for (std::size_t row = 0; row < shown; ++row) {
        const std::size_t index = first_shown_ + row;
        rects_[index] = {rect.x, rect.y + pitch * static_cast<float>(row), width, pitch};
        if (index == selected_) draw_selection(ui, rects_[index]);
        draw_item(ui, index);
    }
}

void Menu::draw_row(const UiPainter& ui, const CanvasRect& rect) {
    const float pitch = (rect.width + ui.px(10)) / static_cast<float>(items_.size());
    for (std::size_t index = 0; index < items_.size(); ++index) {
        rects_[index] = {rect.x + pitch * static_cast<float>(index), rect.y, pitch - ui.px(10), rect.height};
        ui.fill(rects_[index], faded(ui.colors.text, 0.04f), 8);
        if (index == selected_) draw_selection(ui, rects_[index]);
        draw_item(ui, index);
    }
}

void Menu::draw_item(const UiPainter& ui, std::size_t index) const {
    const Item& item = items_[index];
    const CanvasRect& rect = rects_[index];
    const float middle = rect.centre().y;
    const float indent = ui.px(22);
    float right = rect.right() - ui.px(14);
    if (!item.key.empty()) right -= ui.key_cap({right - ui.key_cap_width(item.key), middle}, item.key);
    else
        right -= ui.text({right, middle + ui.px(5)}, item.note,
                         {.size = 13.5f,
                          .color = item.choose ? ui.colors.dim_text : ui.colors.danger,
                          .align = TextAlign::right,
                          .room = rect.width * 0.55f});
    ui.text({rect.x + indent, middle + ui.px(6.5f)}, item.label,
            {.size = 18,
             .color = index == selected_ ? ui.colors.text : mix(ui.colors.dim_text, ui.colors.text, 0.25f),
             .room = right - ui.px(8) - rect.x - indent});
}

std::optional<std::size_t> Menu::item_at(std::optional<PixelPoint> point) const {
    for (std::size_t index = 0; point && index < items_.size(); ++index)
        if (contains(rects_[index], *point)) return index;
    return std::nullopt;
}

}  // namespace skewfall::game
