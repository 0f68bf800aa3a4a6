#include <algorithm>

#include <game/hud/panels.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

constexpr float panel_padding = 16;
constexpr Milliseconds last_call{10'000};

/// Row `index` of the `count` that share a panel.
CanvasRect panel_row(const Pen& pen, const CanvasRect& panel, int index, int count) {
    const float pitch = (panel.height - pen.px(panel_padding + 48 + 14)) / static_cast<float>(count - 1);
    return {panel.x + pen.px(panel_padding), panel.y + pen.px(panel_padding) + pitch * static_cast<float>(index),
            panel.width - 2 * pen.px(panel_padding), pen.px(48)};
}

void draw_meter_under(const Pen& pen, const CanvasRect& row, std::int64_t done, std::int64_t whole, Color color) {
    pen.meter({row.x, row.bottom() + pen.px(3), row.width, pen.px(3)},
              static_cast<float>(done) / static_cast<float>(whole), color);
}

void draw_preview_panel(const Pen& pen, const CanvasRect& rect, std::string_view caption) {
    if (rect.height == 0) return;
    pen.panel(rect);
    pen.caption({rect.x + pen.px(panel_padding), rect.y + pen.px(25)}, caption);
}

void draw_level(const Pen& pen, const CanvasRect& row, const rules::Mode& mode, const rules::Tally& tally) {
    draw_reading(pen, row, "LEVEL", count_text(tally.level));
    const int first = mode.first_level_lines.value_or(mode.lines_per_level);
    if (tally.lines < first) draw_meter_under(pen, row, tally.lines, first, pen.colors.accent);
    else
        draw_meter_under(pen, row, (tally.lines - first) % mode.lines_per_level, mode.lines_per_level,
                         pen.colors.accent);
}

void draw_remainder(const Pen& pen, const CanvasRect& row, std::string_view caption, int done, int goal) {
    draw_reading(pen, row, caption, count_text(std::max(goal - done, 0)));
    draw_meter_under(pen, row, done, goal, pen.colors.accent);
}

/// A race counts down to its goal. Any other game counts up.
void draw_lines(const Pen& pen, const CanvasRect& row, const rules::Mode& mode, const rules::Tally& tally) {
    const rules::Goal& goal = mode.goal;
    if (goal.garbage) {
        draw_remainder(pen, row, "GARBAGE LEFT", tally.garbage, *goal.garbage);
    } else if (goal.lines && mode.ranking == rules::Ranking::time) {
        draw_remainder(pen, row, "LINES LEFT", tally.lines, *goal.lines);
    } else {
        draw_reading(pen, row, "LINES", count_text(tally.lines),
                     goal.lines ? ShortText{"/ "} << *goal.lines : ShortText{});
        if (goal.lines) draw_meter_under(pen, row, tally.lines, *goal.lines, pen.colors.dim_text);
    }
}

void draw_clock(const Pen& pen, const CanvasRect& row, const rules::Game& game) {
    const std::optional<Milliseconds> limit = game.mode().goal.time;
    const Milliseconds shown = limit ? *limit - game.time() : game.time();
    draw_reading(pen, row, limit ? "TIME LEFT" : "TIME", clock_text(shown));
    if (limit)
        draw_meter_under(pen, row, shown.count(), limit->count(),
                         shown < last_call ? pen.colors.danger : pen.colors.accent);
}

void draw_progress(const Pen& pen, const CanvasRect& rect, const rules::Game& game) {
    pen.card(rect);  // Or the backdrop would show among the figures.
    const CanvasRect top = panel_row(pen, rect, 0, 3);
    if (game.mode().lines_per_level > 0) draw_level(pen, top, game.mode(), game.tally());
    else draw_reading(pen, top, "PIECES", count_text(game.tally().pieces));
    draw_lines(pen, panel_row(pen, rect, 1, 3), game.mode(), game.tally());
    draw_clock(pen, panel_row(pen, rect, 2, 3), game);
}

/// In a race the score counts for nothing, and wasted presses do.
void draw_score(const Pen& pen, const CanvasRect& rect, const rules::Game& game) {
    const rules::Tally& tally = game.tally();
    const bool race = game.mode().ranking == rules::Ranking::time;
    pen.card(rect);
    draw_reading(pen, panel_row(pen, rect, 0, 2), "PIECES / S", rate_text(tally.pieces, game.time()));
    draw_reading(pen, panel_row(pen, rect, 1, 2), race ? "FAULTS" : "SCORE",
                 count_text(race ? tally.finesse_faults : tally.score));
}

}  // namespace

void draw_panels(const Pen& pen, const Layout& layout, const rules::Game& game) {
    draw_preview_panel(pen, layout.hold, "HOLD");
    draw_preview_panel(pen, layout.next, "NEXT");
    draw_progress(pen, layout.progress, game);
    draw_score(pen, layout.score, game);
}

void draw_reading(const Pen& pen, const CanvasRect& rect, std::string_view caption, std::string_view value,
                  std::string_view suffix) {
    pen.caption({rect.x, rect.y + pen.px(10)}, caption);
    const float baseline = rect.y + pen.px(42);
    const Lettering small{.size = 14, .color = pen.colors.dim_text, .room = rect.width / 2};
    const float reserved = suffix.empty() ? 0 : pen.measure(suffix, small) + pen.px(6);
    const float width = pen.text({rect.x, baseline}, value,
                                 {.size = 28,
                                  .weight = FontWeight::extrabold,
                                  .color = pen.colors.text,
                                  .room = rect.width - reserved,
                                  .tabular = true});
    pen.text({rect.x + width + pen.px(6), baseline}, suffix, small);
}

}  // namespace skewfall::game
