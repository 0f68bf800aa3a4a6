#pragma once

#include <future>
#include <optional>

#include <skewfall/profile/profiler.hpp>

#include <game/play/game_choice.hpp>
#include <game/theme.hpp>

namespace skewfall::game {

struct Launch {
    GameChoice game;
    std::future<Theme> theme;       ///< It may still be loading while the window opens, which takes as long.
    std::optional<PixelSize> size;  ///< With none, one that suits the monitor.
    std::optional<Milliseconds> quit_after;
    bool overlay = false;  ///< Start with the profiler's overlay showing.
    LogPaths logs;
};

struct PlayReport {
    std::optional<FrameStatistics> frames;  ///< If the user asked for a log or looked at the overlay.
    std::vector<Diagnostic> errors;         ///< Of logs that were cut short.
};

/// Opens the window and plays until the user leaves.
/// Throws Error if a log cannot be written, or there is no display, or no OpenGL 3.3.
[[nodiscard]] PlayReport play_in_window(Launch launch);

}  // namespace skewfall::game
