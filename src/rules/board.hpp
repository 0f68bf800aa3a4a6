#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include <rules/figure.hpp>
#include <rules/mode.hpp>

namespace skewfall::rules {

/// One square of the board, and which block of which figure came to rest in it.
struct Cell {
    static constexpr FigureIndex nothing = UINT16_MAX;
    static constexpr FigureIndex garbage = UINT16_MAX - 1;  ///< Filled, but by no figure.

    FigureIndex figure = nothing;
    std::uint16_t block = 0;  ///< In `Figure::blocks`.

    [[nodiscard]] bool filled() const { return figure != nothing; }

    bool operator==(const Cell&) const = default;
};

/// Bit y stands for row y.
using RowSet = std::bitset<max_board_side>;

/// The locked blocks, in the visible and the hidden rows.
class Board {
public:
    /// An empty board of the mode's size.
    explicit Board(const Mode& mode);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool contains(Point p) const { return p.x >= 0 && p.x < width_ && p.y >= 0 && p.y < height_; }

    /// `point` must be on the board.
    [[nodiscard]] Cell at(Point point) const { return cells_[index(point)]; }
    void set(Point point, Cell cell);

    /// Filled, or off the board.
    [[nodiscard]] bool blocked(Point point) const { return !contains(point) || at(point).filled(); }

    /// The rows up to and including the highest with a block in it.
    [[nodiscard]] int stack_height() const { return stack_height_; }
    [[nodiscard]] int block_count() const;
    [[nodiscard]] RowSet full_rows() const;
    [[nodiscard]] RowSet garbage_rows() const;  ///< Those with any garbage in them.

    /// Takes rows out. Those above come down whole.
    void remove(const RowSet& rows);
    void clear() { remove(RowSet{}.set()); }

    /// Pushes everything up, losing the top row, and fills the bottom row with garbage but for the column `hole`.
    void raise_garbage(int hole);

    /// Writes a piece's blocks, which must be on the board.
    void put(const Figure& figure, const Piece& piece);

    bool operator==(const Board&) const = default;

private:
    [[nodiscard]] std::size_t index(Point point) const {
        return static_cast<std::size_t>(std::ptrdiff_t{point.y} * width_ + point.x);
    }

    [[nodiscard]] std::span<const Cell> row(int y) const {
        return std::span{cells_}.subspan(index({0, y}), index({0, 1}));
    }
    void drop_empty_top_rows();

    int width_;
    int height_;
    int stack_height_ = 0;  ///< Kept up to date, so that nothing need look at the empty rows.
    std::vector<Cell> cells_;
};

}  // namespace skewfall::rules
