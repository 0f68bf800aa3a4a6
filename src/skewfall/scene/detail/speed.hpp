#pragma once

#include <cstdint>

#include <skewfall/core/time.hpp>

namespace skewfall::detail {

/// A playback speed as a fraction. Both terms fit 16 bits, so a GPU can follow it exactly in 32-bit integers.
struct Speed {
    std::uint16_t numerator = 1;
    std::uint16_t denominator = 1;

    [[nodiscard]] static Speed nearest(double speed);

    [[nodiscard]] double value() const { return static_cast<double>(numerator) / denominator; }

    /// The clip time that passes in `scene_time`, which is not negative, rounded down.
    [[nodiscard]] Milliseconds clip_time(Milliseconds scene_time) const {
        return scene_time / denominator * numerator + scene_time % denominator * numerator / denominator;
    }

    /// The least scene time in which `clip_time` passes; a time too far off to matter is capped.
    [[nodiscard]] Milliseconds scene_time(Milliseconds clip_time) const;

    bool operator==(const Speed&) const = default;
};

}  // namespace skewfall::detail
