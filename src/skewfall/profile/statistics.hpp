#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <skewfall/profile/frame_history.hpp>

namespace skewfall {

/// A summary of frame times. With no frames, all is zero.
///
/// Percentiles are MangoHud's: of n frames, slowest first, p99 is frame n / 100, rounded down, or else the first.
struct FrameStatistics {
    std::uint64_t frames = 0;
    std::uint64_t stutters = 0;
    Nanoseconds total{};
    Nanoseconds median{};
    Nanoseconds p99{};
    Nanoseconds p99_9{};
    Nanoseconds worst{};

    /// Frames over time, which is not the mean of each frame's rate.
    [[nodiscard]] double fps() const;
    [[nodiscard]] double low_1_percent() const;    ///< 1000 / p99 in ms.
    [[nodiscard]] double low_0_1_percent() const;  ///< 1000 / p99.9 in ms.
};

/// Exact statistics for `history`. `scratch` is working space: keep it, and nothing is allocated the next time.
[[nodiscard]] FrameStatistics statistics_of(const FrameHistory& history, std::vector<Nanoseconds>& scratch);

/// A few lines for a person to read, with no newline after the last.
[[nodiscard]] std::string to_string(const FrameStatistics& statistics);

namespace detail {

/// Counts frames by duration into `bins`, each `bin_width` wide, from zero. The last also takes all that are longer.
void fill_histogram(const FrameHistory& history, Nanoseconds bin_width, std::span<std::size_t> bins);

}  // namespace detail

}  // namespace skewfall
