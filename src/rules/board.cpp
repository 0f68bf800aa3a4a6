#include <algorithm>
#include <iterator>

#include <rules/board.hpp>

namespace skewfall::rules {

Board::Board(const Mode& mode)
    : width_{mode.columns}, height_{mode.rows + mode.hidden_rows}, cells_(index({0, height_})) {}

int Board::stack_height() const {
    const auto highest = std::ranges::find_if(cells_.rbegin(), cells_.rend(), &Cell::filled);
    return (static_cast<int>(std::distance(highest, cells_.rend())) + width_ - 1) / width_;
}

int Board::block_count() const { return static_cast<int>(std::ranges::count_if(cells_, &Cell::filled)); }

RowSet Board::full_rows() const {
    RowSet rows;
    auto row = cells_.begin();
    for (std::size_t y = 0; row != cells_.end(); ++y, row += width_)
        rows[y] = std::ranges::all_of(row, row + width_, &Cell::filled);
    return rows;
}

RowSet Board::garbage_rows() const {
    RowSet rows;
    auto row = cells_.begin();
    for (std::size_t y = 0; row != cells_.end(); ++y, row += width_)
        rows[y] = std::ranges::count(row, row + width_, Cell::garbage, &Cell::figure) > 0;
    return rows;
}

void Board::raise_garbage(int hole) {
    std::shift_right(cells_.begin(), cells_.end(), width_);
    std::fill_n(cells_.begin(), width_, Cell{Cell::garbage});
    set({hole, 0}, {});
}

void Board::put(const Figure& figure, const Piece& piece) {
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        set(cell_of(figure, piece, block), {piece.figure, static_cast<std::uint16_t>(block)});
}

void Board::remove(const RowSet& rows) {
    auto kept = cells_.begin();
    auto row = cells_.begin();
    for (std::size_t y = 0; row != cells_.end(); ++y, row += width_)
        if (!rows[y]) kept = kept == row ? kept + width_ : std::copy_n(row, width_, kept);
    std::fill(kept, cells_.end(), Cell{});
}

}  // namespace skewfall::rules
