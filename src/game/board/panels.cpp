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
    ui.panel(rect);
    ui.caption({rect.x + ui.px(panel_padding), rect.y + ui.px(25)}, caption);
}

void draw_level(const UiPainter& ui, const CanvasRect& row, const rules::Mode& mode, const rules::Tally& tally) {
    draw_reading(ui, row, "LEVEL", count_text(tally.level));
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
    if (goal.garbage) {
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

void draw_progress(const UiPainter& ui, const CanvasRect& rect, const rules::Game& game) {
    ui.card(rect);  // Opaque, or the backdrop would show behind the numbers.
    const CanvasRect top = panel_row(ui, rect, 0, 3);
    if (game.mode().lines_per_level > 0) draw_level(ui, top, game.mode(), game.tally());
    else draw_reading(ui, top, "PIECES", count_text(game.tally().pieces));
    draw_lines(ui, panel_row(ui, rect, 1, 3), game.mode(), game.tally());
    draw_clock(ui, panel_row(ui, rect, 2, 3), game);
}

/// A race shows finesse faults in place of the score.
void draw_score(const UiPainter& ui, const CanvasRect& rect, const rules::Game& game) {
    const rules::Tally& tally = game.tally();
    const bool race = game.mode().ranking == rules::Ranking::time;
    ui.card(rect);
    draw_reading(ui, panel_row(ui, rect, 0, 2), "PIECES / S", rate_text(tally.pieces, game.time()));
    draw_reading(ui, panel_row(ui, rect, 1, 2), race ? "FAULTS" : "SCORE",
                 count_text(race ? tally.finesse_faults : tally.score));
}

}  // namespace

void draw_panels(const UiPainter& ui, const Layout& layout, const rules::Game& game) {
    draw_preview_panel(ui, layout.hold, "HOLD");
    draw_preview_panel(ui, layout.next, "NEXT");
    if (layout.progress.height == 0) return;
    draw_progress(ui, layout.progress, game);
    draw_score(ui, layout.score, game);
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
