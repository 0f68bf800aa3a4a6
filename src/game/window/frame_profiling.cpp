#include <utility>

#include <game/window/frame_profiling.hpp>

namespace skewfall::game {

FrameProfiling::FrameProfiling(ProfileLogs logs, Renderer& renderer, bool show_overlay)
    : summary_wanted_{logs.active()},
      profiler_{std::move(logs)},
      overlay_{profiler_, renderer, {.mode = show_overlay ? OverlayMode::full : OverlayMode::off}} {}

Frame FrameProfiling::begin_frame(Frame frame) {
    profiler_.begin_frame(frame.refresh_period, key_press_age(frame));
    other_events_.clear();
    for (const TimedEvent& timed : frame.events)
        if (!overlay_.handle(timed.event)) other_events_.push_back(timed);
    summary_wanted_ = summary_wanted_ || watched();
    frame.events = other_events_;
    return frame;
}

void FrameProfiling::draw(const Frame& frame, const DrawStats& drawn) {
    profiler_.count(drawn);
    overlay_.draw(frame.size, frame.content_scale);
}

std::optional<FrameStatistics> FrameProfiling::summary() const {
    return summary_wanted_ ? std::optional{profiler_.summary()} : std::nullopt;
}

}  // namespace skewfall::game
