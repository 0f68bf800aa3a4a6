#pragma once

#include <algorithm>

#include <skewfall/core/time.hpp>
#include <skewfall/scene/easing.hpp>

namespace skewfall::game {

/// How much of `whole` has passed after `elapsed`, from 0 to 1.
[[nodiscard]] constexpr float share_of(Milliseconds elapsed, Milliseconds whole) {
    return std::clamp(Seconds{elapsed} / Seconds{whole}, 0.0f, 1.0f);
}

/// The opacity of something that shows for `life`, and fades over the last `fade` of it.
[[nodiscard]] constexpr float fade_out(Milliseconds age, Milliseconds life, Milliseconds fade) {
    return share_of(life - age, fade);
}

}  // namespace skewfall::game
