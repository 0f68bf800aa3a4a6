#include <algorithm>

#include <game/app/screens/match/match_setup_screen.hpp>
#include <game/app/screens/mode_screen.hpp>
#include <game/app/screens/play_screen.hpp>
#include <game/ui/notice.hpp>

namespace skewfall::game {
namespace {

/// On a larger board the bot would think for too long, and its blocks be too small to see.
constexpr int largest_demo_board = 800;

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

void draw_mode_facts(const UiPainter& ui, const CanvasRect& rect, const rules::Mode& mode) {
    float y = rect.y;
    const auto fact = [&](std::string_view name, std::string_view value) {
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
            bold(best ? 40.0f : 30.0f, best ? ui.colors.accent : ui.colors.dim_text, rect.width));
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

ModeScreen::ModeScreen(Context& context) : MenuScreen{context}, modes_{load_modes(context.folders)} {
    if (modes_.empty())
        modes_.push_back({.name = "No modes",
                          .problems = {{.message = "no mode files were found", .remedy = "install the game again"}}});
    for (const ListedMode& mode : modes_) context.log(mode.problems);

    // The mode that the player last played is selected first.
    const std::span<const Record> history = context.archive.history();
    const auto last = std::ranges::find(history, false, &Record::bot);
    const auto mode =
        last == history.end() ? modes_.end() : std::ranges::find(modes_, last->mode_name, &ListedMode::name);
    if (mode != modes_.end()) menu().preselect(static_cast<std::size_t>(mode - modes_.begin()));
}

void ModeScreen::relabel() {
    bests_complete_ = !context().archive.reading();
    bests_.clear();
    std::vector<Menu::Item> items;
    for (const ListedMode& mode : modes_) {
        const Record* best = mode.file ? context().archive.best(mode.file->mode) : nullptr;
        bests_.push_back(best != nullptr ? std::optional{*best} : std::nullopt);
        Menu::Item& item = items.emplace_back(Menu::Item{.label = mode.name});
        if (mode.file) item.choose = [this, &mode] { start(mode); };
        else item.note = "Bad file";
        if (best != nullptr) item.note = ranked_text(*best);
    }
    menu().set_items(std::move(items));
    hints_ = menu_hints("Play");
    hints_.push_back({{back_label(context().device)}, "Back"});
}

void ModeScreen::handle(const TimedEvent& timed) {
    if (clicks(timed.event, back_)) go_back();
    else MenuScreen::handle(timed);
}

void ModeScreen::update(Milliseconds now) {
    MenuScreen::update(now);
    if (!bests_complete_ && !context().archive.reading()) relabel();
    if (shown_ != menu().selected()) {
        shown_ = menu().selected();
        demo_.reset();
        const std::shared_ptr<const GameFile>& file = modes_[menu().selected()].file;
        if (file && file->mode.columns * file->mode.rows <= largest_demo_board)
            demo_.emplace(context().view_style, file);
    }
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
    context().open<PlayScreen>(GameChoice{.file = mode.file, .seed = context().seed, .countdown = true});
}

void ModeScreen::draw_mode(Painter& painter, const UiPainter& ui, const CanvasRect& rect) {
    const ListedMode& mode = modes_[menu().selected()];
    const float well_width = demo_ ? std::round(rect.width * 0.44f) : 0;
    const CanvasRect words{rect.x, rect.y, rect.width - well_width - (demo_ ? ui.px(24) : 0), rect.height};
    ui.text({words.x, words.y + ui.px(32)}, mode.name, bold(40, ui.colors.text, words.width));
    if (!mode.file) {
        draw_mode_problems(ui, {words.x, words.y + ui.px(70), words.width, words.height}, mode.problems);
        return;
    }
    draw_paragraph(ui, glm::vec2{words.x, words.y + ui.px(70)}, mode.file->mode.description,
                   {.size = 16, .color = ui.colors.dim_text, .room = words.width}, 4);
    draw_mode_facts(ui, {words.x, words.y + ui.px(170), words.width, 0}, mode.file->mode);
    if (!mode.file->mode.match) draw_mode_best(ui, words, bests_[menu().selected()]);
    if (demo_) demo_->draw(painter, {rect.right() - well_width, rect.y, well_width, rect.height});
}

}  // namespace skewfall::game
