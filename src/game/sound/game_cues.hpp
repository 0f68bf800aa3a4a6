#pragma once

#include <optional>

#include <game/rules/game.hpp>
#include <game/theme/cue.hpp>

namespace skewfall::game {

/// The sounds for one frame of a game. A cue plays once, however often its event happened.
struct GameCues {
    std::array<std::optional<float>, cue_names.size()> pitches;  ///< By `Cue`; nothing for one that is not heard.
    std::array<float, cue_names.size()> softening{};  ///< By `Cue`: the share of its full volume that it lacks.
    bool in_danger = false;                           ///< To be passed back with the next frame.

    [[nodiscard]] std::optional<float>& operator[](Cue cue) { return pitches[static_cast<std::size_t>(cue)]; }
};

/// The cues for the game's events. The warning sounds only as the danger begins.
[[nodiscard]] GameCues cues_for(const rules::Game& game, bool was_in_danger);

/// How loud a cue from an opponent's board is, from 0 to 1. Their moves are silent, and their clears are faint.
[[nodiscard]] float opponent_gain(Cue cue);

}  // namespace skewfall::game
