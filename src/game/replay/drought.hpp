#pragma once

#include <span>

#include <game/rules/game.hpp>

namespace skewfall::game {

/// Counts the wait for the straight piece of four blocks, in a mode that `has_droughts`.
struct Drought {
    int pieces = 0;  ///< Locked since the last straight one appeared.
    int longest = 0;

    void follow(const rules::Mode& mode, std::span<const rules::Event> events);
};

/// Whether the mode has a straight piece of four blocks, and deals so that it can stay away for any time.
[[nodiscard]] bool has_droughts(const rules::Mode& mode);

/// The share of the lines that were cleared in quads, from 0 to 100.
[[nodiscard]] int quad_percent(const rules::Tally& tally);

}  // namespace skewfall::game
