#include <algorithm>
#include <cmath>
#include <set>

#include <game/app/screens/history_screen.hpp>
#include <game/app/screens/play_screen.hpp>
#include <game/app/screens/replay_screen.hpp>
#include <game/ui/page.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

constexpr float history_row_height = 38;
constexpr int rows_a_notch = 3;

/// One row at first, then twice as many every half second or so.
int rows_a_repeat(int repeats) { return 1 << std::clamp(repeats / 8 - 1, 0, 8); }

}  // namespace

void HistoryScreen::relabel() {
    hints_ = {{{accept_label(context_.device)}, "Watch"},
              {{"↑", "↓"}, "Game"},
              {{"←", "→"}, "Mode"},
              {{back_label(context_.device)}, "Back"}};
}

void HistoryScreen::activate(Milliseconds now) {
    opened_ = opened_.value_or(now);
    read_archive();
}

void HistoryScreen::read_archive() {
    const std::filesystem::path chosen = rows_.empty() ? std::filesystem::path{} : selected()->file.filename();
    const std::optional<std::string> mode = filter_ > 0 ? std::optional{modes_[filter_ - 1]} : std::nullopt;

    const Archive& archive = context_.archive;
    complete_ = !archive.reading();
    entries_.clear();
    for (const Record& record : archive.kept()) entries_.push_back({record, Standing::unfinished});
    for (const Record& record : archive.history())
        entries_.push_back({record, archive.is_best(record) ? Standing::best : Standing::plain});
    std::set<std::string> names;
    for (const Entry& entry : entries_) names.insert(entry.record.mode_name);
    modes_.assign(names.begin(), names.end());

    const auto same_mode = std::ranges::find(modes_, mode);
    filter_ = same_mode == modes_.end() ? 0 : static_cast<std::size_t>(same_mode - modes_.begin()) + 1;
    const int top = top_;
    filter();
    scroll_to(top);
    const auto same_game =
        std::ranges::find(rows_, chosen, [this](std::size_t entry) { return entries_[entry].record.file.filename(); });
    select(same_game == rows_.end() ? 0 : static_cast<int>(same_game - rows_.begin()));
}

void HistoryScreen::filter() {
    rows_.clear();
    for (std::size_t entry = 0; entry < entries_.size(); ++entry)
        if (filter_ == 0 || entries_[entry].record.mode_name == modes_[filter_ - 1]) rows_.push_back(entry);
    selected_ = top_ = 0;
}

void HistoryScreen::handle(const TimedEvent& timed) {
    if (const std::optional<MenuMove> made = input_.handle(timed)) {
        repeats_ = 0;
        move(*made);
    }
    if (const auto* key = std::get_if<KeyChanged>(&timed.event); key != nullptr && key->pressed) press(key->key);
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
    const auto before = std::pair{selected_, filter_};
    switch (move) {
        case MenuMove::up: select(selected_ - rows); break;
        case MenuMove::down: select(selected_ + rows); break;
        case MenuMove::left:
        case MenuMove::right:
            filter_ = (filter_ + (move == MenuMove::left ? modes_.size() : 1)) % (modes_.size() + 1);
            filter();
            break;
        case MenuMove::accept: open(); return;
        case MenuMove::back: context_.go_back(); break;
    }
    if (before != std::pair{selected_, filter_}) context_.sounds.play(Cue::menu_move);
}

void HistoryScreen::press(Key key) {
    if (key == Key::page_up) move(MenuMove::up, rows_shown_);
    if (key == Key::page_down) move(MenuMove::down, rows_shown_);
    if (key == Key::home) move(MenuMove::up, row_count());
    if (key == Key::end) move(MenuMove::down, row_count());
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
        if (click_of(event)) open();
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
    if (rows_.empty()) return;
    const Entry& entry = entry_at(selected_);
    if (entry.standing == Standing::unfinished) {
        continue_game(context_, entry.record);
        read_archive();  // If that failed, the game has left the list.
        return;
    }
    Result<AnyReplay> replay = context_.archive.load_any(entry.record);
    context_.report(replay.diagnostics());
    if (!replay) return;
    context_.sounds.play(Cue::menu_choose);
    context_.open<ReplayScreen>(std::move(*replay));
}

CanvasRect HistoryScreen::rect_of(int row) const {
    const float height = list_.height / static_cast<float>(rows_shown_);
    return {list_.x, list_.y + height * static_cast<float>(row - top_), list_.width, height};
}

std::optional<int> HistoryScreen::row_at(PixelPoint point) const {
    for (int row = top_; row < std::min(top_ + rows_shown_, row_count()); ++row)
        if (contains(rect_of(row), point)) return row;
    return std::nullopt;
}

void HistoryScreen::draw(Painter& painter, Milliseconds now) {
    const Page page = draw_page(painter, context_.theme, "History", now - opened_.value_or(now));
    const UiPainter& ui = page.ui;
    back_ = page.back;
    ui.card(page.content);
    if (rows_.empty()) {
        draw_hint_line(ui, page.hints, std::span{hints_}.last(1), TextAlign::centre);
        ui.text(page.content.centre(), complete_ ? "No games yet. Each one that you finish is saved here." : "Reading…",
                {.size = 18, .color = ui.colors.dim_text, .align = TextAlign::centre});
        return;
    }

    const CanvasRect inside = page.content.grown(-ui.px(10));
    const CanvasRect captions{inside.x, inside.y, inside.width - ui.px(16), ui.px(34)};
    list_ = {inside.x, captions.bottom(), captions.width, inside.bottom() - captions.bottom()};
    scroll_bar_ = {list_.right(), list_.y, page.content.right() - list_.right(), list_.height};
    rows_shown_ = std::max(static_cast<int>(list_.height / ui.px(history_row_height)), 1);
    select(selected_);

    draw_filter(ui, {page.content.x, back_.y, page.content.width, back_.height});
    draw_history_captions(ui, captions);
    draw_rows(ui);
    draw_scroll_bar(ui);
    hints_.front().text = entry_at(selected_).standing == Standing::unfinished ? "Continue" : "Watch";
    draw_hint_line(ui, page.hints, hints_, TextAlign::centre);
}

void HistoryScreen::draw_filter(const UiPainter& ui, const CanvasRect& strip) {
    const CanvasRect box{strip.right() - ui.px(250), strip.y, ui.px(250), strip.height};
    previous_mode_ = {box.x, box.y, box.width / 4, box.height};
    next_mode_ = {previous_mode_.right(), box.y, box.width - previous_mode_.width, box.height};
    const float baseline = box.centre().y + ui.px(6);
    ui.panel(box);
    LabelStyle style{.size = 16, .color = ui.colors.accent, .align = TextAlign::centre, .room = ui.px(170)};
    ui.text({box.x + ui.px(22), baseline}, "←", style);
    ui.text({box.right() - ui.px(22), baseline}, "→", style);
    style.color = ui.colors.text;
    ui.text({box.centre().x, baseline}, filter_ == 0 ? std::string_view{"All modes"} : modes_[filter_ - 1], style);
    ui.text({box.x - ui.px(18), baseline}, count_text(selected_ + 1) << " of " << row_count(),
            {.color = ui.colors.dim_text, .align = TextAlign::right, .tabular = true});
}

void HistoryScreen::draw_rows(const UiPainter& ui) const {
    for (int row = top_; row < std::min(top_ + rows_shown_, row_count()); ++row) {
        if (row == selected_) draw_selection(ui, rect_of(row));
        else if (row % 2 == 0) ui.fill(rect_of(row), faded(ui.colors.text, 0.025f), 8);
        draw_history_row(ui, rect_of(row), entry_at(row).record, entry_at(row).standing);
    }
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
