#include <algorithm>

#include <game/rules/garbage.hpp>

namespace skewfall::rules {

int Garbage::next_hole(int columns) {
    const int choices = last_hole_ ? columns - 1 : columns;
    int hole = static_cast<int>(random_.below(static_cast<std::uint64_t>(choices)));
    if (last_hole_ && hole >= *last_hole_) ++hole;
    last_hole_ = hole;
    return hole;
}

RowSpecial Garbage::next_special(const Mode& mode, int hole) {
    SpecialKind kind = 0;
    for (const Special& special : mode.specials) {
        ++kind;
        if (static_cast<int>(specials_.below(100)) >= special.garbage_percent) continue;
        if (special.plugs_hole) return {kind, hole};
        const auto column = static_cast<int>(specials_.below(static_cast<std::uint64_t>(mode.columns - 1)));
        return {kind, column < hole ? column : column + 1};
    }
    return {};
}

int garbage_owed(const Mode& mode, const Board& board, const Tally& tally) {
    const int wanted =
        mode.goal.garbage ? std::min(mode.garbage_rows, *mode.goal.garbage - tally.garbage) : mode.garbage_rows;
    return std::max(wanted - static_cast<int>(board.garbage_rows().count()), 0);
}

}  // namespace skewfall::rules
