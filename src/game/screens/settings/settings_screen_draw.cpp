#include <algorithm>
#include <cmath>

#include <game/screens/settings/settings_screen.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

void SettingsScreen::draw(Painter& painter, Milliseconds now) {
    const auto [pen, back, content, hint_strip] = draw_page(painter, context_.theme.colors, "Settings", now - opened_);
    back_place_ = back;
    const float gap = pen.px(12);
    const CanvasRect tab_bar{content.x, content.y - pen.px(6), content.width, pen.px(42)};
    draw_tabs(pen, tab_bar);

    const float top = tab_bar.bottom() + gap;
    CanvasRect body{content.x, top, content.width, content.bottom() - top};
    board_place_ = {};
    if (page().preview() != SettingsPage::Preview::none) {
        const float width = std::round(std::min(content.width * 0.34f, pen.px(330)));
        board_place_ = {body.right() - width, top, width, body.height};
        body.width -= width + gap;
    }
    pen.card(body);
    const float foot = pen.px(62);
    const CanvasRect list{body.x, body.y, body.width, body.height - foot};
    page().draw(board_.played() ? pen.faded_to(0.6f) : pen, list.grown(-pen.px(10)),
                zone_ == Zone::page && !board_.played());
    draw_foot(pen, {body.x, list.bottom(), body.width, foot});
    draw_hint_line(pen, hint_strip, hints(), TextAlign::centre);
    if (board_place_.width > 0) draw_board(painter, pen);
}

void SettingsScreen::draw_tabs(const Pen& pen, const CanvasRect& rect) {
    pen.card(rect);
    const CanvasRect inside = rect.grown(-pen.px(4));
    const float width = inside.width / static_cast<float>(tabs_.size());
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        Tab& tab = tabs_[index];
        tab.place = {inside.x + width * static_cast<float>(index), inside.y, width, inside.height};
        Color ink = pen.colors.dim_text;
        if (index == tab_) {
            const bool selected = zone_ == Zone::tabs && !board_.played();
            pen.fill(tab.place, selected ? pen.colors.accent : faded(pen.colors.text, 0.1f), 9);
            ink = selected ? pen.colors.background_edge : pen.colors.accent;
        }
        pen.text(tab.place.centre() + glm::vec2{0, pen.px(5.5f)}, tab.title,
                 {.size = 16, .weight = FontWeight::extrabold, .color = ink, .align = TextAlign::centre});
    }
}

void SettingsScreen::draw_foot(const Pen& pen, const CanvasRect& rect) {
    const ThemeColors& colors = pen.colors;
    pen.fill({rect.x + pen.px(1), rect.y, rect.width - 2 * pen.px(1), pen.px(1)}, colors.panel_edge);

    const bool selected = zone_ == Zone::reset;
    const Color lit = reset_armed_ ? colors.danger : colors.accent;
    reset_place_ = {rect.right() - pen.px(14 + 84), std::round(rect.centre().y) - pen.px(17), pen.px(84),
                    2 * pen.px(17)};
    pen.fill(reset_place_, selected ? lit : faded(colors.text, 0.08f), 8);
    pen.text(reset_place_.centre() + glm::vec2{0, pen.px(5)}, reset_armed_ ? "Sure?" : "Reset",
             {.size = 14,
              .weight = FontWeight::extrabold,
              .color = selected ? colors.background_edge : colors.dim_text,
              .align = TextAlign::centre});

    constexpr int most_lines = 3;
    const auto [text, is_warning] = remark();
    const float left = rect.x + pen.px(32);
    const Lettering lettering{.size = 13.5f,
                              .color = is_warning ? colors.danger : colors.dim_text,
                              .room = reset_place_.x - pen.px(14) - left};
    const float height = paragraph_height(pen, text, lettering, most_lines);
    draw_paragraph(pen, {left, rect.centre().y - height / 2 + pen.px(14.5f)}, text, lettering, most_lines);
}

void SettingsScreen::draw_board(Painter& painter, const Pen& pen) {
    const CanvasRect& rect = board_place_;
    pen.card(rect);
    if (board_.played())
        pen.canvas.rect(rect, {.color = pen.colors.accent, .radius = 12 * pen.unit, .outline = pen.px(2)});
    pen.caption({rect.x + pen.px(16), rect.y + pen.px(26)}, board_.played() ? "YOUR TURN" : "PREVIEW");
    const CanvasRect room{rect.x, rect.y + pen.px(22), rect.width, rect.height - pen.px(22)};
    if (const CanvasRect well = room.grown(-pen.px(14)); well.width > 0 && well.height > 0) board_.draw(painter, well);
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
