#include <algorithm>
#include <utility>

#include <skewfall/profile/detail/overlay_study.hpp>

namespace skewfall::detail {

void FrameStudy::update() {
    if (frozen_ || live_->empty()) return;
    const Nanoseconds now = live_->back().start + live_->back().duration;
    if (read_at_ && now - *read_at_ < Milliseconds{250}) return;
    read_at_ = now;
    read_out(live_->size() - 1);
}

void FrameStudy::pick(std::size_t index) {
    if (index >= history().size() || picked_ == index) return;
    if (!frozen_) frozen_ = *live_;
    picked_ = index;
    picked_by_rank_ = false;
    read_out(index);
}

void FrameStudy::pick_next_slowest() {
    const FrameHistory& frames = history();
    // Slowest first, with frames that were already picked last. The index tells equal frames apart.
    const auto speed = [&frames](std::size_t index) { return std::pair{-frames[index].duration, index}; };
    const auto turn = [&](std::size_t index) {
        return std::pair{picked_by_rank_ && speed(index) <= speed(*picked_), speed(index)};
    };
    std::size_t next = 0;
    for (std::size_t index = 1; index < frames.size(); ++index)
        if (turn(index) < turn(next)) next = index;
    pick(next);
    picked_by_rank_ = picked_.has_value();
}

void FrameStudy::resume() {
    frozen_.reset();
    picked_.reset();
    picked_by_rank_ = false;
    read_at_.reset();
}

void FrameStudy::read_out(std::size_t index) {
    const FrameHistory& frames = history();
    readout_.statistics = statistics_of(frames, scratch_);
    readout_.last_latency = readout_.worst_latency = std::nullopt;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (frames[i].latency && i <= index) readout_.last_latency = frames[i].latency;
        readout_.worst_latency = std::max(readout_.worst_latency, frames[i].latency);
    }

    readout_.frame = frames[index];
    // The last few frames still lack their overdraw.
    for (std::size_t i = index; !readout_.frame.overdraw && i > 0 && index - i < recent_frames; --i)
        readout_.frame.overdraw = frames[i - 1].overdraw;
    readout_.scopes.clear();
    readout_.passes.clear();
    FrameStatistics recent{.frames = std::min(index + 1, recent_frames)};
    for (std::size_t i = index + 1 - recent.frames; i <= index; ++i) {
        readout_.scopes.add_scopes(frames[i]);
        readout_.passes.add_passes(frames[i]);
        recent.total += frames[i].duration;
    }
    readout_.fps = recent.fps();
}

}  // namespace skewfall::detail
