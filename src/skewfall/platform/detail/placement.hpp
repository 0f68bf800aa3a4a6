#pragma once

#include <algorithm>
#include <cmath>

#include <skewfall/core/pixels.hpp>

namespace skewfall::detail {

/// A rectangle of the desktop, in screen coordinates.
struct Placement {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Placement&) const = default;
};

/// A window of `size` in the middle of `room`. One that does not fit keeps its shape, and shrinks to leave a margin.
[[nodiscard]] inline Placement centred_in(const Placement& room, PixelSize size) {
    const double fit =
        std::min(static_cast<double>(room.width) / size.width, static_cast<double>(room.height) / size.height);
    const double scale = fit < 1 ? 0.9 * fit : 1;
    const int width = std::max(static_cast<int>(std::lround(size.width * scale)), 1);
    const int height = std::max(static_cast<int>(std::lround(size.height * scale)), 1);
    return {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
}

}  // namespace skewfall::detail
