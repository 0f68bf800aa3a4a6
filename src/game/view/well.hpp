#pragma once

#include <game/ui/pen.hpp>
#include <game/view/layout.hpp>

namespace skewfall::game {

/// What lies behind the board's blocks: the dark back of the well, its grid and its rim.
void draw_well_back(const Pen& pen, const Layout& layout, const rules::Mode& mode);

}  // namespace skewfall::game
