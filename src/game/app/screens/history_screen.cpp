#include <algorithm>
#include <array>
#include <cmath>

#include <game/app/screens/delete_dialog.hpp>
#include <game/app/screens/history_screen.hpp>
#include <game/app/screens/history_table.hpp>
#include <game/app/screens/play_screen.hpp>
#include <game/app/screens/replay_screen.hpp>
#include <game/input/shortcut.hpp>
#include <game/ui/line_chart.hpp>
#include <game/ui/page.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

constexpr float history_row_height = 38;
constexpr int rows_a_notch = 3;

struct HistoryKeys {
    static constexpr Shortcut next_tab{Key::tab, PadButton::right_bumper};
    static constexpr Shortcut sort{Key::s, PadButton::y};
    static constexpr Shortcut remove{Key::del, PadButton::x};
};

/// By `HistoryTab`, and by `SortKey`.
constexpr std::array<std::string_view, 3> history_tab_names{"Games", "Progress", "Unfinished"};
constexpr std::array<std::string_view, 6> sort_names{"date", "best in each mode", "score", "lines", "time", "speed"};

/// The enumerator that is `steps` after `value`, going round.
template <class Kind> Kind cycled(Kind value, std::size_t steps, std::size_t count) {
    return static_cast<Kind>((static_cast<std::size_t>(value) + steps) % count);
}

/// One row at first, then twice as many every half second or so.
int rows_a_repeat(int repeats) { return 1 << std::clamp(repeats / 8 - 1, 0, 8); }

}  // namespace

void HistoryScreen::relabel() {
    const auto label = [this](Shortcut shortcut) { return shortcut.label(context_.device, context_.key_namer); };
    const std::string_view verb = list_.tab() == HistoryTab::unfinished ? "Continue" : "Watch";
    hints_.clear();
    if (row_count() > 0)
        hints_.push_back({{accept_label(context_.device)}, std::string{list_.lists_modes() ? "Top ten" : verb}});
    if (!list_.progress().modes.empty()) hints_.push_back({{"←", "→"}, "Mode"});
    const auto next_tab = static_cast<std::size_t>(cycled(list_.tab(), 1, tabs_.size()));
    hints_.push_back({{label(HistoryKeys::next_tab)}, std::string{history_tab_names.at(next_tab)}});
    if (sortable() && row_count() > 0) hints_.push_back({{label(HistoryKeys::sort)}, "Sort"});
    if (selected() != nullptr) hints_.push_back({{label(HistoryKeys::remove)}, "Delete game"});
    hints_.push_back({{back_label(context_.device)}, "Back"});
}

void HistoryScreen::activate(Milliseconds now) {
    opened_ = opened_.value_or(now);
    read_archive();
}

void HistoryScreen::read_archive() {
    const std::filesystem::path chosen = selected() == nullptr ? std::filesystem::path{} : selected()->file;
    const Archive& archive = context_.archive;
    const bool was_complete = std::exchange(complete_, !archive.reading());
    list_.read(archive);
    if (complete_ && !was_complete && archive.history().empty() && !archive.kept().empty())
        list_.show(HistoryTab::unfinished);

    const std::span<const Record* const> games = list_.games();
    const auto same_game = std::ranges::find(games, chosen, &Record::file);
    select(same_game == games.end() ? selected_ : static_cast<int>(same_game - games.begin()));
    relabel();
}

void HistoryScreen::start_at_top() {
    selected_ = top_ = 0;
    context_.sounds.play(Cue::menu_move);
    relabel();
}

void HistoryScreen::handle(const TimedEvent& timed) {
    if (const std::optional<MenuMove> made = input_.handle(timed)) {
        repeats_ = 0;
        move(*made);
    }
    if (const auto* key = std::get_if<KeyChanged>(&timed.event); key != nullptr && key->pressed) press(key->key);
    command(timed.event);
    point(timed.event);
}

void HistoryScreen::update(Milliseconds now) {
    if (!complete_ && !context_.archive.reading()) read_archive();
    const std::optional<MenuMove> repeated = input_.repeat(now);
    if (repeated == MenuMove::up || repeated == MenuMove::down) move(*repeated, rows_a_repeat(repeats_++));
}

bool HistoryScreen::animating(Milliseconds now) const {
    return !complete_ || input_.repeating() || now < opened_.value_or(now) + entrance_time;
}

void HistoryScreen::move(MenuMove move, int rows) {
    const int before = selected_;
    switch (move) {
        case MenuMove::up: select(selected_ - rows); break;
        case MenuMove::down: select(selected_ + rows); break;
        case MenuMove::left:
        case MenuMove::right:
            list_.step_mode(move == MenuMove::right);
            start_at_top();
            return;
        case MenuMove::accept: open(); return;
        case MenuMove::back: context_.go_back(); break;
    }
    if (before != selected_) context_.sounds.play(Cue::menu_move);
}

void HistoryScreen::press(Key key) {
    if (key == Key::page_up) move(MenuMove::up, rows_shown_);
    if (key == Key::page_down) move(MenuMove::down, rows_shown_);
    if (key == Key::home) move(MenuMove::up, row_count());
    if (key == Key::end) move(MenuMove::down, row_count());
}

void HistoryScreen::command(const WindowEvent& event) {
    HistoryTab tab = list_.tab();
    if (HistoryKeys::next_tab.pressed_in(event)) tab = cycled(tab, 1, tabs_.size());
    if (pressed_by(event) == Button{PadButton::left_bumper}) tab = cycled(tab, tabs_.size() - 1, tabs_.size());
    for (std::size_t index = 0; index < tabs_.size(); ++index)
        if (clicks(event, tabs_.at(index))) tab = static_cast<HistoryTab>(index);
    if (tab != list_.tab()) {
        list_.show(tab);
        start_at_top();
    }
    if (HistoryKeys::sort.pressed_in(event) || clicks(event, sort_button_))
        sort_by(cycled(list_.order().key, 1, sort_names.size()));
    if (clicks(event, captions_)) sort_by(history_column_at(captions_, click_of(event)->x));
    if (HistoryKeys::remove.pressed_in(event)) ask_to_delete();
}

void HistoryScreen::sort_by(SortKey key) {
    if (!sortable()) return;
    list_.sort({key, key == list_.order().key && !list_.order().reversed});
    start_at_top();
}

void HistoryScreen::point(const WindowEvent& event) {
    if (const auto* button = std::get_if<ButtonChanged>(&event);
        button != nullptr && button->button == PointerButton::left)
        dragging_ = button->pressed && contains(scroll_bar_, button->position);
    if (const auto* wheel = std::get_if<WheelTurned>(&event)) scroll_to(top_ - wheel_.take(wheel->y * rows_a_notch));
    if (clicks(event, back_)) move(MenuMove::back);
    if (clicks(event, previous_mode_)) move(MenuMove::left);
    if (clicks(event, next_mode_)) move(MenuMove::right);

    const std::optional<PixelPoint> place = click_of(event) ? click_of(event) : hover_of(event);
    if (!place) return;
    if (dragging_) {
        const double share = std::clamp((place->y - scroll_bar_.y) / scroll_bar_.height, 0.0, 1.0);
        scroll_to(static_cast<int>(std::lround(share * row_count() - (share * rows_shown_))));
    } else if (const std::optional<int> row = row_at(*place)) {
        select(*row);
        if (!click_of(event)) return;
        if (place->x >= captions_.right() && selected() != nullptr) ask_to_delete();
        else open();
    }
}

void HistoryScreen::select(int row) {
    selected_ = std::clamp(row, 0, std::max(row_count() - 1, 0));
    scroll_to(std::clamp(top_, selected_ - rows_shown_ + 1, selected_));
}

void HistoryScreen::scroll_to(int top) {
    top_ = std::clamp(top, 0, std::max(row_count() - rows_shown_, 0));
    selected_ = std::clamp(selected_, top_, top_ + rows_shown_ - 1);
}

void HistoryScreen::open() {
    if (row_count() == 0) return;
    if (list_.lists_modes()) {
        list_.choose_mode(static_cast<std::size_t>(selected_));
        start_at_top();
        return;
    }
    if (list_.tab() == HistoryTab::unfinished) {
        continue_game(context_, game_at(selected_));
        read_archive();  // If that failed, the game has left the list.
        return;
    }
    Result<AnyReplay> replay = context_.archive.load_any(game_at(selected_));
    context_.report(replay.diagnostics());
    if (!replay) return;
    context_.sounds.play(Cue::menu_choose);
    context_.open<ReplayScreen>(std::move(*replay));
}

void HistoryScreen::ask_to_delete() {
    if (selected() == nullptr) return;
    std::vector<Record> unfinished;
    if (list_.tab() == HistoryTab::unfinished)
        for (const Record* game : list_.games()) unfinished.push_back(*game);
    context_.sounds.play(Cue::menu_choose);
    context_.open<DeleteDialog>(*selected(), std::move(unfinished));
}

CanvasRect HistoryScreen::rect_of(int row) const {
    const float height = rows_.height / static_cast<float>(rows_shown_);
    return {rows_.x, rows_.y + height * static_cast<float>(row - top_), rows_.width, height};
}

std::optional<int> HistoryScreen::row_at(PixelPoint point) const {
    for (int row = top_; row < std::min(top_ + rows_shown_, row_count()); ++row)
        if (contains(rect_of(row), point)) return row;
    return std::nullopt;
}

std::string_view HistoryScreen::why_empty() const {
    if (list_.tab() == HistoryTab::unfinished) return "No unfinished games. One that you leave is kept here.";
    if (!complete_) return "Reading…";
    if (list_.mode() == nullptr) return "No games yet. Each one that you finish is saved here.";
    return sortable() ? "No finished games of this mode." : "No game of this mode counts as a best.";
}

void HistoryScreen::draw(Painter& painter, Milliseconds now) {
    const Page page = draw_page(painter, context_.theme, "History", now - opened_.value_or(now));
    const UiPainter& ui = page.ui;
    back_ = page.back;
    draw_tabs(ui, {page.content.x, back_.y, page.content.width, back_.height});
    ui.card(page.content);
    const CanvasRect inside = page.content.grown(-ui.px(10));
    draw_toolbar(ui, {inside.x, inside.y, inside.width, ui.px(36)});
    const CanvasRect rest{inside.x, inside.y + ui.px(42), inside.width, inside.height - ui.px(42)};
    draw_list(ui, sortable() ? rest : draw_progress(ui, rest));
    if (&context_.screens.top() == this) draw_hint_line(ui, page.hints, hints_, TextAlign::centre);
}

void HistoryScreen::draw_tabs(const UiPainter& ui, const CanvasRect& strip) {
    const float width = ui.px(140);
    float x = strip.right() - width * static_cast<float>(tabs_.size());
    ui.panel({x, strip.y, strip.right() - x, strip.height});
    for (std::size_t index = 0; index < tabs_.size(); ++index, x += width) {
        const auto tab = static_cast<HistoryTab>(index);
        const CanvasRect rect = tabs_.at(index) = {x, strip.y, width, strip.height};
        ShortText name{history_tab_names.at(index)};
        if (tab == HistoryTab::unfinished && list_.unfinished_count() > 0)
            name << " (" << static_cast<std::int64_t>(list_.unfinished_count()) << ")";
        const bool shown = tab == list_.tab();
        if (shown) ui.fill(rect.grown(-ui.px(4)), faded(ui.colors.text, 0.1f), 8);
        ui.label(rect, name, 15, shown ? ui.colors.accent : ui.colors.dim_text, 5.5f, width - ui.px(16));
    }
}

void HistoryScreen::draw_toolbar(const UiPainter& ui, const CanvasRect& strip) {
    const CanvasRect box{strip.x, strip.y, ui.px(320), strip.height};
    previous_mode_ = {box.x, box.y, box.width / 4, box.height};
    next_mode_ = {previous_mode_.right(), box.y, box.width - previous_mode_.width, box.height};
    const float baseline = box.centre().y + ui.px(5.5f);
    ui.fill(box, faded(ui.colors.text, 0.07f), 8);
    LabelStyle style{.size = 16, .color = ui.colors.accent, .align = TextAlign::centre, .room = ui.px(240)};
    ui.text({box.x + ui.px(22), baseline}, "←", style);
    ui.text({box.right() - ui.px(22), baseline}, "→", style);
    style.color = ui.colors.text;
    ui.text({box.centre().x, baseline}, list_.mode() == nullptr ? std::string_view{"All modes"} : list_.mode()->label,
            style);

    sort_button_ = {};
    if (!sortable() || row_count() == 0) return;
    sort_button_ = {strip.right() - ui.px(210), strip.y, ui.px(210), strip.height};
    ui.fill(sort_button_, faded(ui.colors.text, 0.07f), 8);
    ui.text({sort_button_.centre().x, baseline},
            ShortText{"Sorted by "} << sort_names.at(static_cast<std::size_t>(list_.order().key)),
            {.size = 14, .color = ui.colors.text, .align = TextAlign::centre, .room = ui.px(194)});
    ui.text({box.right() + ui.px(16), baseline}, count_text(selected_ + 1) << " of " << row_count(),
            {.color = ui.colors.dim_text, .tabular = true});
}

CanvasRect HistoryScreen::draw_progress(const UiPainter& ui, const CanvasRect& rect) const {
    const ModeProgress* mode = list_.mode();
    const float margin = ui.px(20);
    draw_totals(ui, {rect.x + margin, rect.y + ui.px(14), rect.width - margin, ui.px(48)},
                mode == nullptr ? list_.progress().totals : mode->totals);
    ui.fill({rect.x + margin, rect.y + ui.px(74), rect.width - 2 * margin, ui.px(1)}, ui.colors.panel_edge);
    CanvasRect list{rect.x, rect.y + ui.px(80), rect.width, rect.height - ui.px(80)};
    if (mode == nullptr || selected() == nullptr) return list;

    list.width = ui.px(384);
    const Trend& trend = list_.trend();
    const bool times = selected()->ranked_by_time();
    const ShortText first_day = day_text(mode->counted.front()->date);
    const ShortText last_day = day_text(mode->counted.back()->date);
    const auto chosen = std::ranges::find(mode->counted, selected()) - mode->counted.begin();
    draw_trend_chart(ui,
                     {list.right() + ui.px(8), list.y + ui.px(11), rect.right() - list.right() - ui.px(8) - margin,
                      list.height - ui.px(22)},
                     {times ? "TIME BY GAME" : "SCORE BY GAME", trend.results, trend.bests, trend.averages, times,
                      first_day, last_day, static_cast<std::size_t>(chosen)});
    return list;
}

void HistoryScreen::draw_list(const UiPainter& ui, const CanvasRect& rect) {
    rows_ = {rect.x, rect.y + ui.px(34), rect.width - ui.px(16), rect.height - ui.px(34)};
    captions_ = {rect.x, rect.y, rows_.width - ui.px(38), ui.px(34)};
    scroll_bar_ = {rows_.right(), rows_.y, ui.px(26), rows_.height};
    rows_shown_ = std::max(static_cast<int>(rows_.height / ui.px(history_row_height)), 1);
    select(selected_);
    if (row_count() == 0) {
        ui.text(rect.centre(), why_empty(), {.size = 18, .color = ui.colors.dim_text, .align = TextAlign::centre});
        return;
    }
    if (sortable()) draw_history_captions(ui, captions_, list_.order());
    else if (list_.lists_modes()) draw_mode_captions(ui, captions_);
    else ui.caption({rect.x + ui.px(20), captions_.centre().y + ui.px(4)}, "TOP TEN");
    for (int row = top_; row < std::min(top_ + rows_shown_, row_count()); ++row) draw_row(ui, row);
    draw_scroll_bar(ui);
}

void HistoryScreen::draw_row(const UiPainter& ui, int row) const {
    const CanvasRect whole = rect_of(row);
    const CanvasRect cells{whole.x, whole.y, captions_.width, whole.height};
    if (row == selected_) draw_selection(ui, whole);
    else if (row % 2 == 0) ui.fill(whole, faded(ui.colors.text, 0.025f), 8);
    if (list_.lists_modes()) {
        draw_mode_row(ui, cells, list_.progress().modes[static_cast<std::size_t>(row)]);
        return;
    }
    const Record& game = game_at(row);
    if (list_.tab() == HistoryTab::progress) draw_top_ten_row(ui, cells, game, row + 1);
    else if (list_.tab() == HistoryTab::unfinished) draw_history_row(ui, cells, game, Standing::unfinished);
    else draw_history_row(ui, cells, game, context_.archive.is_best(game) ? Standing::best : Standing::plain);
    if (row == selected_)
        ui.label({cells.right(), whole.y, whole.width - cells.width, whole.height}, "×", 20, ui.colors.danger, 6.5f);
}

void HistoryScreen::draw_scroll_bar(const UiPainter& ui) const {
    if (row_count() <= rows_shown_) return;
    const CanvasRect track{scroll_bar_.centre().x - ui.px(3), scroll_bar_.y, 2 * ui.px(3), scroll_bar_.height};
    const auto shown = static_cast<float>(rows_shown_);
    const auto count = static_cast<float>(row_count());
    const float length = std::max(track.height * shown / count, ui.px(28));
    const float offset = (track.height - length) * static_cast<float>(top_) / (count - shown);
    ui.fill(track, faded(ui.colors.text, 0.07f), 3);
    ui.fill({track.x, track.y + offset, track.width, length}, dragging_ ? ui.colors.accent : ui.colors.dim_text, 3);
}

}  // namespace skewfall::game
