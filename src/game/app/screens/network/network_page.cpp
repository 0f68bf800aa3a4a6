#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

#include <game/app/context.hpp>
#include <game/app/screens/match/match_screen.hpp>
#include <game/app/screens/network/network_page.hpp>
#include <game/app/screens/network/text_dialog.hpp>
#include <game/app/screens/title_screen.hpp>
#include <game/net/names.hpp>

namespace skewfall::game {

void NetworkPage::handle(const TimedEvent& timed) {
    if (!clicks(timed.event, back_)) {
        MenuScreen::handle(timed);
        return;
    }
    context().sounds.play(Cue::menu_back);
    go_back();
}

void NetworkPage::draw(Painter& painter, Milliseconds now) {
    const auto [ui, back, content, hint_strip] = draw_page(painter, context().theme, heading_, age(now));
    back_ = back;
    const float height = std::min(content.height, ui.px(464));
    const CanvasRect list{content.x, content.y, std::round(content.width * 0.52f), height};
    ui.card(list);
    menu().draw_column(ui, list.grown(-ui.px(12)));
    draw_card(ui, {list.right() + ui.px(12), list.y, content.right() - list.right() - ui.px(12), height});
    draw_hint_line(ui, hint_strip, hints_, TextAlign::centre);
}

void NetworkPage::go_back() { close_to_title(context(), *this); }

void NetworkPage::set_rows(std::vector<Row> rows) {
    const std::string selected = ids_.empty() ? "" : ids_[menu().selected()];
    const auto kept = std::ranges::find(rows, selected, &Row::id);
    menu().preselect(kept == rows.end() ? 0 : static_cast<std::size_t>(kept - rows.begin()));
    ids_.clear();
    std::vector<Menu::Item> items;
    for (Row& row : rows) {
        ids_.push_back(std::move(row.id));
        items.push_back(std::move(row.item));
    }
    menu().set_items(std::move(items));
    hints_ = menu_hints("Select");
    hints_.push_back({{back_label(context().device)}, "Back"});
}

NetworkPage::Row NetworkPage::name_row() const {
    return {"name",
            {.label = "Your name",
             .choose = [&shared = context()] { ask_for_name(shared); },
             .note = own_member(context().settings).name}};
}

void NetworkPage::draw_card(const UiPainter& ui, const CanvasRect& rect) const {
    ui.card(rect);
    const CanvasRect inside = rect.grown(-ui.px(26));
    glm::vec2 anchor{inside.x, inside.y + ui.px(12)};
    ui.caption(anchor, card_.caption, TextAlign::left, inside.width);
    for (const std::string& headline : card_.headlines) {
        anchor.y += ui.px(38);
        ui.text(anchor, headline, bold(28, ui.colors.text, inside.width));
    }
    anchor.y += ui.px(36);
    LabelStyle style{.size = 14.5f, .color = ui.colors.dim_text, .room = inside.width};
    for (const std::string& paragraph : card_.paragraphs)
        anchor.y += draw_paragraph(ui, anchor, paragraph, style, 4) + ui.px(10);
    style.color = ui.colors.accent;
    const float height = draw_paragraph(ui, std::nullopt, card_.note, style, 3);
    draw_paragraph(ui, glm::vec2{inside.x, inside.bottom() + ui.px(18) - height}, card_.note, style, 3);
}

net::Member own_member(const Settings& settings) {
    return {net::clean_name(settings.player_name), {settings.handling, settings.rotation()}};
}

std::string sentence_of(const Diagnostic& problem) {
    std::string text = problem.message + (problem.remedy.empty() ? "" : "; " + problem.remedy);
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
}

void close_to_title(Context& context, const Screen& screen) {
    context.screens.pop();
    if (&context.screens.bottom() == &screen) context.open<TitleScreen>();
}

void replace_with_match(Context& context, const Screen& lobby, std::shared_ptr<const GameFile> file,
                        std::unique_ptr<net::NetworkMatch> match) {
    std::vector<LocalSeat> seats{{.board = match->own_board()}};
    context.screens.pop_to(lobby);
    context.screens.pop();
    context.open<MatchScreen>(std::move(file), std::move(match), std::move(seats));
}

}  // namespace skewfall::game
