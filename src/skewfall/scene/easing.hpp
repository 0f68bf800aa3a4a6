#pragma once

#include <cstdint>
#include <type_traits>

#include <skewfall/core/color.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall {

/// How a change is spread over its time. The curves are cubic.
enum class Easing : std::uint8_t {
    linear,
    in,         ///< Starts slowly.
    out,        ///< Ends slowly.
    in_out,     ///< Both.
    overshoot,  ///< Passes its end by a tenth, and comes back.
};

/// How much of a change has been made after `share` of its time, which is 0 to 1.
[[nodiscard]] constexpr float ease(Easing easing, float share) {
    const float left = 1 - share;
    switch (easing) {
        case Easing::in: return share * share * share;
        case Easing::out: return 1 - left * left * left;
        case Easing::in_out: return share < 0.5f ? 4 * share * share * share : 1 - 4 * left * left * left;
        case Easing::overshoot: return 1 + left * left * (1.7f - 2.7f * left);
        case Easing::linear: break;
    }
    return share;
}

/// As `sample`, but each frame moves toward the next during its time. The last moves toward the first if the clip
/// loops again, and is otherwise held. `Payload` is a Color, or has `a + (b - a) * share`, as numbers and vectors do.
template <class Payload>
[[nodiscard]] Payload interpolate(const Clip<Payload>& clip, Milliseconds elapsed, Easing easing = Easing::linear,
                                  Playback playback = {}) {
    const Loops loops = playback.loops.value_or(clip.loops);
    auto [state, loop, left] = detail::pass_progress(clip.duration(), loops, playback.speed, elapsed - playback.delay);
    std::size_t frame = 0;
    while (left >= clip.frames[frame].duration) left -= clip.frames[frame++].duration;

    const auto& [from, duration] = clip.frames[frame];
    if (frame + 1 == clip.frames.size() && loops != forever && loop + 1 == loops) return from;
    const Payload& to = clip.frames[(frame + 1) % clip.frames.size()].payload;
    const float share = ease(easing, Seconds{left} / Seconds{duration});
    if constexpr (std::is_same_v<Payload, Color>) return mix(from, to, share);
    else if constexpr (requires { (to - from) * share; }) return static_cast<Payload>(from + (to - from) * share);
    else return from + (to - from) * double{share};
}

}  // namespace skewfall
