#pragma once

#include <chrono>

namespace skewfall {

/// The unit of scene time and of every animation: whole, and 64 bits wide, so nothing drifts or wraps.
using Milliseconds = std::chrono::milliseconds;

/// For motion, where fractions are wanted.
using Seconds = std::chrono::duration<float>;

/// The unit of measurements.
using Nanoseconds = std::chrono::nanoseconds;

/// `time` in milliseconds with the fraction kept, for display.
[[nodiscard]] constexpr double in_milliseconds(Nanoseconds time) {
    return std::chrono::duration<double, std::milli>{time}.count();
}

}  // namespace skewfall
