#pragma once

#include <vector>

#include <game/ui/pen.hpp>
#include <game/view/layout.hpp>

namespace skewfall::game {

/// The blocks of the walls and floor round a board, which are `thickness` cells thick.
[[nodiscard]] std::vector<Entity> build_walls(Scene& scene, const rules::Mode& mode, float thickness, Color color);

/// What lies behind the board's blocks: the dark back of the well, its grid and its rim.
void draw_well_back(const Pen& pen, const Layout& layout, const rules::Mode& mode);

}  // namespace skewfall::game
