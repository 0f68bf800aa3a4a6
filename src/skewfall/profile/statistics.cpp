#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/profile/detail/percentiles.hpp>
#include <skewfall/profile/statistics.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

double per_second(std::uint64_t count, Nanoseconds time) {
    return time > Nanoseconds{0} ? 1000 * static_cast<double>(count) / in_milliseconds(time) : 0;
}

}  // namespace

double FrameStatistics::fps() const { return per_second(frames, total); }
double FrameStatistics::low_1_percent() const { return per_second(1, p99); }
double FrameStatistics::low_0_1_percent() const { return per_second(1, p99_9); }

FrameStatistics statistics_of(const FrameHistory& history, std::vector<Nanoseconds>& scratch) {
    FrameStatistics statistics;
    scratch.clear();
    scratch.reserve(history.capacity());
    for (std::size_t index = 0; index < history.size(); ++index) {
        detail::tally(statistics, history[index]);
        scratch.push_back(history[index].duration);
    }
    return detail::with_percentiles(statistics, [&scratch](std::uint64_t slower) {
        const auto frame = scratch.begin() + static_cast<std::ptrdiff_t>(slower);
        std::ranges::nth_element(scratch, frame, std::greater{});
        return *frame;
    });
}

void detail::fill_histogram(const FrameHistory& history, Nanoseconds bin_width, std::span<std::size_t> bins) {
    detail::expect(bin_width > Nanoseconds{0} && !bins.empty(), "fill_histogram: expected bins, of some width");
    std::ranges::fill(bins, 0);
    for (std::size_t index = 0; index < history.size(); ++index)
        ++bins[std::min(static_cast<std::size_t>(history[index].duration / bin_width), bins.size() - 1)];
}

std::string to_string(const FrameStatistics& statistics) {
    return fmt::format(
        "{} in {:.2f} s, with {}\n"
        "  rate  {:.1f} FPS, 1% low {:.1f}, 0.1% low {:.1f}\n"
        "  time  median {:.2f} ms, p99 {:.2f} ms, worst {:.2f} ms",
        counted(statistics.frames, "frame"), in_milliseconds(statistics.total) / 1000,
        counted(statistics.stutters, "stutter"), statistics.fps(), statistics.low_1_percent(),
        statistics.low_0_1_percent(), in_milliseconds(statistics.median), in_milliseconds(statistics.p99),
        in_milliseconds(statistics.worst));
}

}  // namespace skewfall
