#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include <game/rules/figure.hpp>
#include <game/rules/joins.hpp>
#include <game/rules/mode.hpp>

namespace skewfall::rules {

/// One square of the board, and which block of which figure came to rest in it.
struct Cell {
    static constexpr FigureIndex nothing = UINT16_MAX;
    static constexpr FigureIndex wall = UINT16_MAX - 1;     ///< Part of a shaped well: never filled, and never moved.
    static constexpr FigureIndex garbage = UINT16_MAX - 2;  ///< Filled, but by no figure.

    FigureIndex figure = nothing;
    std::uint16_t block = 0;  ///< In `Figure::blocks`.
    Joins joins = 0;          ///< To what is left of its piece. Garbage joins along its row.
    SpecialKind special : 6 = 0;
    /// A special that fills the hole of a garbage row. It is solid, but its row is not full while this is set. A piece
    /// that locks with a block directly on a plug unsets it, and the plugs stacked directly under it, so that their
    /// rows clear with that lock as any other full row does. `Board::put` and `Board::full_rows` do all of this.
    bool plugs : 1 = false;
    bool lit : 1 = false;  ///< A special that goes off at the next link of the chain.

    [[nodiscard]] bool filled() const { return figure <= garbage; }
    [[nodiscard]] bool open() const { return figure == nothing; }

    bool operator==(const Cell&) const = default;
};

/// Bit y stands for row y.
using RowSet = std::bitset<max_board_side>;

/// The locked blocks, in the visible and the hidden rows.
class Board {
public:
    /// An empty board of the mode's size and shape.
    explicit Board(const Mode& mode);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool contains(Point p) const { return p.x >= 0 && p.x < width_ && p.y >= 0 && p.y < height_; }

    /// A different number for each cell, from 0. Here and below, `point` must be on the board.
    [[nodiscard]] std::size_t index(Point point) const {
        return static_cast<std::size_t>(std::ptrdiff_t{point.y} * width_ + point.x);
    }
    [[nodiscard]] Cell at(Point point) const { return cells_[index(point)]; }
    void set(Point point, Cell cell);

    /// Filled, a wall, or off the board.
    [[nodiscard]] bool blocked(Point point) const { return !contains(point) || !at(point).open(); }

    /// The rows up to and including the highest with a block in it.
    [[nodiscard]] int stack_height() const { return stack_height_; }
    /// As `stack_height`, but walls count too.
    [[nodiscard]] int solid_height() const { return std::max(stack_height_, wall_height_); }
    [[nodiscard]] int block_count(const RowSet& rows = RowSet{}.set()) const;
    [[nodiscard]] RowSet full_rows() const;  ///< Rows with a block, and no open cell or plug.
    [[nodiscard]] RowSet garbage_rows() const;

    /// Cuts every join that crosses the top or the bottom of one of `rows`.
    void cut(const RowSet& rows);
    /// Removes the blocks of `rows`. Blocks above fall unless a wall supports them, so in a shaped well other rows may
    /// become full.
    void remove(const RowSet& rows);
    /// Calls `fall(from, to)`, lowest first, for each cell below row `top` whose content `remove` would bring down.
    void for_each_fall(const RowSet& rows, int top, const auto& fall) const {
        for (int x = 0; x < width_; ++x) {
            for (int y = 0, gap = 0; y < top; ++y) {
                if (at({x, y}).figure == Cell::wall) gap = 0;
                else if (rows[static_cast<std::size_t>(y)]) ++gap;
                else if (gap > 0) fall(Point{x, y}, Point{x, y - gap});
            }
        }
    }
    void clear() { remove(RowSet{}.set()); }

    /// These remove blocks and cut the joins to them. Nothing falls.
    void erase(Point point);
    void erase(const RowSet& rows);
    /// Cuts every join.
    void loosen();
    /// Sets `Cell::lit`, if the cell holds a special.
    void light(Point point) { cells_[index(point)].lit = at(point).special != 0; }
    /// Replaces `cells` with those that are lit, lowest first.
    void find_lit(std::vector<Point>& cells) const;

    /// Pushes everything up, losing the top row, and fills the bottom row with garbage but for the column `hole`.
    void raise_garbage(int hole, RowSpecial special = {});

    /// Writes a piece's blocks, which must be on the board, and opens the plugs under them.
    void put(const Figure& figure, const Piece& piece, PieceSpecials specials = {});

    bool operator==(const Board&) const = default;

private:
    [[nodiscard]] std::span<const Cell> row(int y) const {
        return std::span{cells_}.subspan(index({0, y}), index({0, 1}));
    }
    void cut_cell(Point point, Joins sides);
    void cut_uneven_falls(const RowSet& rows);
    void drop_empty_top_rows();

    int width_;
    int height_;
    int wall_height_;
    int stack_height_ = 0;  ///< Cached, so that loops can skip the empty rows.
    std::vector<Cell> cells_;
};

}  // namespace skewfall::rules
