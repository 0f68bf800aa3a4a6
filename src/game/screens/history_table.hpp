#pragma once

#include <game/storage/record.hpp>
#include <game/ui/pen.hpp>

// How games are listed, one to a row.

namespace skewfall::game {

void draw_history_captions(const Pen& pen, const CanvasRect& row);

enum class Standing : std::uint8_t { plain, best, unfinished };

void draw_history_row(const Pen& pen, const CanvasRect& row, const Record& record, Standing standing);

}  // namespace skewfall::game
