#pragma once

#include <vector>

#include <game/rules/input.hpp>
#include <game/rules/mode.hpp>

namespace skewfall::game {

struct FinesseKey {
    rules::Action action = rules::Action::left;
    bool held = false;  ///< Until the piece reaches the wall.

    bool operator==(const FinesseKey&) const = default;
};

/// As few keys as `rules::fewest_presses` counts, and then the hard drop. Empty if no keys reach the piece's columns.
[[nodiscard]] std::vector<FinesseKey> finesse_keys(const rules::Mode& mode, const rules::Piece& piece);

}  // namespace skewfall::game
