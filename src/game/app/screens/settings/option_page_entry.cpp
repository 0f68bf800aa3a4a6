// The part of OptionPage that takes a typed number.

#include <algorithm>
#include <cmath>
#include <string_view>
#include <variant>

#include <skewfall/core/utf8.hpp>

#include <game/app/screens/settings/option_page.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

bool OptionPage::begin_entry(const WindowEvent& event) {
    if (!options_[row_].typed) return false;
    const auto* typed = std::get_if<TextTyped>(&event);
    const bool digit =
        typed != nullptr && std::u32string_view{U"0123456789.,"}.find(typed->character) != std::u32string_view::npos;
    const bool enter = std::holds_alternative<KeyChanged>(event) && menu_move(event) == MenuMove::accept;
    if (!digit && !enter) return false;
    entry_ = Entry{};
    if (digit) give_to_entry(event);
    return true;
}

bool OptionPage::give_to_entry(const WindowEvent& event) {
    constexpr std::size_t longest = 14;
    if (const auto* typed = std::get_if<TextTyped>(&event)) {
        if (entry_->text.size() < longest) append_utf8(entry_->text, typed->character);
        entry_->problem.clear();
        return true;
    }
    // A release is passed on, so that the screen does not go on repeating a key that was held.
    if (const auto* key = std::get_if<KeyChanged>(&event)) return key->pressed && give_key_to_entry(key->key);
    if (menu_move(event) == MenuMove::back) {
        entry_.reset();
        return true;
    }
    // Another click, or a pad's button, keeps a good number and then does what it always does.
    if (click_of(event) || pressed_by(event)) {
        if (!accept_entry()) entry_.reset();
        return false;
    }
    return hover_of(event) || std::holds_alternative<WheelTurned>(event);
}

bool OptionPage::give_key_to_entry(Key key) {
    if (key == Key::up || key == Key::down || key == Key::tab) return !accept_entry();
    if (key == Key::escape) {
        entry_.reset();
    } else if (key == Key::enter || key == Key::keypad_enter) {
        accept_entry();
    } else if (key == Key::backspace) {
        std::string& text = entry_->text;
        while (!text.empty() && (static_cast<unsigned char>(text.back()) & 0xC0U) == 0x80U) text.pop_back();
        if (!text.empty()) text.pop_back();
        entry_->problem.clear();
    }
    return true;
}

bool OptionPage::accept_entry() {
    if (!entry_->text.empty()) {
        const std::variant<int, std::string> read = read_typed_number(entry_->text, *options_[row_].typed);
        if (const auto* problem = std::get_if<std::string>(&read)) {
            entry_->problem = *problem;
            sounds_.play(Cue::menu_back);
            return false;
        }
        change_to(std::get<int>(read));
    }
    entry_.reset();
    return true;
}

void OptionPage::draw_entry(const UiPainter& ui, const CanvasRect& row) const {
    const float height = std::min(ui.px(34), row.height - ui.px(8));
    const CanvasRect field{row.right() - ui.px(144), std::round(row.centre().y - height / 2), ui.px(136), height};
    const Color edge = entry_->problem.empty() ? ui.colors.accent : ui.colors.danger;
    ui.fill(field, faded(ui.colors.text, 0.08f), 7);
    ui.canvas.rect(field, {.color = edge, .radius = 7 * ui.unit, .outline = ui.px(2)});

    // An empty field shows the present value, faintly.
    const bool empty = entry_->text.empty();
    const LabelStyle style = bold(17, faded(ui.colors.text, empty ? 0.3f : 1), field.width - ui.px(26));
    const glm::vec2 start{field.x + ui.px(12), row.centre().y + ui.px(6)};
    ui.text(start, empty ? options_[row_].text(options_[row_].get()) : entry_->text, style);
    const float caret = empty ? -ui.px(3) : std::min(ui.measure(entry_->text, style), style.room) + ui.px(1);
    ui.fill({start.x + caret, field.centre().y - ui.px(10), ui.px(2), ui.px(20)}, edge);
}

}  // namespace skewfall::game
