#include <algorithm>
#include <utility>

#include <game/app/screens/match/match_setup_screen.hpp>
#include <game/app/screens/mode_screen.hpp>
#include <game/app/screens/play_screen.hpp>
#include <game/ui/notice.hpp>

namespace skewfall::game {
namespace {

/// On a larger board the bot would think for too long, and its blocks be too small to see.
constexpr int largest_demo_board = 800;

constexpr float play_button_units = 84;

ShortText goal_text(const rules::Mode& mode) {
    const rules::Goal& goal = mode.goal;
    if (mode.ranking == rules::Ranking::longest) return ShortText{"Stay alive"};
    if (goal.specials) return ShortText{} << *goal.specials << (rules::has_blasts(mode) ? " blasts" : " specials");
    if (goal.garbage) return ShortText{} << *goal.garbage << " rows of garbage";
    if (goal.lines) return ShortText{} << *goal.lines << " lines";
    if (!goal.time) return ShortText{"Endless"};
    const std::int64_t seconds = goal.time->count() / 1000;
    if (seconds < 120 || seconds % 60 != 0) return ShortText{} << seconds << " seconds";
    return ShortText{} << seconds / 60 << " minutes";
}

/// As many as fit.
void draw_mode_facts(const UiPainter& ui, const CanvasRect& rect, const rules::Mode& mode) {
    float y = rect.y;
    const auto fact = [&](std::string_view name, std::string_view value) {
        if (y + ui.px(30) > rect.bottom()) return;
        ui.fill({rect.x, y, rect.width, ui.px(1)}, ui.colors.panel_edge);
        const float used = ui.text({rect.x, y + ui.px(23)}, name, {.size = 14, .color = ui.colors.dim_text});
        ui.text({rect.right(), y + ui.px(23)}, value,
                {.size = 14, .color = ui.colors.text, .align = TextAlign::right, .room = rect.width - used});
        y += ui.px(36);
    };
    if (mode.match) {
        fact("Goal", "Outlast the others");
        fact("Players", ShortText{} << rules::fewest_boards << " to " << rules::most_boards);
    } else {
        fact("Goal", goal_text(mode));
        if (mode.ranking == rules::Ranking::longest) fact("Ranked by", "Longest time");
        else fact("Ranked by", mode.ranking == rules::Ranking::time ? "Time" : "Score");
    }
    fact("Well", ShortText{} << mode.columns << " × " << mode.rows);
    fact("Hold", mode.hold ? "Yes" : "No");
}

void draw_mode_best(const UiPainter& ui, const CanvasRect& rect, const std::optional<Record>& best) {
    ui.caption({rect.x, rect.bottom() - ui.px(72)}, "YOUR BEST");
    ui.text({rect.x, rect.bottom() - ui.px(28)}, best ? ranked_text(*best) : ShortText{"None yet"},
            bold(best ? 40.0f : 30.0f, best ? ui.colors.accent : ui.colors.dim_text,
                 rect.width - ui.px(play_button_units + 10)));
    if (!best) return;
    ui.text({rect.x, rect.bottom() - ui.px(2)},
            day_text(best->date) << "  ·  " << rate_text(best->outcome.pieces, best->outcome.time) << " pieces / s",
            {.size = 13.5f, .color = ui.colors.dim_text, .room = rect.width});
}

void draw_mode_problems(const UiPainter& ui, const CanvasRect& rect, std::span<const Diagnostic> problems) {
    const LabelStyle style{.color = ui.colors.dim_text, .room = rect.width};
    glm::vec2 at{rect.x, rect.y};
    at.y += draw_paragraph(ui, at, "Fix the errors in this mode's file to play it.",
                           {.color = ui.colors.danger, .room = rect.width}, 2);
    for (const Diagnostic& problem : problems.first(std::min<std::size_t>(problems.size(), 3))) {
        at.y += ui.px(14);
        at.y += draw_paragraph(ui, at, brief_text(problem), style, 5);
    }
}

}  // namespace

ModeScreen::ModeScreen(Context& context)
    : MenuScreen{context}, modes_{load_modes(context.folders)}, picks_{load_picks(context.folders)} {
    if (modes_.empty())
        modes_.push_back({.name = "No modes",
                          .problems = {{.message = "no mode files were found", .remedy = "install the game again"}}});
    for (const ListedMode& mode : modes_) {
        context.log(mode.problems);
        picks_[mode.id] = with_seed(picks_[mode.id], context.seed);
    }

    // The mode that the player last played is selected first.
    const std::span<const Record> history = context.archive.history();
    const auto last = std::ranges::find(history, false, &Record::bot);
    const auto was_played = [&](const ListedMode& mode) {
        return last != history.end() && (last->mode_name == mode.name ||
                                         last->mode_name.starts_with(mode.name + std::string{rules::title_separator}));
    };
    const auto mode = std::ranges::find_if(modes_, was_played);
    if (mode != modes_.end()) menu().preselect(static_cast<std::size_t>(mode - modes_.begin()));
}

void ModeScreen::relabel() {
    bests_complete_ = !context().archive.reading();
    bests_.clear();
    std::vector<Menu::Item> items;
    for (const ListedMode& mode : modes_) {
        const Record* best = mode.file ? context().archive.best(mode_as_picked(mode)) : nullptr;
        bests_.push_back(best != nullptr ? std::optional{*best} : std::nullopt);
        Menu::Item& item = items.emplace_back(Menu::Item{.label = mode.name});
        if (mode.file) item.choose = [this, &mode] { start(mode); };
        else item.note = "Bad file";
        if (best != nullptr) item.note = ranked_text(*best);
    }
    menu().set_items(std::move(items));
    follow_selection();
    label_hints();
}

void ModeScreen::label_hints() {
    hints_ = menu_hints(in_options_ && options_ && options_->on_number() ? "Type" : "Play");
    if (in_options_) hints_.insert(hints_.begin() + 1, {{"←", "→"}, "Change"});
    else if (options_) hints_.insert(hints_.begin() + 1, {{"→"}, "Options"});
    hints_.push_back({{back_label(context().device)}, in_options_ ? "Modes" : "Back"});
}

rules::Mode ModeScreen::mode_as_picked(const ListedMode& mode) {
    return picked_mode(*mode.file, picks_[mode.id], date_now());
}

void ModeScreen::follow_selection() {
    if (std::exchange(shown_, menu().selected()) == menu().selected()) return;
    const ListedMode& mode = modes_[menu().selected()];
    demo_.reset();
    options_.reset();
    if (mode.file) {
        picked_ = mode_as_picked(mode);
        if (picked_.columns * picked_.rows <= largest_demo_board) demo_.emplace(context().view_style, mode.file);
        if (!picked_.match) options_.emplace(context(), mode.file, picks_[mode.id], [this] { take_new_picks(); });
    }
    focus_options(false);
}

void ModeScreen::take_new_picks() {
    const ListedMode& mode = modes_[menu().selected()];
    picked_ = mode_as_picked(mode);
    Picks kept = picks_[mode.id];
    if (context().seed && parse_seed(picked_seed(kept)) == context().seed) kept.erase(seed_option);  // For one run.
    context().report(save_picks(context().folders, mode.id, kept));
    relabel();
}

void ModeScreen::focus_options(bool focused) {
    in_options_ = focused;
    option_input_.forget();
    label_hints();
}

void ModeScreen::move_in_options(MenuMove move) {
    if (options_ && options_->move(move)) {
        label_hints();
    } else if (move == MenuMove::accept) {
        context().sounds.play(Cue::menu_choose);
        start(modes_[menu().selected()]);
    } else {
        context().sounds.play(Cue::menu_back);
        focus_options(false);
    }
}

void ModeScreen::handle(const TimedEvent& timed) {
    const std::optional<MenuMove> move = menu_move(timed.event);
    if (clicks(timed.event, back_)) {
        go_back();
    } else if (clicks(timed.event, play_button_)) {
        start(modes_[menu().selected()]);
    } else if (options_ && options_->handle_pointer(timed.event)) {
        focus_options(true);
    } else if (in_options_ && move) {
        option_input_.handle(timed);
        move_in_options(*move);
    } else if (move == MenuMove::right || move == MenuMove::left) {
        if (options_ && move == MenuMove::right) focus_options(true);
    } else {
        option_input_.handle(timed);  // So that it sees releases.
        if (!in_options_) option_input_.forget();
        MenuScreen::handle(timed);
        follow_selection();
    }
}

void ModeScreen::update(Milliseconds now) {
    MenuScreen::update(now);
    if (!bests_complete_ && !context().archive.reading()) relabel();
    follow_selection();
    if (const std::optional<MenuMove> held = option_input_.repeat(now)) move_in_options(*held);
    if (demo_) demo_->update(now);
}

void ModeScreen::draw(Painter& painter, Milliseconds now) {
    const auto [ui, back, content, hints] = draw_page(painter, context().theme, "Choose a mode", age(now));
    back_ = back;
    draw_hint_line(ui, hints, hints_, TextAlign::centre);

    const CanvasRect list{content.x, content.y, std::round(content.width * 0.3f), content.height};
    ui.card(list);
    const CanvasRect rows = list.grown(-ui.px(14));
    const float fitting = std::floor(rows.height / static_cast<float>(modes_.size())) * 100 / ui.px(100);
    menu().draw_column(ui, rows, std::clamp(fitting, 38.0f, 54.0f));

    const float left = list.right() + ui.px(16);
    const CanvasRect card{left, content.y, content.right() - left, content.height};
    ui.card(card);
    draw_mode(painter, ui, card.grown(-ui.px(28)));
}

void ModeScreen::start(const ListedMode& mode) {
    if (mode.file->mode.match) {
        context().open<MatchSetupScreen>(mode.file);
        return;
    }
    context().screens.clear();
    context().open<PlayScreen>(GameChoice{.file = mode.file, .countdown = true, .picks = picks_[mode.id]});
}

/// The options, and under them the facts of the mode that they make.
void ModeScreen::draw_choices(const UiPainter& ui, const CanvasRect& rect) {
    float y = rect.y;
    if (options_) {
        options_->draw(ui, rect, in_options_);
        y += ui.px(OptionRows::row_units) * static_cast<float>(options_->size()) + ui.px(8);
        if (options_->daily())
            y += draw_paragraph(ui, glm::vec2{rect.x, y + ui.px(10)},
                                "The same pieces for everyone today. The day changes at midnight UTC.",
                                {.size = 13, .color = ui.colors.dim_text, .room = rect.width}, 3) +
                 ui.px(4);
    }
    draw_mode_facts(ui, {rect.x, y, rect.width, rect.bottom() - y}, picked_);
}

void ModeScreen::draw_mode(Painter& painter, const UiPainter& ui, const CanvasRect& rect) {
    const ListedMode& mode = modes_[menu().selected()];
    const float well_width = demo_ ? std::round(rect.width * 0.44f) : 0;
    const CanvasRect words{rect.x, rect.y, rect.width - well_width - (demo_ ? ui.px(24) : 0), rect.height};
    ui.text({words.x, words.y + ui.px(32)}, mode.name, bold(40, ui.colors.text, words.width));
    play_button_ = {};
    if (!mode.file) {
        draw_mode_problems(ui, {words.x, words.y + ui.px(70), words.width, words.height}, mode.problems);
        return;
    }
    draw_paragraph(ui, glm::vec2{words.x, words.y + ui.px(70)}, mode.file->mode.description,
                   {.size = 16, .color = ui.colors.dim_text, .room = words.width}, 4);
    draw_choices(ui, {words.x, words.y + ui.px(152), words.width, words.height - ui.px(152 + 96)});
    play_button_ = {words.right() - ui.px(play_button_units), words.bottom() - ui.px(62), ui.px(play_button_units),
                    ui.px(38)};
    ui.fill(play_button_, ui.colors.accent, 8);
    ui.label(play_button_, "Play", 16, ui.colors.background_edge, 5.5f);
    if (!mode.file->mode.match) draw_mode_best(ui, words, bests_[menu().selected()]);
    if (demo_) demo_->draw(painter, {rect.right() - well_width, rect.y, well_width, rect.height});
}

}  // namespace skewfall::game
