#include <game/bot/beam/field.hpp>

namespace skewfall::rules::beam {

void Field::remove(Rows rows) {
    while (rows != 0) {
        const Rows below = rows_below(height_of(rows) - 1);
        const auto close_gap = [below](Rows& column) { column = (column & below) | (column >> 1 & ~below); };
        for (Rows& column : columns) close_gap(column);
        close_gap(garbage);
        rows &= below;
    }
}

std::uint64_t Field::hash() const {
    std::uint64_t mixed = 0;
    for (const Rows column : columns) mixed = std::rotl((mixed ^ column) * 0x9e3779b97f4a7c15, 29);
    return mixed;
}

Field field_of(const Board& board) {
    Field field;
    for (int y = 0; y < board.stack_height(); ++y) {
        for (int x = 0; x < field_columns; ++x) {
            if (board.blocked({x, y})) field.columns[x] |= row_bit(y);
            if (board.at({x, y}).figure == Cell::garbage) field.garbage |= row_bit(y);
        }
    }
    return field;
}

}  // namespace skewfall::rules::beam
