#pragma once

#include <optional>

#include <skewfall/core/pixels.hpp>
#include <skewfall/core/time.hpp>
#include <skewfall/profile/profile_logs.hpp>

namespace skewfall::game {

/// What the command line can ask of any window: the game's or the studio's.
struct WindowRequest {
    std::optional<PixelSize> size;  ///< With none, one that suits the monitor.
    Milliseconds quit_after = Milliseconds::max();
    bool overlay = false;  ///< Start with the profiler's overlay showing.
    LogPaths logs;
};

}  // namespace skewfall::game
