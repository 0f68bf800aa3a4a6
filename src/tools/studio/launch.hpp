#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/profile/statistics.hpp>

#include <game/window/window_request.hpp>

namespace skewfall::studio {

struct Launch {
    std::filesystem::path file;
    std::optional<AtlasGrid> grid;
    game::WindowRequest window;
    std::function<void(std::span<const Diagnostic>)> report;  ///< Given problems as they come. It is required.
};

struct ViewReport {
    std::optional<FrameStatistics> frames;  ///< If the user asked for a log or looked at the overlay.
    bool failed = false;                    ///< Nothing ever loaded, or a log was cut short.
};

/// Opens the studio until the user leaves. A file that has errors is waited for, but one that does not exist is only
/// reported. Throws Error if a log cannot be written, or there is no display, or no OpenGL 3.3.
[[nodiscard]] ViewReport view_in_window(const Launch& launch);

}  // namespace skewfall::studio
