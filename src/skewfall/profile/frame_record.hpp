#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <skewfall/core/scope.hpp>
#include <skewfall/render/draw_stats.hpp>

namespace skewfall {

/// Everything that was measured of one frame. A frame starts at the end of one swap, and lasts to the end of the next.
struct FrameRecord {
    std::uint64_t number = 0;  ///< From 0.
    Nanoseconds start{};       ///< From the start of the first frame.
    Nanoseconds duration{};    ///< Wall time, never clamped.
    Nanoseconds idle{};        ///< From its start until work began: a frame cap's sleep, for one.
    Nanoseconds cpu{};         ///< Wall time from then on, less the swap.
    Nanoseconds budget{};      ///< The monitor's refresh period.

    std::optional<Nanoseconds> gpu{};  ///< The sum of `passes`. It comes a few frames late, if at all.
    std::optional<Nanoseconds>
        latency{};  ///< From the earliest key press that this frame shows to the end of its swap.

    std::vector<ScopeTime> scopes{};  ///< In the order opened, so each is followed by those inside it.
    std::size_t dropped_scopes = 0;   ///< Scopes that did not fit.
    std::vector<PassTime> passes{};
    DrawStats drawn{};
    /// How many times the mean pixel was drawn by a block. It comes with `gpu`.
    std::optional<double> overdraw{};

    /// Whether it was over one and a half budgets long, so that the picture before it was surely shown twice.
    [[nodiscard]] bool stutter() const { return 2 * duration > 3 * budget; }
};

}  // namespace skewfall
