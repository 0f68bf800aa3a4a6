#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <skewfall/profile/profile_logs.hpp>
#include <skewfall/profile/statistics.hpp>

namespace skewfall {

/// Describes a Profiler.
struct ProfilerOptions {
    std::size_t history = 1200;            ///< How many frames to keep; a few are kept however small it is.
    std::function<Nanoseconds()> clock{};  ///< Never runs backwards. With none, the steady clock.
};

/// Measures frames: their length, their scopes, the GPU's passes and what was drawn. A steady frame allocates nothing.
///
///     window.run([&](const Frame& frame) {
///         profiler.begin_frame(frame.refresh_period, key_press_age(frame));
///         profiler.count(renderer.draw(scene, view, frame.size));
///     }, [&] { profiler.end_frame(); });
///
/// With a window of your own, put the swap in a `Scope{swap_scope}`, and call `end_frame` after it.
/// Use it from one thread at a time. If it times the GPU, use and destroy it with the renderer's context current.
class Profiler {
public:
    explicit Profiler(ProfileLogs logs = ProfileLogs{}, ProfilerOptions options = {});
    Profiler(Profiler&&) noexcept;
    Profiler& operator=(Profiler&&) noexcept;
    ~Profiler();

    /// Starts work on a frame. Until `end_frame`, this thread's scopes and passes are recorded.
    /// `key_press_age` is how long ago the earliest key press that this frame will show was made.
    void begin_frame(Nanoseconds refresh_period = Nanoseconds{std::chrono::seconds{1}} / 60,
                     std::optional<Nanoseconds> key_press_age = std::nullopt);

    /// Adds to what the frame in progress has drawn.
    void count(const DrawStats& drawn);

    /// Call it as soon as the swap returns. A frame that is begun but not ended, as in a minimised window, is left
    /// out, and its time with it.
    void end_frame();

    /// Whether to time passes on the GPU, from the next frame on. While there are logs they are timed regardless.
    void want_gpu_times(bool wanted);

    /// The frames that have ended. The last few still lack their GPU times.
    [[nodiscard]] const FrameHistory& history() const;

    /// The statistics of every frame so far. Percentiles are within 0.1%; the rest is exact.
    [[nodiscard]] FrameStatistics summary() const;

    /// Completes the logs, as the destructor would, and gives an error for each that could not be written in full.
    [[nodiscard]] std::vector<Diagnostic> close_logs();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall
