#include <algorithm>
#include <cmath>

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

Milliseconds blast_delay(const rules::Mode& mode, rules::Blast blast, rules::Point offset) {
    const Milliseconds whole = std::min(mode.chain.blast_step, mode.clear_pause / 3);
    const double share = std::hypot(offset.x, offset.y) / (std::max(blast.reach.x, blast.reach.y) + 1);
    return std::chrono::floor<Milliseconds>(whole * std::min(share, 1.0));
}

}  // namespace skewfall::game
