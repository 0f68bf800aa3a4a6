#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <skewfall/core/time.hpp>

namespace skewfall {

/// How many times a clip plays: 1 or more, or `forever`.
using Loops = std::uint32_t;
/// For a clip that never finishes.
inline constexpr Loops forever = UINT32_MAX;

/// The longest that one pass of a clip may last: about 12 days.
inline constexpr Milliseconds longest_clip{1 << 30};

/// The range of `Playback::speed`.
inline constexpr double slowest_speed = 1.0 / 1000;
inline constexpr double fastest_speed = 1000;

/// Frames, each shown for its own time. A frame holds anything: a Sprite for blocks, or a type of your own.
template <class Payload> struct Clip {
    struct Frame {
        Payload payload{};
        Milliseconds duration{100};  ///< More than zero.
    };

    std::vector<Frame> frames{};  ///< At least one.
    Loops loops = 1;              ///< Unless a playback says otherwise.

    /// The time of one pass.
    [[nodiscard]] Milliseconds duration() const {
        Milliseconds sum{0};
        for (const Frame& frame : frames) sum += frame.duration;
        return sum;
    }
};

/// How a clip is played.
struct Playback {
    Milliseconds delay{0};         ///< Until the start. If negative, the clip started that long ago.
    std::optional<Loops> loops{};  ///< With none, the clip's own.
    double speed = 1;              ///< Taken as the nearest simple fraction, so that 1.0 / 3 never drifts.

    bool operator==(const Playback&) const = default;
};

/// Whether the clock is before, within or after an animation.
enum class AnimationState : std::uint8_t {
    not_started,  ///< Shows its first frame.
    running,
    finished,  ///< Holds its last frame.
};

/// Where an animation is at one moment.
struct Progress {
    AnimationState state = AnimationState::not_started;
    std::size_t frame = 0;
    std::int64_t loop = 0;  ///< The pass that is showing, from 0.

    bool operator==(const Progress&) const = default;
};

namespace detail {

/// Progress through the passes of a clip, with the time into the present one.
struct PassProgress {
    AnimationState state{};
    std::int64_t loop{};
    Milliseconds into_pass{};
};

[[nodiscard]] PassProgress pass_progress(Milliseconds pass, Loops loops, double speed, Milliseconds since_start);

}  // namespace detail

/// Where `clip` is, `elapsed` after it was told to play. Frame k shows from the sum of the times before it, inclusive.
template <class Payload>
[[nodiscard]] Progress progress_at(const Clip<Payload>& clip, Milliseconds elapsed, Playback playback = {}) {
    auto [state, loop, left] = detail::pass_progress(clip.duration(), playback.loops.value_or(clip.loops),
                                                     playback.speed, elapsed - playback.delay);
    std::size_t frame = 0;
    while (left >= clip.frames[frame].duration) left -= clip.frames[frame++].duration;
    return {state, frame, loop};
}

/// What `clip` shows, `elapsed` after it was told to play.
template <class Payload>
[[nodiscard]] const Payload& sample(const Clip<Payload>& clip, Milliseconds elapsed, Playback playback = {}) {
    return clip.frames[progress_at(clip, elapsed, playback).frame].payload;
}

}  // namespace skewfall
