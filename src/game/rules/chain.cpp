#include <algorithm>

#include <game/rules/chain.hpp>

namespace skewfall::rules {

Cascade::Cascade(const Mode& mode)
    : resting_(has_chains(mode) ? static_cast<std::size_t>(mode.columns * (mode.rows + mode.hidden_rows)) : 0),
      cells_(resting_.size()) {}

void Cascade::find_resting(const Board& board) {
    std::fill(resting_.begin(), resting_.end(), false);
    std::size_t waiting = 0;
    const auto rest = [&](Point point) {
        if (!board.contains(point) || !board.at(point).filled() || resting_[board.index(point)]) return;
        resting_[board.index(point)] = true;
        cells_[waiting++] = point;
    };
    for (int y = 0; y < board.stack_height(); ++y)
        for (int x = 0; x < board.width(); ++x)
            if (y == 0 || board.at({x, y - 1}).figure == Cell::wall) rest({x, y});
    while (waiting > 0) {
        const Point point = cells_[--waiting];
        const Joins joins = board.at(point).joins;
        rest(point + Point{0, 1});
        if ((joins & join::down) != 0) rest(point + Point{0, -1});
        if ((joins & join::left) != 0) rest(point + Point{-1, 0});
        if ((joins & join::right) != 0) rest(point + Point{1, 0});
    }
}

std::span<const Point> Cascade::fall(Board& board) {
    find_resting(board);
    std::size_t fallen = 0;
    for (int y = 1; y < board.stack_height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (!board.at({x, y}).filled() || resting_[board.index({x, y})]) continue;
            board.set({x, y - 1}, board.at({x, y}));
            board.set({x, y}, {});
            cells_[fallen++] = {x, y - 1};
        }
    }
    return std::span{cells_}.first(fallen);
}

}  // namespace skewfall::rules
