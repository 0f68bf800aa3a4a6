#pragma once

#include <optional>

#include <game/play/game_choice.hpp>
#include <game/theme.hpp>

namespace skewfall::game {

struct Launch {
    GameChoice game;
    Theme theme;
    std::optional<PixelSize> size;  ///< With none, one that suits the monitor.
    std::optional<Milliseconds> quit_after;
};

/// Opens the window and plays until the user leaves. Throws Error if there is no display, or no OpenGL 3.3.
void play_in_window(Launch launch);

}  // namespace skewfall::game
