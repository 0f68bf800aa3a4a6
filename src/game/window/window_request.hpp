#pragma once

#include <optional>
#include <string_view>

#include <skewfall/core/pixels.hpp>
#include <skewfall/core/time.hpp>
#include <skewfall/platform/window.hpp>
#include <skewfall/profile/profile_logs.hpp>

namespace skewfall::game {

/// What the command line can ask of any window: the game's or the studio's.
struct WindowRequest {
    std::optional<PixelSize> size;  ///< Exact. If empty, the size that the user last chose.
    Milliseconds quit_after = Milliseconds::max();
    bool overlay = false;  ///< Start with the profiler's overlay showing.
    LogPaths logs;
};

/// Opens one of the program's windows, which a signal to end the process closes. Its size is remembered by `name`.
/// Throws Error if there is no display, or no OpenGL 3.3.
[[nodiscard]] Window open_window(const WindowRequest& request, std::string_view name, WindowOptions options);

/// If the user resized `window` and asked for no exact size, the next window of that `name` opens at this size.
void remember_size(const WindowRequest& request, std::string_view name, const Window& window);

}  // namespace skewfall::game
