#include <cmath>
#include <utility>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/scene/clip.hpp>
#include <skewfall/scene/detail/speed.hpp>

namespace skewfall::detail {

Speed Speed::nearest(double speed) {
    if (speed == 1) return {};
    expect(speed >= slowest_speed && speed <= fastest_speed, "Playback: expected a speed from 0.001 to 1000");

    // The last convergent of the continued fraction whose terms both fit.
    struct Fraction {
        double above, below;
    };
    Fraction before{0, 1};
    Fraction best{1, 0};
    for (double rest = speed;;) {
        const double whole = std::floor(rest);
        const Fraction next{whole * best.above + before.above, whole * best.below + before.below};
        if (next.above > UINT16_MAX || next.below > UINT16_MAX) break;
        before = std::exchange(best, next);
        if (rest == whole) break;
        rest = 1 / (rest - whole);
    }
    return {static_cast<std::uint16_t>(best.above), static_cast<std::uint16_t>(best.below)};
}

Milliseconds Speed::scene_time(Milliseconds clip_time) const {
    constexpr Milliseconds far_off{std::int64_t{1} << 60};
    if (clip_time / numerator > far_off / denominator) return far_off;
    return clip_time / numerator * denominator +
           (clip_time % numerator * denominator + Milliseconds{numerator - 1}) / numerator;
}

}  // namespace skewfall::detail
