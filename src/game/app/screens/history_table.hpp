#pragma once

#include <game/replay/record.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

void draw_history_captions(const UiPainter& ui, const CanvasRect& row);

enum class Standing : std::uint8_t { plain, best, unfinished };

void draw_history_row(const UiPainter& ui, const CanvasRect& row, const Record& record, Standing standing);

}  // namespace skewfall::game
