#pragma once

#include <vector>

#include <skewfall/profile/statistics.hpp>

namespace skewfall::detail {

/// The statistics of any number of frames, in fixed memory. Times are counted in buckets that widen with the time, like
/// floating-point numbers, so a percentile is within 0.1% whether frames take microseconds or hours.
class RunSummary {
public:
    RunSummary();

    void add(const FrameRecord& frame);
    [[nodiscard]] FrameStatistics statistics() const;

private:
    FrameStatistics tally_;
    std::vector<std::uint64_t> buckets_;
};

}  // namespace skewfall::detail
