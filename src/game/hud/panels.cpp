#include <game/hud/panels.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

constexpr float panel_padding = 16;

/// Row `index` of the `count` that share a panel.
CanvasRect panel_row(const Pen& pen, const CanvasRect& panel, int index, int count) {
    const float pitch = (panel.height - pen.px(panel_padding + 48 + 14)) / static_cast<float>(count - 1);
    return {panel.x + pen.px(panel_padding), panel.y + pen.px(panel_padding) + pitch * static_cast<float>(index),
            panel.width - 2 * pen.px(panel_padding), pen.px(48)};
}

void draw_meter_under(const Pen& pen, const CanvasRect& row, int done, int whole, Color color) {
    pen.meter({row.x, row.bottom() + pen.px(3), row.width, pen.px(3)},
              static_cast<float>(done) / static_cast<float>(whole), color);
}

void draw_preview_panel(const Pen& pen, const CanvasRect& rect, std::string_view caption) {
    if (rect.height == 0) return;
    pen.panel(rect);
    pen.caption({rect.x + pen.px(panel_padding), rect.y + pen.px(25)}, caption);
}

void draw_progress(const Pen& pen, const CanvasRect& rect, const rules::Game& game) {
    const rules::Mode& mode = game.mode();
    const rules::Tally& tally = game.tally();
    pen.card(rect);  // Or the backdrop would show among the figures.

    const CanvasRect level = panel_row(pen, rect, 0, 3);
    draw_reading(pen, level, "LEVEL", count_text(tally.level));
    if (mode.lines_per_level > 0)
        draw_meter_under(pen, level, tally.lines % mode.lines_per_level, mode.lines_per_level, pen.colors.accent);

    const CanvasRect lines = panel_row(pen, rect, 1, 3);
    draw_reading(pen, lines, "LINES", count_text(tally.lines),
                 mode.goal.lines ? ShortText{"/ "} << *mode.goal.lines : ShortText{});
    if (mode.goal.lines) draw_meter_under(pen, lines, tally.lines, *mode.goal.lines, pen.colors.dim_text);

    draw_reading(pen, panel_row(pen, rect, 2, 3), mode.goal.time ? "TIME LEFT" : "TIME",
                 clock_text(mode.goal.time ? *mode.goal.time - game.time() : game.time()));
}

void draw_score(const Pen& pen, const CanvasRect& rect, const rules::Game& game) {
    pen.card(rect);
    draw_reading(pen, panel_row(pen, rect, 0, 2), "PIECES / S", rate_text(game.tally().pieces, game.time()));
    draw_reading(pen, panel_row(pen, rect, 1, 2), "SCORE", count_text(game.tally().score));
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
