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
    const auto is_gap = [](const Cell& cell) { return cell.figure == Cell::nothing || cell.plugs; };
    RowSet rows;
    for (int y = 0; y < stack_height_; ++y)
        rows[static_cast<std::size_t>(y)] =
            std::ranges::none_of(row(y), is_gap) && std::ranges::any_of(row(y), &Cell::filled);
    return rows;
}

RowSet Board::garbage_rows() const {
    RowSet rows;
    for (int y = 0; y < stack_height_; ++y)
        rows[static_cast<std::size_t>(y)] = std::ranges::count(row(y), Cell::garbage, &Cell::figure) > 0;
    return rows;
}

void Board::raise_garbage(int hole, RowSpecial special) {
    std::shift_right(cells_.begin(), cells_.end(), width_);
    const auto is_garbage = [&](Point cell) { return cell.y == 0 && cell.x != hole && contains(cell); };
    for (int x = 0; x < width_; ++x)
        cells_[index({x, 0})] = {.figure = Cell::garbage, .joins = joins_at({x, 0}, is_garbage)};
    stack_height_ = std::min(stack_height_ + 1, height_);
    set({hole, 0}, {});
    if (special.kind == 0) return;
    const Point place{special.column, 0};
    set(place, {.figure = Cell::garbage, .joins = at(place).joins, .special = special.kind, .plugs = place.x == hole});
}

void Board::put(const Figure& figure, const Piece& piece, PieceSpecials specials) {
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        set(cell_of(figure, piece, block),
            {piece.figure, static_cast<std::uint16_t>(block), 0, figure.special(block, specials)});
    // A block of an earlier piece of this figure is not where this piece has that block.
    const auto is_in_piece = [&](Point point) {
        return contains(point) && at(point).figure == piece.figure && at(point).block < figure.blocks.size() &&
               cell_of(figure, piece, at(point).block) == point;
    };
    for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
        const Point cell = cell_of(figure, piece, block);
        cells_[index(cell)].joins = joins_at(cell, is_in_piece);
        for (Point under{cell.x, cell.y - 1}; under.y >= 0 && at(under).plugs; --under.y)
            cells_[index(under)].plugs = false;
    }
}

void Board::erase(Point point) {
    cut_cell(point + Point{0, -1}, join::up);
    cut_cell(point + Point{0, 1}, join::down);
    cut_cell(point + Point{-1, 0}, join::right);
    cut_cell(point + Point{1, 0}, join::left);
    for (const JoinCorner& corner : join_corners)
        if (const Point other = point - corner.step; contains(other))
            cells_[index(other)].joins &= static_cast<Joins>(~corner.bit);
    set(point, {});
}

void Board::erase(const RowSet& rows) {
    cut(rows);
    for (int y = 0; y < stack_height_; ++y)
        for (int x = 0; x < width_ && rows[static_cast<std::size_t>(y)]; ++x)
            if (at({x, y}).filled()) cells_[index({x, y})] = {};
    drop_empty_top_rows();
}

void Board::loosen() {
    for (Cell& cell : std::span{cells_}.first(index({0, stack_height_}))) cell.joins = 0;
}

void Board::find_lit(std::vector<Point>& cells) const {
    cells.clear();
    for (int y = 0; y < stack_height_; ++y)
        for (int x = 0; x < width_; ++x)
            if (at({x, y}).lit) cells.push_back({x, y});
}

void Board::cut(const RowSet& rows) {
    for (int y = 0; y < stack_height_; ++y) {
        for (int x = 0; x < width_ && rows[static_cast<std::size_t>(y)]; ++x) {
            cut_cell({x, y - 1}, join::up);
            cut_cell({x, y}, join::vertical);
            cut_cell({x, y + 1}, join::down);
        }
    }
}

void Board::cut_cell(Point point, Joins sides) {
    if (contains(point)) cells_[index(point)].joins = cut_joins(at(point).joins, sides);
}

/// In a shaped well, a wall can hold up a block while the one beside it falls.
void Board::cut_uneven_falls(const RowSet& rows) {
    const auto gap_above = [&](Point cell, int gap) {
        return at(cell).figure == Cell::wall ? 0 : gap + (rows[static_cast<std::size_t>(cell.y)] ? 1 : 0);
    };
    for (int x = 1; x < width_; ++x) {
        for (int y = 0, left_gap = 0, right_gap = 0; y < stack_height_; ++y) {
            left_gap = gap_above({x - 1, y}, left_gap);
            right_gap = gap_above({x, y}, right_gap);
            if (left_gap == right_gap) continue;
            cut_cell({x - 1, y}, join::right);
            cut_cell({x, y}, join::left);
        }
    }
}

void Board::remove(const RowSet& rows) {
    if (wall_height_ > 0) cut_uneven_falls(rows);
    erase(rows);
    for_each_fall(rows, stack_height_,
                  [this](Point from, Point to) { cells_[index(to)] = std::exchange(cells_[index(from)], {}); });
    drop_empty_top_rows();
}

void Board::drop_empty_top_rows() {
    while (stack_height_ > 0 && std::ranges::none_of(row(stack_height_ - 1), &Cell::filled)) --stack_height_;
}

}  // namespace skewfall::rules
