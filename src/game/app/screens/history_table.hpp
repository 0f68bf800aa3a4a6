#pragma once

#include <game/storage/progress.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// With an arrow on the column that the games are sorted by.
void draw_history_captions(const UiPainter& ui, const CanvasRect& row, HistoryOrder order);
/// What the column at `x` sorts by.
[[nodiscard]] SortKey history_column_at(const CanvasRect& row, double x);

enum class Standing : std::uint8_t { plain, best, unfinished };

void draw_history_row(const UiPainter& ui, const CanvasRect& row, const Record& record, Standing standing);

/// `place` is counted from 1.
void draw_top_ten_row(const UiPainter& ui, const CanvasRect& row, const Record& record, int place);

void draw_mode_captions(const UiPainter& ui, const CanvasRect& row);
void draw_mode_row(const UiPainter& ui, const CanvasRect& row, const ModeProgress& mode);

/// Side by side, 48 units high.
void draw_totals(const UiPainter& ui, const CanvasRect& rect, const PlayTotals& totals);

}  // namespace skewfall::game
