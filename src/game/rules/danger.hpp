#pragma once

#include <algorithm>

#include <game/rules/game.hpp>

namespace skewfall::game {

/// Whether the stack reaches into the top quarter of the well, in a game that can be lost.
[[nodiscard]] inline bool in_danger(const rules::Game& game) {
    const rules::Mode& mode = game.mode();
    if (game.ending() || mode.top_out != rules::TopOut::lose) return false;
    const int height = game.board().stack_height() - static_cast<int>(game.board().full_rows().count());
    return height > mode.rows - std::max(mode.rows / 4, 1) && height > 0;
}

}  // namespace skewfall::game
