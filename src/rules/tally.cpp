#include <rules/tally.hpp>

namespace skewfall::rules {

Locked count_lock(Tally& tally, const Mode& mode, const Board& board, const Piece& piece, Spin spin) {
    Clear clear{.lines = static_cast<int>(board.full_rows().count()), .spin = spin};
    if (clear.lines > 0) {
        clear.combo = tally.streak++;
        clear.perfect = board.block_count() == clear.lines * board.width();
        clear.back_to_back = tally.back_to_back && is_difficult(clear);
        tally.back_to_back = is_difficult(clear);
    } else {
        tally.streak = 0;
    }
    const std::int64_t points = points_for(clear, mode.scoring, tally.level);
    tally.score += points;
    tally.lines += clear.lines;
    ++tally.pieces;
    return {piece, clear, points};
}

}  // namespace skewfall::rules
