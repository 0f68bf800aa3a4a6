#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <skewfall/profile/detail/overlay_breakdown.hpp>
#include <skewfall/profile/statistics.hpp>

namespace skewfall::detail {

/// The name under which the overlay's own cost is measured.
inline constexpr std::string_view overlay_pass = "overlay";

/// The numbers that the overlay prints.
struct Readout {
    FrameStatistics statistics;  ///< Of the whole history.
    std::optional<Nanoseconds> last_latency;
    std::optional<Nanoseconds> worst_latency;

    FrameRecord frame;  ///< The one picked, or else the latest.

    // These cover the recent frames up to and including `frame`.
    double fps = 0;
    Breakdown scopes;
    Breakdown passes;
};

/// The frames that the overlay shows: a live history, or a frozen copy with one frame picked. It needs no GL.
class FrameStudy {
public:
    /// How many frames a Readout's means cover.
    static constexpr std::size_t recent_frames = 60;

    /// `live` must outlive it.
    explicit FrameStudy(const FrameHistory& live) : live_{&live} {}

    /// Renews the readout, but at most four times a second, so that it can be read.
    void update();

    /// Freezes the history, if it is live, and picks the frame at `index` in it.
    void pick(std::size_t index);

    /// Picks the slowest frame. Calling it again picks the next slowest.
    void pick_next_slowest();

    void resume();

    [[nodiscard]] const FrameHistory& history() const { return frozen_ ? *frozen_ : *live_; }
    [[nodiscard]] std::optional<std::size_t> picked() const { return picked_; }
    [[nodiscard]] const Readout& readout() const { return readout_; }

private:
    void read_out(std::size_t index);

    const FrameHistory* live_;
    std::optional<FrameHistory> frozen_;
    std::optional<std::size_t> picked_;   ///< Set whenever `frozen_` is.
    std::optional<Nanoseconds> read_at_;  ///< On the profiler's clock.
    bool picked_by_rank_ = false;
    Readout readout_;
    std::vector<Nanoseconds> scratch_;
};

}  // namespace skewfall::detail
