#pragma once

#include <game/hud/callouts.hpp>
#include <game/view/playfield.hpp>

namespace skewfall::game {

/// The whole picture of a game, whoever plays it: its blocks, panels and call-outs.
/// The theme, the file and the game must outlive it.
class GameView {
public:
    GameView(const Theme& theme, const GameFile& file, const rules::Game& game)
        : theme_{theme}, file_{file}, game_{game}, playfield_{theme, file, game} {}

    /// Acts on the game's events, which the caller must then clear. `time` is on the game's clock.
    void follow(Milliseconds time);
    void draw(Painter& painter, const Layout& layout);

private:
    const Theme& theme_;
    const GameFile& file_;
    const rules::Game& game_;
    Playfield playfield_;
    Callouts callouts_;
};

}  // namespace skewfall::game
