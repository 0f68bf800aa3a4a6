#pragma once

#include <optional>
#include <vector>

#include <skewfall/profile/overlay.hpp>
#include <skewfall/profile/profiler.hpp>

namespace skewfall::game {

/// The profiler and its overlay, round the frames of a window. The renderer must outlive it.
class FrameProfiling {
public:
    FrameProfiling(ProfileLogs logs, Renderer& renderer, bool show_overlay);
    FrameProfiling(const FrameProfiling&) = delete;
    FrameProfiling& operator=(const FrameProfiling&) = delete;

    /// Returns `frame` without the events that the overlay took, so that a click on the overlay does not also reach the
    /// program. The remaining events are valid until the next call.
    [[nodiscard]] Frame begin_frame(Frame frame);
    /// Counts what the frame has drawn, and puts the overlay over it.
    void draw(const Frame& frame, const DrawStats& drawn);
    void end_frame() { profiler_.end_frame(); }

    /// While the overlay shows, frames must keep coming.
    [[nodiscard]] bool watched() const { return overlay_.mode() != OverlayMode::off; }

    /// Nothing, unless the user asked for a log or looked at the overlay.
    [[nodiscard]] std::optional<FrameStatistics> summary() const;
    [[nodiscard]] std::vector<Diagnostic> close_logs() { return profiler_.close_logs(); }

private:
    bool summary_wanted_;
    Profiler profiler_;
    Overlay overlay_;
    std::vector<TimedEvent> other_events_;
};

}  // namespace skewfall::game
