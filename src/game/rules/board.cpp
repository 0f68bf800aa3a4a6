#include <utility>

#include <game/rules/board.hpp>

namespace skewfall::rules {

Board::Board(const Mode& mode)
    : width_{mode.columns},
      height_{mode.rows + mode.hidden_rows},
      wall_height_{static_cast<int>(mode.walls.size())},
      cells_(index({0, height_})) {
    for (int y = 0; y < wall_height_; ++y)
        for (const int x : mode.walls[static_cast<std::size_t>(y)]) cells_[index({x, y})] = {Cell::wall};
}

void Board::set(Point point, Cell cell) {
    cells_[index(point)] = cell;
    if (cell.filled()) stack_height_ = std::max(stack_height_, point.y + 1);
    else drop_empty_top_rows();
}

int Board::block_count(const RowSet& rows) const {
    int count = 0;
    for (int y = 0; y < stack_height_; ++y)
        if (rows[static_cast<std::size_t>(y)]) count += static_cast<int>(std::ranges::count_if(row(y), &Cell::filled));
    return count;
}

RowSet Board::full_rows() const {
    RowSet rows;
    for (int y = 0; y < stack_height_; ++y)
        rows[static_cast<std::size_t>(y)] =
            std::ranges::none_of(row(y), &Cell::open) && std::ranges::any_of(row(y), &Cell::filled);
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
    for (int y = 0; y < stack_height_; ++y)
        for (int x = 0; x < width_ && rows[static_cast<std::size_t>(y)]; ++x)
            if (at({x, y}).filled()) cells_[index({x, y})] = {};
    for_each_fall(rows, stack_height_,
                  [this](Point from, Point to) { cells_[index(to)] = std::exchange(cells_[index(from)], {}); });
    drop_empty_top_rows();
}

void Board::drop_empty_top_rows() {
    while (stack_height_ > 0 && std::ranges::none_of(row(stack_height_ - 1), &Cell::filled)) --stack_height_;
}

}  // namespace skewfall::rules
