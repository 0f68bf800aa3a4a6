#include <algorithm>
#include <array>

#include <game/app/screens/replay_screen.hpp>
#include <game/app/screens/result_screen.hpp>
#include <game/board/panels.hpp>
#include <game/ui/line_chart.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

std::optional<Record> best_other_than(Archive& archive, const Record& game) {
    archive.finish_reading();
    std::optional<Record> best;
    for (const Record& record : archive.history())
        if (record.mode_key == game.mode_key && counts(record) && (!best || beats(record, *best)) &&
            record.file.filename() != game.file)
            best = record;
    return best;
}

ShortText place_text(const Archive& archive, const Record& game) {
    std::int64_t games = 1;
    std::int64_t place = 1;
    for (const Record& record : archive.history()) {
        if (record.mode_key != game.mode_key || !counts(record) || record.file.filename() == game.file) continue;
        ++games;
        if (beats(record, game)) ++place;
    }
    return ShortText{"No. "} << place << " of " << games;
}

/// What follows the mode's name.
ShortText manner_text(const Record& game) {
    ShortText words{game.bot ? ", played by the bot" : ""};
    const Interruptions& breaks = game.interruptions;
    if (breaks.taken_over) words << ", taken over at " << clock_text(breaks.taken_over->time);
    if (breaks.continued) words << ", continued";
    else if (breaks.paused) words << ", paused";
    return words;
}

std::vector<glm::vec2> pace_points(const PaceTracer& tracer) {
    std::vector<glm::vec2> points;
    for (const PacePoint& point : tracer.points()) points.emplace_back(Seconds{point.time}.count(), point.progress);
    return points;
}

std::string_view pace_caption(const rules::Mode& mode) {
    if (mode.ranking == rules::Ranking::score) return "PACE: SCORE";
    return mode.goal.specials ? "PACE: SPECIALS" : "PACE: LINES";
}

/// How far `game` is from `other` in what they are ranked by: +1,200 or −0:03.41.
ShortText margin_text(const Record& game, const Record& other) {
    const Milliseconds time = game.outcome.time - other.outcome.time;
    const std::int64_t score = game.outcome.score - other.outcome.score;
    if (game.ranked_by_time()) return ShortText{time.count() < 0 ? "−" : "+"} << clock_text(std::chrono::abs(time));
    return ShortText{score < 0 ? "−" : "+"} << std::abs(score);
}

}  // namespace

ResultScreen::ResultScreen(Context& context, const Session& session, GameExits exits)
    : MenuScreen{context},
      session_{session},
      exits_{std::move(exits)},
      record_{record_of(session.replay(), session.replay().file_name)},
      best_{best_other_than(context.archive, record_)},
      place_{place_text(context.archive, record_)},
      presses_{count_presses(session.replay())},
      tracer_{session.replay()} {
    if (best_) {
        Result<Replay> best_replay = context.archive.load(*best_);
        context.report(best_replay.diagnostics());
        if (best_replay) best_tracer_.emplace(best_replay_.emplace(std::move(best_replay).value()));
    }
    trace_pace();
}

bool ResultScreen::tracing() const { return !tracer_.done() || (best_tracer_ && !best_tracer_->done()); }

/// The lines are shown only once both are complete, so that the axes do not change.
void ResultScreen::trace_pace() {
    tracer_.work();
    if (best_tracer_ && tracer_.done()) best_tracer_->work();
    if (tracing()) return;
    pace_ = pace_points(tracer_);
    if (best_tracer_) best_pace_ = pace_points(*best_tracer_);
}

void ResultScreen::update(Milliseconds now) {
    MenuScreen::update(now);
    if (tracing()) trace_pace();
}

bool ResultScreen::is_new_best() const { return counts(record_) && (!best_ || beats(record_, *best_)); }

void ResultScreen::relabel() {
    const auto watch = [this] { context().open<ReplayScreen>(session_.replay()); };
    menu().set_items({{"Retry", exits_.restart, context().label_of(Command::restart)},
                      {"Watch replay", watch},
                      {"Main menu", exits_.leave, back_label(context().device)}});
}

void ResultScreen::handle(const TimedEvent& timed) {
    if (command_of(context().settings.bindings, timed.event) == Command::restart) exits_.restart();
    else if (!too_soon_for_pad(timed)) MenuScreen::handle(timed);
}

void ResultScreen::draw(Painter& painter, Milliseconds now) {
    const auto [ui, content] = draw_dialog(painter, context().theme, {670, 602}, age(now));
    const CanvasRect left{content.x, content.y, ui.px(450), ui.px(346)};
    draw_heading(ui, left);
    draw_readings(ui, {left.x, left.y + ui.px(172), left.width, ui.px(48)});
    ui.fill({left.right() + ui.px(10), left.y, ui.px(1), left.height}, ui.colors.panel_edge);
    draw_clears(ui, {content.right() - ui.px(182), left.y, ui.px(182), left.height});

    draw_pace(ui, {content.x, content.y + ui.px(372), content.width, ui.px(168)});
    menu().draw_row(ui, {content.x, content.bottom() - ui.px(46), content.width, ui.px(46)});
}

void ResultScreen::draw_pace(const UiPainter& ui, const CanvasRect& rect) const {
    const std::string_view caption = pace_caption(session_.game().mode());
    if (tracing()) {
        const float share = best_tracer_ ? (tracer_.progress() + best_tracer_->progress()) / 2 : tracer_.progress();
        const glm::vec2 centre = rect.centre();
        ui.caption({rect.x, rect.y + ui.px(10)}, caption);
        ui.text(centre, "Drawing the graph", {.size = 14, .color = ui.colors.dim_text, .align = TextAlign::centre});
        ui.meter({centre.x - ui.px(92), centre.y + ui.px(14), ui.px(184), ui.px(6)}, share, ui.colors.accent);
        return;
    }
    const std::array lines{ChartLine{is_new_best() ? "Old best" : "Your best", best_pace_, ui.colors.dim_text, 1.25f},
                           ChartLine{"This game", pace_, ui.colors.accent, 2.5f}};
    draw_line_chart(ui, rect, caption, lines);
}

void ResultScreen::draw_heading(const UiPainter& ui, const CanvasRect& rect) const {
    const rules::Game& game = session_.game();
    const bool lost = game.ending() && game.ending() != rules::Ending::goal_reached;
    const std::string_view won = game.time() == game.mode().goal.time ? "Time’s up" : "Finished";
    ui.text({rect.x, rect.y + ui.px(32)}, lost ? "Game over" : won,
            bold(40, lost ? ui.colors.danger : ui.colors.accent));
    const ShortText manner = manner_text(record_);
    const LabelStyle small{.color = ui.colors.dim_text};
    const LabelStyle fitted{.color = small.color, .room = rect.width - ui.measure(manner, small)};
    const float name = ui.text({rect.x, rect.y + ui.px(58)}, record_.mode_name, fitted);
    ui.text({rect.x + name, rect.y + ui.px(58)}, manner, small);

    ui.caption({rect.x, rect.y + ui.px(100)}, record_.ranked_by_time() ? "TIME" : "SCORE");
    const glm::vec2 at{rect.x, rect.y + ui.px(148)};
    const float used = ui.px(18) + ui.text(at, ranked_text(record_), bold(52, ui.colors.text, rect.width * 0.58f));
    draw_standing(ui, {at.x + used, at.y}, rect.width - used - ui.px(8));
}

void ResultScreen::draw_standing(const UiPainter& ui, glm::vec2 left, float room) const {
    const LabelStyle small{.size = 14, .color = ui.colors.dim_text, .room = room};
    const bool compared = best_ && counts(record_);
    if (compared) ui.text(left, margin_text(record_, *best_) << "  ·  " << place_, small);
    if (compared) left.y -= ui.px(21);
    if (!is_new_best()) {
        if (best_) ui.text(left, ShortText{"Best "} << ranked_text(*best_), small);
        return;
    }
    const CanvasRect badge{left.x, left.y - ui.px(compared ? 19 : 30), ui.px(92), ui.px(23)};
    ui.fill(badge, ui.colors.accent, 6);
    ui.text(badge.centre() + glm::vec2{0, ui.px(4.5f)}, "NEW BEST",
            {.size = 12.5f,
             .weight = FontWeight::extrabold,
             .color = ui.colors.background_edge,
             .align = TextAlign::centre,
             .spacing = 0.08f});
}

void ResultScreen::draw_readings(const UiPainter& ui, const CanvasRect& rect) const {
    const rules::Game& game = session_.game();
    const rules::Tally& tally = game.tally();
    const auto place = [&](float column, float row) {
        return CanvasRect{rect.x + column * rect.width / 3, rect.y + row * ui.px(62), rect.width / 3 - ui.px(10),
                          rect.height};
    };
    if (record_.ranked_by_time()) draw_reading(ui, place(0, 0), "SCORE", count_text(tally.score));
    else draw_reading(ui, place(0, 0), "TIME", clock_text(game.time()));
    draw_reading(ui, place(1, 0), "LINES", count_text(tally.lines));
    if (rules::has_chains(game.mode())) draw_reading(ui, place(2, 0), "BEST CHAIN", count_text(tally.most_links));
    else if (game.mode().lines_per_level > 0)
        draw_reading(ui, place(2, 0), "LEVEL", count_text(rules::shown_level(game.mode(), tally.level)));
    else draw_reading(ui, place(2, 0), "BEST COMBO", count_text(tally.best_combo));
    draw_reading(ui, place(0, 1), "PIECES", count_text(tally.pieces));
    draw_reading(ui, place(1, 1), "PIECES / S", rate_text(tally.pieces, game.time()));
    if (!game.mode().grades.empty()) draw_reading(ui, place(2, 1), "GRADE", grade_text(game));
    else draw_reading(ui, place(2, 1), "FINESSE FAULTS", count_text(tally.finesse_faults));
    draw_reading(ui, place(0, 2), "KEYS / PIECE", ratio_text(presses_, std::max(tally.pieces, 1)));
    if (has_droughts(game.mode())) {
        draw_reading(ui, place(1, 2), "QUAD RATE", count_text(quad_percent(tally)), "%");
        draw_reading(ui, place(2, 2), "LONGEST DROUGHT", count_text(session_.drought().longest));
    } else {
        draw_reading(ui, place(1, 2), "BACK-TO-BACK", count_text(tally.best_chain));
        draw_reading(ui, place(2, 2), "ATTACK", count_text(tally.attack));
    }
}

void ResultScreen::draw_clears(const UiPainter& ui, const CanvasRect& rect) const {
    ui.caption({rect.x, rect.y + ui.px(10)}, "CLEARS");
    float y = rect.y + ui.px(40);
    const rules::Tally& tally = session_.game().tally();
    const bool long_clears = tally.count(rules::ClearKind::five_or_more) > 0;
    for (const rules::ClearKind kind : rules::clear_kinds) {
        if (kind == rules::ClearKind::five_or_more && !long_clears) continue;
        const int count = tally.count(kind);
        const Color color = count > 0 ? ui.colors.text : faded(ui.colors.dim_text, 0.7f);
        ui.text({rect.x, y}, rules::name_of(kind), {.size = 14, .color = color});
        ui.text({rect.right(), y}, count_text(count),
                {.size = 14, .weight = FontWeight::extrabold, .color = color, .align = TextAlign::right});
        y += ui.px(long_clears ? 33.0f : 37.0f);
    }
}

}  // namespace skewfall::game
