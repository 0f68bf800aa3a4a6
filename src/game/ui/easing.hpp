#pragma once

#include <algorithm>

#include <skewfall/core/time.hpp>

namespace skewfall::game {

/// How much of `whole` has passed after `elapsed`, from 0 to 1.
[[nodiscard]] constexpr float share_of(Milliseconds elapsed, Milliseconds whole) {
    return std::clamp(Seconds{elapsed} / Seconds{whole}, 0.0f, 1.0f);
}

/// From 0 to 1, quickly at first.
[[nodiscard]] constexpr float ease_out(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

/// The opacity of something that shows for `life`, and fades over the last `fade` of it.
[[nodiscard]] constexpr float fade_out(Milliseconds age, Milliseconds life, Milliseconds fade) {
    return share_of(life - age, fade);
}

}  // namespace skewfall::game
