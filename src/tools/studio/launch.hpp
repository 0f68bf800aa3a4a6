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
    std::function<void(std::span<const Diagnostic>)> report;  ///< Required. Called with problems as they are found.
};

struct ViewReport {
    std::optional<FrameStatistics> frames;  ///< If the user asked for a log or looked at the overlay.
    bool failed = false;                    ///< Nothing ever loaded, or a log was cut short.
};

/// Opens the studio until the user leaves. It stays open for a file with errors, but not for a missing file, which is
/// reported. Throws Error if a log cannot be written, or there is no display, or no OpenGL 3.3.
[[nodiscard]] ViewReport view_in_window(const Launch& launch);

}  // namespace skewfall::studio
