#pragma once

#include <game/audio/cue.hpp>
#include <game/theme.hpp>
#include <rules/game.hpp>

namespace skewfall::game {

/// All that the game plays. It is silent until it is opened, and no call waits for the device.
class Sounds {
public:
    /// Takes the theme's effects and music, in place of the last theme's.
    void use(const Theme& theme);
    /// Both from 0 to 1.
    void set_volumes(float effects, float music);

    void play(Cue cue);
    /// Plays what the game's events call for. Call it once before they are cleared, for a game that is to be heard.
    void follow(const rules::Game& game);
};

}  // namespace skewfall::game
