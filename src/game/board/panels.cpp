#include <algorithm>

#include <game/board/panels.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

constexpr float panel_padding = 16;
constexpr Milliseconds low_time{10'000};

/// Row `index` of the `count` that share a panel.
CanvasRect panel_row(const UiPainter& ui, const CanvasRect& panel, int index, int count) {
    const float pitch = (panel.height - ui.px(panel_padding + 48 + 14)) / static_cast<float>(count - 1);
    return {panel.x + ui.px(panel_padding), panel.y + ui.px(panel_padding) + pitch * static_cast<float>(index),
            panel.width - 2 * ui.px(panel_padding), ui.px(48)};
}

void draw_meter_under(const UiPainter& ui, const CanvasRect& row, std::int64_t done, std::int64_t whole, Color color) {
    ui.meter({row.x, row.bottom() + ui.px(3), row.width, ui.px(3)},
             static_cast<float>(done) / static_cast<float>(whole), color);
}

void draw_preview_panel(const UiPainter& ui, const CanvasRect& rect, std::string_view caption) {
    if (rect.height == 0) return;
    ui.card(rect);
    ui.caption({rect.x + ui.px(panel_padding), rect.y + ui.px(25)}, caption);
}

void draw_level(const UiPainter& ui, const CanvasRect& row, const rules::Mode& mode, const rules::Tally& tally) {
    draw_reading(ui, row, "LEVEL", count_text(rules::shown_level(mode, tally.level)));
    const int first = mode.first_level_lines.value_or(mode.lines_per_level);
    if (tally.lines < first) draw_meter_under(ui, row, tally.lines, first, ui.colors.accent);
    else
        draw_meter_under(ui, row, (tally.lines - first) % mode.lines_per_level, mode.lines_per_level, ui.colors.accent);
}

void draw_remainder(const UiPainter& ui, const CanvasRect& row, std::string_view caption, int done, int goal) {
    draw_reading(ui, row, caption, count_text(std::max(goal - done, 0)));
    draw_meter_under(ui, row, done, goal, ui.colors.accent);
}

/// A race counts down to its goal. Any other game counts up.
void draw_lines(const UiPainter& ui, const CanvasRect& row, const rules::Mode& mode, const rules::Tally& tally) {
    const rules::Goal& goal = mode.goal;
    if (goal.specials) {
        draw_reading(ui, row, rules::has_blasts(mode) ? "BLASTS" : "SPECIALS", count_text(tally.specials),
                     ShortText{"/ "} << *goal.specials);
        draw_meter_under(ui, row, std::min(tally.specials, *goal.specials), *goal.specials, ui.colors.accent);
    } else if (goal.garbage) {
        draw_remainder(ui, row, "GARBAGE LEFT", tally.garbage, *goal.garbage);
    } else if (goal.lines && mode.ranking == rules::Ranking::time) {
        draw_remainder(ui, row, "LINES LEFT", tally.lines, *goal.lines);
    } else {
        draw_reading(ui, row, "LINES", count_text(tally.lines),
                     goal.lines ? ShortText{"/ "} << *goal.lines : ShortText{});
        if (goal.lines) draw_meter_under(ui, row, tally.lines, *goal.lines, ui.colors.dim_text);
    }
}

void draw_clock(const UiPainter& ui, const CanvasRect& row, const rules::Game& game) {
    const std::optional<Milliseconds> limit = game.mode().goal.time;
    const Milliseconds shown = limit ? *limit - game.time() : game.time();
    draw_reading(ui, row, limit ? "TIME LEFT" : "TIME", clock_text(shown));
    if (limit)
        draw_meter_under(ui, row, shown.count(), limit->count(),
                         shown < low_time ? ui.colors.danger : ui.colors.accent);
}

void draw_garbage_timer(const UiPainter& ui, const CanvasRect& row, const rules::Game& game) {
    const std::int64_t left = (game.next_garbage_time() - game.time()).count();
    draw_reading(ui, row, "GARBAGE IN", count_text(left / 1000) << "." << left / 100 % 10, "s");
    draw_meter_under(ui, row, left, game.garbage_interval().count(), ui.colors.danger);
}

void draw_progress(const UiPainter& ui, const CanvasRect& rect, const rules::Game& game) {
    ui.card(rect);  // Opaque, or the backdrop would show behind the numbers.
    const CanvasRect top = panel_row(ui, rect, 0, 3);
    if (game.mode().garbage_timer) draw_garbage_timer(ui, top, game);
    else if (game.mode().lines_per_level > 0) draw_level(ui, top, game.mode(), game.tally());
    else draw_reading(ui, top, "PIECES", count_text(game.tally().pieces));
    draw_lines(ui, panel_row(ui, rect, 1, 3), game.mode(), game.tally());
    draw_clock(ui, panel_row(ui, rect, 2, 3), game);
}

/// A race shows finesse faults in place of the score.
void draw_score(const UiPainter& ui, const CanvasRect& rect, const rules::Game& game) {
    const rules::Tally& tally = game.tally();
    const bool race = game.mode().ranking == rules::Ranking::time;
    ui.card(rect);
    if (!game.mode().grades.empty()) draw_reading(ui, panel_row(ui, rect, 0, 2), "GRADE", grade_text(game));
    else draw_reading(ui, panel_row(ui, rect, 0, 2), "PIECES / S", rate_text(tally.pieces, game.time()));
    draw_reading(ui, panel_row(ui, rect, 1, 2), race ? "FAULTS" : "SCORE",
                 count_text(race ? tally.finesse_faults : tally.score));
}

}  // namespace

std::string_view grade_text(const rules::Game& game) {
    const rules::Grade* grade =
        rules::grade_for(game.mode(), game.tally().score, game.ending() == rules::Ending::goal_reached);
    return grade != nullptr ? std::string_view{grade->name} : "None";
}

void draw_panels(const UiPainter& ui, const Layout& layout, const rules::Game& game) {
    draw_preview_panel(ui, layout.hold, "HOLD");
    draw_preview_panel(ui, layout.next, "NEXT");
    if (layout.meter.width > 0) draw_garbage_meter(ui, layout.meter, layout.cell, game);
    if (layout.progress.height == 0) return;
    draw_progress(ui, layout.progress, game);
    draw_score(ui, layout.score, game);
}

void draw_best_gap(const UiPainter& ui, const Layout& layout, rules::Ranking ranking, std::int64_t gap) {
    const bool scored = ranking == rules::Ranking::score;
    const CanvasRect row = scored ? panel_row(ui, layout.score, 1, 2) : panel_row(ui, layout.progress, 2, 3);
    const std::int64_t size = std::abs(gap);
    ShortText words{gap < 0 ? "−" : "+"};
    if (scored) words << size;
    else words << size / 1000 << "." << size / 100 % 10 << " s";
    const bool ahead = ranking == rules::Ranking::time ? gap < 0 : gap > 0;
    ui.text({row.right(), row.y + ui.px(11)}, words,
            {.size = 14,
             .weight = FontWeight::extrabold,
             .color = ahead ? ui.colors.accent : ui.colors.dim_text,
             .align = TextAlign::right,
             .room = row.width * 0.56f,
             .tabular = true});
}

void draw_drought_panel(const UiPainter& ui, const Layout& layout, int quad_percent, int drought) {
    constexpr int long_drought = 13;
    CanvasRect rect = layout.score;
    rect.y -= rect.height + ui.px(panel_padding);
    if (rect.y < layout.next.bottom()) return;
    ui.card(rect);
    draw_reading(ui, panel_row(ui, rect, 0, 2), "QUAD RATE", count_text(quad_percent), "%");
    const CanvasRect row = panel_row(ui, rect, 1, 2);
    draw_reading(ui, row, "DROUGHT", count_text(drought));
    draw_meter_under(ui, row, std::min(drought, long_drought), long_drought,
                     drought < long_drought ? ui.colors.dim_text : ui.colors.danger);
}

void draw_garbage_meter(const UiPainter& ui, const CanvasRect& track, float cell, const rules::Game& game) {
    const float radius = 3 * ui.unit;
    ui.fill(track, ui.colors.well, 4);
    ui.canvas.rect(track, {.color = faded(ui.colors.wall, 0.45f), .radius = 4 * ui.unit, .outline = ui.px(1)});
    if (game.ending()) return;

    const float gap = cell >= 6 ? ui.px(1) : 0;
    int row = 0;
    for (const rules::Packet& packet : game.incoming().packets()) {
        const bool ready = packet.ready <= game.time();
        const int end = std::min(row + packet.lines, game.mode().rows);
        const float top = track.bottom() - static_cast<float>(end) * cell;
        if (ready && end > row)
            ui.canvas.rect({track.x, top, track.width, static_cast<float>(end - row) * cell},
                           {.color = faded(ui.colors.danger, 0.5f), .radius = radius, .blur = ui.px(6)});
        for (; row < end; ++row) {
            const CanvasRect segment{track.x, track.bottom() - static_cast<float>(row + 1) * cell + gap, track.width,
                                     cell - 2 * gap};
            if (ready)
                ui.canvas.rect(
                    segment,
                    {.color = mix(ui.colors.danger, {}, 0.25f), .bottom_color = ui.colors.danger, .radius = radius});
            else ui.canvas.rect(segment, {.color = ui.colors.accent, .radius = radius, .outline = ui.px(2)});
        }
    }
    if (row > 0)
        ui.label({track.x, track.y - ui.px(26), track.width, 0}, count_text(game.incoming().lines()), 20,
                 ui.colors.danger, 7, ui.px(26));
}

void draw_reading(const UiPainter& ui, const CanvasRect& rect, std::string_view caption, std::string_view value,
                  std::string_view suffix) {
    ui.caption({rect.x, rect.y + ui.px(10)}, caption, TextAlign::left, rect.width + ui.px(panel_padding / 2));
    const float baseline = rect.y + ui.px(42);
    const LabelStyle small{.size = 14, .color = ui.colors.dim_text, .room = rect.width / 2};
    const float reserved = suffix.empty() ? 0 : ui.measure(suffix, small) + ui.px(6);
    const float width = ui.text({rect.x, baseline}, value,
                                {.size = 28,
                                 .weight = FontWeight::extrabold,
                                 .color = ui.colors.text,
                                 .room = rect.width - reserved,
                                 .tabular = true});
    ui.text({rect.x + width + ui.px(6), baseline}, suffix, small);
}

}  // namespace skewfall::game
