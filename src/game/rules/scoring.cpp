#include <algorithm>

#include <game/rules/scoring.hpp>

namespace skewfall::rules {
namespace {

constexpr int quad_lines = 4;

/// The entry for `lines`, or the last one and `extra` for each line beyond it.
std::int64_t look_up(const std::vector<int>& table, int lines, std::int64_t extra) {
    const int listed = std::min(lines, static_cast<int>(table.size()) - 1);
    return table[static_cast<std::size_t>(listed)] + (lines - listed) * extra;
}

std::int64_t perfect_bonus(const Clear& clear, const Scoring& scoring) {
    if (!clear.perfect) return 0;
    if (clear.back_to_back && clear.lines >= quad_lines) return scoring.back_to_back_perfect_clear;
    return look_up(scoring.perfect_clear, clear.lines, 0);
}

}  // namespace

bool is_difficult(const Clear& clear) {
    return clear.lines >= quad_lines || (clear.lines > 0 && clear.spin != Spin::none);
}

std::int64_t points_for(const Clear& clear, const Scoring& scoring, int level) {
    const std::vector<int>& spin_table = clear.spin == Spin::mini ? scoring.mini_spin : scoring.spin;
    std::int64_t points =
        look_up(clear.spin == Spin::none ? scoring.lines : spin_table, clear.lines, scoring.extra_line);
    if (clear.back_to_back) points = points * scoring.back_to_back_percent / 100;
    points += std::int64_t{scoring.combo} * clear.combo + perfect_bonus(clear, scoring);
    return level > 0 && points > max_score / level ? max_score : points * level;
}

}  // namespace skewfall::rules
