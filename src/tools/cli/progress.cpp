#include "progress.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace skewfall::cli {
namespace {

using ProgressClock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds progress_delay{250};
constexpr std::chrono::milliseconds progress_interval{100};
constexpr std::size_t progress_bar_width = 20;

bool messages_go_to_a_terminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace

ProgressLine::ProgressLine(std::string job, std::size_t steps)
    : job_{std::move(job)},
      steps_{std::max<std::size_t>(steps, 1)},
      next_showing_{messages_go_to_a_terminal() ? ProgressClock::now() + progress_delay
                                                : ProgressClock::time_point::max()} {}

ProgressLine::ProgressLine(std::string job) : ProgressLine{std::move(job), 1} {
    if (messages_go_to_a_terminal()) show(job_ + "...");
}

ProgressLine::~ProgressLine() {
    if (shown_width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(shown_width_), "");
}

void ProgressLine::step() {
    done_ = std::min(done_ + 1, steps_);
    const auto now = ProgressClock::now();
    if (now < next_showing_) return;
    next_showing_ = now + progress_interval;

    const std::string bar(progress_bar_width * done_ / steps_, '#');
    show(
        fmt::format("{} [{:-<{}}] {}% ({} of {})", job_, bar, progress_bar_width, 100 * done_ / steps_, done_, steps_));
}

void ProgressLine::show(const std::string& line) {
    std::fprintf(stderr, "\r%s", line.c_str());
    shown_width_ = line.size();
}

}  // namespace skewfall::cli
