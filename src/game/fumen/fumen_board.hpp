#pragma once

#include <game/fumen/fumen.hpp>
#include <game/rules/board.hpp>

// Between a fumen's letters and a mode's figures, which are matched by name.

namespace skewfall::game {

/// The mode's board must be at least as large as a fumen's field. A letter that names no figure becomes garbage.
[[nodiscard]] rules::Board board_of(const FumenField& field, const rules::Mode& mode);

/// Nothing if the board is not 10 wide, or its stack is higher than a fumen's field. Other figures become garbage.
[[nodiscard]] std::optional<FumenField> fumen_field_of(const rules::Board& board, const rules::Mode& mode);

}  // namespace skewfall::game
