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
            const Cell cell = board.at({x, y});
            if (cell.plugs) field.plugged |= row_bit(y);
            else if (cell.filled()) field.columns[x] |= row_bit(y);
            if (cell.figure == Cell::garbage) field.garbage |= row_bit(y);
        }
    }
    return field;
}

ByColumn<Rows> plugs_of(const Board& board) {
    ByColumn<Rows> plugs{};
    for (int y = 0; y < board.stack_height(); ++y)
        for (int x = 0; x < field_columns; ++x)
            if (board.at({x, y}).plugs) plugs[x] |= row_bit(y);
    return plugs;
}

}  // namespace skewfall::rules::beam
