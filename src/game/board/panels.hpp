#pragma once

#include <game/board/layout.hpp>
#include <game/rules/game.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The name of the grade that the game has earned so far.
[[nodiscard]] std::string_view grade_text(const rules::Game& game);

/// The panels beside the well: hold, next, progress and score.
void draw_panels(const UiPainter& ui, const Layout& layout, const rules::Game& game);

/// Over those panels: the gap to a best, in milliseconds or points, beside the number that the mode is ranked by.
void draw_best_gap(const UiPainter& ui, const Layout& layout, rules::Ranking ranking, std::int64_t gap);
/// A panel above the score, if the previews leave room for it.
void draw_drought_panel(const UiPainter& ui, const Layout& layout, int quad_percent, int drought);

/// The incoming garbage, with a segment of `cell` pixels for each row. One that can rise is solid, and one that still
/// waits is hollow.
void draw_garbage_meter(const UiPainter& ui, const CanvasRect& track, float cell, const rules::Game& game);

/// A captioned value at the top of `rect`, 48 units high, and any `suffix` after it in small print.
void draw_reading(const UiPainter& ui, const CanvasRect& rect, std::string_view caption, std::string_view value,
                  std::string_view suffix = {});

}  // namespace skewfall::game
