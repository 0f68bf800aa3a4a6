#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace skewfall::cli {

/// `Drawing [#####---------------] 25% (30 of 120)` on standard error, for a job that turns out to be long. It shows
/// only on a terminal, and is wiped when this is destroyed; print nothing else until then.
class ProgressLine {
public:
    ProgressLine(std::string job, std::size_t steps);

    /// For a job with no steps to count: `Writing...`, at once.
    explicit ProgressLine(std::string job);

    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Counts one more step as done.
    void step();

private:
    void show(const std::string& line);

    std::string job_;
    std::size_t steps_;
    std::size_t done_ = 0;
    std::size_t shown_width_ = 0;
    std::chrono::steady_clock::time_point next_showing_;
};

}  // namespace skewfall::cli
