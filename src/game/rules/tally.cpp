#include <algorithm>

#include <game/rules/tally.hpp>

namespace skewfall::rules {
namespace {

ClearKind kind_of(const Clear& clear) {
    using enum ClearKind;
    constexpr std::array plain{one_line, two_lines, three_lines, quad, five_or_more};
    constexpr std::array spun{spin_single, spin_double, spin_triple};
    const auto pick = [&clear](const auto& kinds) {
        return kinds[std::min(static_cast<std::size_t>(clear.lines), kinds.size()) - 1];
    };
    if (clear.spin == Spin::mini) return mini_spin;
    return clear.spin == Spin::full ? pick(spun) : pick(plain);
}

}  // namespace

std::string_view name_of(ClearKind kind) {
    constexpr std::array<std::string_view, clear_kinds.size()> names{
        "Singles",    "Doubles",      "Triples",      "Quads",        "Five or more",
        "Mini spins", "Spin singles", "Spin doubles", "Spin triples", "Perfect clears"};
    return names.at(static_cast<std::size_t>(kind));
}

RowsCleared count_clear(Tally& tally, const Mode& mode, const Board& board, Spin spin) {
    const RowSet full = board.full_rows();
    Clear clear{.lines = static_cast<int>(full.count()), .spin = spin};
    if (clear.lines > 0) {
        clear.combo = tally.streak++;
        clear.perfect = board.block_count() == board.block_count(full);
        clear.back_to_back = tally.back_to_back && is_difficult(clear);
        tally.back_to_back = is_difficult(clear);
        tally.best_combo = std::max(tally.best_combo, clear.combo);
        tally.garbage += static_cast<int>((full & board.garbage_rows()).count());
        ++tally.clears[static_cast<std::size_t>(kind_of(clear))];
        if (clear.perfect) ++tally.clears[static_cast<std::size_t>(ClearKind::perfect)];
    } else {
        tally.streak = 0;
    }
    tally.lines += clear.lines;
    const int level = mode.scoring.level_after_clear ? level_after(mode, tally.lines) : tally.level;
    const std::int64_t points =
        std::min(points_for(clear, mode.scoring, level), std::max<std::int64_t>(max_score - tally.score, 0));
    tally.score += points;
    return {full, clear, points};
}

}  // namespace skewfall::rules
