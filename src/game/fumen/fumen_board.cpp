#include <algorithm>

#include <game/fumen/format.hpp>
#include <game/fumen/fumen_board.hpp>

namespace skewfall::game {

namespace {

char letter_of(rules::Cell cell, const rules::Mode& mode) {
    if (cell.open()) return fumen_empty;
    if (cell.figure >= mode.figures.size()) return fumen_garbage;
    const std::string& name = mode.figures[cell.figure].name;
    const bool known = name.size() == 1 && fumen_format::cell_letters.find(name, 1) != std::string_view::npos;
    return known ? name.front() : fumen_garbage;
}

}  // namespace

rules::Board board_of(const FumenField& field, const rules::Mode& mode) {
    rules::Board board{mode};
    for (int y = 0; y < fumen_rows; ++y) {
        for (int x = 0; x < fumen_columns; ++x) {
            const char letter = field.at({x, y});
            if (letter == fumen_empty) continue;
            const auto figure = letter == fumen_garbage ? std::nullopt : rules::figure_named(mode, std::string{letter});
            board.set({x, y}, {figure.value_or(rules::Cell::garbage)});
        }
    }
    return board;
}

std::optional<FumenField> fumen_field_of(const rules::Board& board, const rules::Mode& mode) {
    if (board.width() != fumen_columns || board.solid_height() > fumen_rows) return std::nullopt;
    FumenField field;
    for (int y = 0; y < board.solid_height(); ++y)
        for (int x = 0; x < fumen_columns; ++x) field.at({x, y}) = letter_of(board.at({x, y}), mode);
    return field;
}

}  // namespace skewfall::game
