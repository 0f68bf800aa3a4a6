#include <algorithm>

#include <game/board/sweep.hpp>

namespace skewfall::game {

Sweep fit_sweep(const GameFile& file, Milliseconds clip_time) {
    if (file.sweep_step) return {.step = *file.sweep_step, .each = clip_time};

    constexpr Milliseconds without_pause{260};
    const Milliseconds whole = file.mode.clear_pause.count() > 0 ? file.mode.clear_pause : without_pause;
    const int steps = std::max(file.mode.columns - 1, 1);
    // Crossing the row takes about half of the time: more, where that leaves less than a millisecond a column.
    const Milliseconds step = std::min(std::max(whole / 2 / steps, Milliseconds{1}), (whole - Milliseconds{1}) / steps);
    const Milliseconds each = std::min(whole - step * steps, clip_time);
    const double speed = static_cast<double>(clip_time.count()) / static_cast<double>(each.count());
    return {.step = step, .speed = std::min(speed, fastest_speed), .each = each};
}

}  // namespace skewfall::game
