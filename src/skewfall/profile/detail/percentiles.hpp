#pragma once

#include <algorithm>

#include <skewfall/profile/statistics.hpp>

namespace skewfall::detail {

/// Counts `frame` in the statistics that need no sorting.
inline void tally(FrameStatistics& statistics, const FrameRecord& frame) {
    ++statistics.frames;
    if (frame.stutter()) ++statistics.stutters;
    statistics.total += frame.duration;
    statistics.worst = std::max(statistics.worst, frame.duration);
}

/// Fills in the percentiles. `slowest(n)` is the frame time at index n, were they sorted slowest first.
[[nodiscard]] FrameStatistics with_percentiles(FrameStatistics statistics, const auto& slowest) {
    const std::uint64_t count = statistics.frames;
    if (count == 0) return statistics;
    const auto slowest_one_in = [&](std::uint64_t part) { return slowest(std::max(count, part) / part - 1); };
    statistics.median = (slowest((count - 1) / 2) + slowest(count / 2)) / 2;
    statistics.p99 = slowest_one_in(100);
    statistics.p99_9 = slowest_one_in(1000);
    return statistics;
}

}  // namespace skewfall::detail
