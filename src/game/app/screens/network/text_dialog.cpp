#include <algorithm>
#include <utility>

#include <skewfall/core/utf8.hpp>

#include <game/app/context.hpp>
#include <game/app/screens/network/text_dialog.hpp>
#include <game/net/names.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds first_erase_wait{400};
constexpr Milliseconds erase_wait{40};

bool begins_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

}  // namespace

void TextDialog::relabel() {
    const auto accept = [this] { problem_ = request_.accept(request_.text).value_or(""); };
    menu().set_items({{"OK", accept}, {"Cancel", [this] { go_back(); }, back_label(context().device)}});
}

void TextDialog::handle(const TimedEvent& timed) {
    const auto* key = std::get_if<KeyChanged>(&timed.event);
    if (const auto* typed = std::get_if<TextTyped>(&timed.event)) {
        type(typed->character);
    } else if (key != nullptr && key->key == Key::backspace) {
        next_erase_ = key->pressed ? std::optional{timed.time + first_erase_wait} : std::nullopt;
        if (key->pressed) erase();
    } else if (selected_ && !request_.text.empty() && menu_move(timed.event) == MenuMove::right) {
        selected_ = false;
    } else {
        MenuScreen::handle(timed);
    }
}

void TextDialog::update(Milliseconds now) {
    MenuScreen::update(now);
    if (!next_erase_ || now < *next_erase_) return;
    next_erase_ = now + erase_wait;
    erase();
}

void TextDialog::draw(Painter& painter, Milliseconds now) {
    const auto [ui, content] = draw_dialog(painter, context().theme, {520, 236}, age(now));
    ui.text({content.x, content.y + ui.px(26)}, request_.heading, bold(30, ui.colors.text, content.width));

    const CanvasRect field{content.x, content.y + ui.px(52), content.width, ui.px(52)};
    const glm::vec2 anchor{field.x + ui.px(16), field.centre().y + ui.px(8)};
    const LabelStyle style = bold(22, ui.colors.text, field.width - ui.px(36));
    const float width = std::min(ui.measure(request_.text, style), style.room);
    ui.fill(field, faded(ui.colors.text, 0.08f), 8);
    if (selected_) ui.fill({anchor.x, field.y + ui.px(11), width, ui.px(30)}, faded(ui.colors.accent, 0.3f));
    ui.text(anchor, request_.text, style);
    ui.fill({anchor.x + width + ui.px(1), field.y + ui.px(11), ui.px(2), ui.px(30)}, ui.colors.accent);

    draw_paragraph(
        ui, glm::vec2{content.x, field.bottom() + ui.px(28)}, problem_.empty() ? request_.help : problem_,
        {.size = 14, .color = problem_.empty() ? ui.colors.dim_text : ui.colors.danger, .room = content.width}, 3);
    menu().draw_row(ui, {content.x, content.bottom() - ui.px(46), content.width, ui.px(46)});
}

void TextDialog::go_back() { context().screens.pop(); }

void TextDialog::type(char32_t character) {
    if (!net::fits_in_name(character)) return;
    if (std::exchange(selected_, false)) request_.text.clear();
    if (std::cmp_less(std::ranges::count_if(request_.text, begins_character), request_.longest))
        append_utf8(request_.text, character);
    problem_.clear();
}

void TextDialog::erase() {
    std::string& text = request_.text;
    if (std::exchange(selected_, false)) text.clear();
    while (!text.empty() && !begins_character(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
    problem_.clear();
}

void ask_for_name(Context& context) {
    const auto accept = [&context](const std::string& text) {
        context.settings.player_name = net::clean_name(text);
        context.screens.pop();
        return std::optional<std::string>{};
    };
    context.open<TextDialog>(
        TextDialog::Request{.heading = "Your name",
                            .help = "Those you play with see it. While you host, so does anyone on your network.",
                            .text = net::clean_name(context.settings.player_name),
                            .longest = net::longest_name,
                            .accept = accept});
}

}  // namespace skewfall::game
