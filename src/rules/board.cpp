#include <algorithm>

#include <rules/board.hpp>

namespace skewfall::rules {

Board::Board(const Mode& mode)
    : width_{mode.columns}, height_{mode.rows + mode.hidden_rows}, cells_(index({0, height_})) {}

void Board::set(Point point, Cell cell) {
    cells_[index(point)] = cell;
    if (cell.filled()) stack_height_ = std::max(stack_height_, point.y + 1);
    else drop_empty_top_rows();
}

int Board::block_count() const { return static_cast<int>(std::ranges::count_if(cells_, &Cell::filled)); }

RowSet Board::full_rows() const {
    RowSet rows;
    for (int y = 0; y < stack_height_; ++y)
        rows[static_cast<std::size_t>(y)] = std::ranges::all_of(row(y), &Cell::filled);
    return rows;
}

RowSet Board::garbage_rows() const {
    RowSet rows;
    for (int y = 0; y < stack_height_; ++y)
        rows[static_cast<std::size_t>(y)] = std::ranges::count(row(y), Cell::garbage, &Cell::figure) > 0;
    return rows;
}

void Board::raise_garbage(int hole) {
    std::shift_right(cells_.begin(), cells_.end(), width_);
    std::fill_n(cells_.begin(), width_, Cell{Cell::garbage});
    stack_height_ = std::min(stack_height_ + 1, height_);
    set({hole, 0}, {});
}

void Board::put(const Figure& figure, const Piece& piece) {
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        set(cell_of(figure, piece, block), {piece.figure, static_cast<std::uint16_t>(block)});
}

void Board::remove(const RowSet& rows) {
    auto kept = cells_.begin();
    auto from = cells_.begin();
    for (int y = 0; y < stack_height_; ++y, from += width_)
        if (!rows[static_cast<std::size_t>(y)]) kept = kept == from ? kept + width_ : std::copy_n(from, width_, kept);
    std::fill(kept, from, Cell{});
    drop_empty_top_rows();
}

void Board::drop_empty_top_rows() {
    while (stack_height_ > 0 && std::ranges::none_of(row(stack_height_ - 1), &Cell::filled)) --stack_height_;
}

}  // namespace skewfall::rules
