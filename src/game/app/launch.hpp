#pragma once

#include <functional>
#include <optional>
#include <string>

#include <skewfall/profile/statistics.hpp>

#include <game/app/context.hpp>
#include <game/app/network_options.hpp>
#include <game/window/window_request.hpp>

namespace skewfall::game {

struct Launch {
    std::function<std::unique_ptr<Screen>(Context&)> first_screen;
    std::string theme;  ///< A name or a file, in place of the one in the settings.
    std::optional<rules::Seed> seed;
    NetworkOptions network;
    WindowRequest window;
};

struct PlayReport {
    std::optional<FrameStatistics> frames;  ///< If the user asked for a log or looked at the overlay.
    std::vector<Diagnostic> errors;         ///< Of a bad `Launch::theme`, logs that were cut short, and failed saves.
};

/// Opens the window and plays until the user quits. Problems that are not fatal go to standard error. Throws Error if a
/// log cannot be written, or there is no display, or no OpenGL 3.3.
[[nodiscard]] PlayReport play_in_window(const Launch& launch);

}  // namespace skewfall::game
