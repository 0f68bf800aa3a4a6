#pragma once

#include <game/board/layout.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// What lies behind the board's blocks: the dark back of the well, its grid and its rim.
void draw_well_back(const UiPainter& ui, const Layout& layout, const rules::Mode& mode);

}  // namespace skewfall::game
