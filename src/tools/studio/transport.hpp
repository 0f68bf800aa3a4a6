#pragma once

#include <cstddef>
#include <vector>

#include <skewfall/scene/clip.hpp>

namespace skewfall::studio {

/// One pass of something that repeats, divided into the steps that one can stop at.
class TimeSpan {
public:
    /// A still: one step, of no length.
    TimeSpan() = default;

    /// A step for each frame.
    template <class Payload> explicit TimeSpan(const Clip<Payload>& clip) : of_frames_{true} {
        for (const auto& frame : clip.frames) edges_.push_back(edges_.back() + frame.duration);
    }

    /// Even steps, for what has no frames of its own.
    explicit TimeSpan(Milliseconds period);

    [[nodiscard]] Milliseconds period() const { return edges_.back(); }
    [[nodiscard]] bool of_frames() const { return of_frames_; }
    [[nodiscard]] std::size_t steps() const { return edges_.size() - 1; }
    /// `step` may be `steps()`, which starts as the pass ends.
    [[nodiscard]] Milliseconds start_of(std::size_t step) const { return edges_[step]; }

    /// How far `time`, which is not negative, is into its pass.
    [[nodiscard]] Milliseconds within_pass(Milliseconds time) const;
    [[nodiscard]] std::size_t step_at(Milliseconds time) const;

private:
    std::vector<Milliseconds> edges_{Milliseconds{0}};
    bool of_frames_ = false;
};

/// The studio's clock, which can be paused, slowed and set. It is never negative.
class Transport {
public:
    bool playing = true;
    bool held = false;  ///< The user is dragging the scrubber, which stops the clock without pausing.
    double speed = 1;

    [[nodiscard]] Milliseconds time() const { return std::chrono::floor<Milliseconds>(time_); }

    /// Advances by `wall_time` times `speed`, unless paused or held.
    void advance(Milliseconds wall_time);
    void seek(Milliseconds time) { time_ = time; }

    // These pause at the start of the next or previous step, wrapping at the ends.
    void step_forward(const TimeSpan& span);
    void step_back(const TimeSpan& span);

private:
    std::chrono::duration<double, std::milli> time_{0};
};

}  // namespace skewfall::studio
