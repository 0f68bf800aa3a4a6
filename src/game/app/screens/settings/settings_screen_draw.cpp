#include <algorithm>
#include <cmath>

#include <game/app/screens/settings/settings_screen.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

void SettingsScreen::draw(Painter& painter, Milliseconds now) {
    const auto [ui, back, content, hint_strip] = draw_page(painter, context_.theme, heading_, now - opened_);
    back_rect_ = back;
    const float gap = ui.px(12);
    const CanvasRect tab_bar{content.x, content.y - ui.px(6), content.width, ui.px(42)};
    draw_tabs(ui, tab_bar);

    const float top = tab_bar.bottom() + gap;
    CanvasRect body{content.x, top, content.width, content.bottom() - top};
    board_rect_ = {};
    if (page().preview() != SettingsPage::Preview::none) {
        const float width = std::round(std::min(content.width * 0.34f, ui.px(330)));
        board_rect_ = {body.right() - width, top, width, body.height};
        body.width -= width + gap;
    }
    ui.card(body);
    const float foot = ui.px(62);
    const CanvasRect list{body.x, body.y, body.width, body.height - foot};
    page().draw(board_.played() ? ui.faded_to(0.6f) : ui, list.grown(-ui.px(10)),
                zone_ == Zone::page && !board_.played());
    draw_foot(ui, {body.x, list.bottom(), body.width, foot});
    draw_hint_line(ui, hint_strip, hints(), TextAlign::centre);
    if (board_rect_.width > 0) draw_board(painter, ui);
}

void SettingsScreen::draw_tabs(const UiPainter& ui, const CanvasRect& rect) {
    ui.card(rect);
    const CanvasRect inside = rect.grown(-ui.px(4));
    const float width = inside.width / static_cast<float>(tabs_.size());
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        Tab& tab = tabs_[index];
        tab.rect = {inside.x + width * static_cast<float>(index), inside.y, width, inside.height};
        Color ink = ui.colors.dim_text;
        if (index == tab_) {
            const bool selected = zone_ == Zone::tabs && !board_.played();
            ui.fill(tab.rect, selected ? ui.colors.accent : faded(ui.colors.text, 0.1f), 9);
            ink = selected ? ui.colors.background_edge : ui.colors.accent;
        }
        ui.label(tab.rect, tab.title, 16, ink, 5.5f);
    }
}

void SettingsScreen::draw_foot(const UiPainter& ui, const CanvasRect& rect) {
    const ThemeColors& colors = ui.colors;
    ui.fill({rect.x + ui.px(1), rect.y, rect.width - 2 * ui.px(1), ui.px(1)}, colors.panel_edge);

    const bool selected = zone_ == Zone::reset;
    const Color lit = reset_armed_ ? colors.danger : colors.accent;
    reset_rect_ = {rect.right() - ui.px(14 + 84), std::round(rect.centre().y) - ui.px(17), ui.px(84), 2 * ui.px(17)};
    ui.fill(reset_rect_, selected ? lit : faded(colors.text, 0.08f), 8);
    ui.label(reset_rect_, reset_armed_ ? "Sure?" : "Reset", 14, selected ? colors.background_edge : colors.dim_text, 5);

    constexpr int most_lines = 3;
    const auto [text, is_warning] = help_text();
    const float left = rect.x + ui.px(32);
    const LabelStyle style{
        .size = 13.5f, .color = is_warning ? colors.danger : colors.dim_text, .room = reset_rect_.x - ui.px(14) - left};
    const float height = draw_paragraph(ui, std::nullopt, text, style, most_lines);
    draw_paragraph(ui, glm::vec2{left, rect.centre().y - height / 2 + ui.px(14.5f)}, text, style, most_lines);
}

void SettingsScreen::draw_board(Painter& painter, const UiPainter& ui) {
    const CanvasRect& rect = board_rect_;
    ui.card(rect);
    if (board_.played()) ui.canvas.rect(rect, {.color = ui.colors.accent, .radius = 12 * ui.unit, .outline = ui.px(2)});
    ui.caption({rect.x + ui.px(16), rect.y + ui.px(26)}, board_.played() ? "YOUR TURN" : "PREVIEW");
    const CanvasRect room{rect.x, rect.y + ui.px(22), rect.width, rect.height - ui.px(22)};
    if (const CanvasRect well = room.grown(-ui.px(14)); well.width > 0 && well.height > 0) board_.draw(painter, well);
}

std::vector<Hint> SettingsScreen::hints() const {
    const bool by_pad = context_.device == Device::pad;
    if (board_.played()) {
        std::vector<Hint> hints =
            brief_hints(context_.settings.bindings, context_.key_namer, board_.game().mode(), context_.device);
        hints.push_back({{by_pad ? "Start" : "Esc"}, "Stop"});
        return hints;
    }
    if (page().listening()) return page().hints(context_.device);

    std::vector<Hint> hints{{{"↑", "↓"}, "Select"}};
    if (zone_ == Zone::page)
        for (Hint& hint : page().hints(context_.device)) hints.push_back(std::move(hint));
    if (zone_ == Zone::reset) hints.push_back({{accept_label(context_.device)}, "Reset"});
    if (zone_ == Zone::tabs) hints.push_back({{"←", "→"}, "Page"});
    else if (by_pad) hints.push_back({{"LB", "RB"}, "Page"});
    else hints.push_back({{"Tab"}, "Page"});
    hints.push_back({{back_label(context_.device)}, "Back"});
    return hints;
}

}  // namespace skewfall::game
