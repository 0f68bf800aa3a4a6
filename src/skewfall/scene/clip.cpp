#include <skewfall/core/detail/expect.hpp>
#include <skewfall/scene/clip.hpp>
#include <skewfall/scene/detail/speed.hpp>

namespace skewfall::detail {

PassProgress pass_progress(Milliseconds pass, Loops loops, double speed, Milliseconds since_start) {
    expect(pass > Milliseconds{0}, "Clip: expected at least one frame, and times above zero");
    expect(loops > 0, "Clip: expected to play at least once");
    if (since_start < Milliseconds{0}) return {AnimationState::not_started, 0, Milliseconds{0}};

    const Milliseconds played = Speed::nearest(speed).clip_time(since_start);
    const std::int64_t loop = played / pass;
    if (loops != forever && loop >= loops) return {AnimationState::finished, loops - 1, pass - Milliseconds{1}};
    return {AnimationState::running, loop, played % pass};
}

}  // namespace skewfall::detail
