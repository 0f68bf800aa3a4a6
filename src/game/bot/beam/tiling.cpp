#include <algorithm>
#include <bit>

#include <game/bot/beam/tiling.hpp>
#include <game/rules/random.hpp>

namespace skewfall::rules::beam {

namespace {

constexpr std::size_t known_covers = 1U << 16U;

/// The row of `rows` that has `count` others below it.
int nth_row(Rows rows, int count) {
    for (; count > 0; --count) rows &= rows - 1;
    return std::countr_zero(rows);
}

}  // namespace

Tiling::Tiling(std::span<const Shape> shapes) : known_(known_covers) {
    for (const Shape& shape : shapes)
        for (const Facing& facing : shape.facings) add_tiles(facing, shape.figure);
}

void Tiling::add_tiles(const Facing& facing, FigureIndex figure) {
    const int height = std::ranges::max(facing.blocks, {}, &Point::y).y + 1;
    for (Rows rows = 1; rows < row_bit(most_rows); ++rows) {
        if (count_rows(rows) != height) continue;
        Tile tile{.figure = figure};
        for (const Point block : facing.blocks)
            tile.cells |= Cells{1} << (most_rows * block.x + nth_row(rows, block.y));
        for (int within = height_of(rows); within <= most_rows; ++within) {
            std::vector<Tile>& alike = tiles_[within][std::countr_zero(tile.cells)];
            if (std::ranges::find(alike, tile) == alike.end()) alike.push_back(tile);
        }
    }
}

bool Tiling::can_fill(const Field& field, int rows, Stock stock) {
    Cells empty = 0;
    for (int x = 0; x < field_columns; ++x) empty |= (~field.columns[x] & rows_below(rows)) << most_rows * x;
    return can_cover(empty, stock, tiles_[rows]);
}

bool Tiling::can_cover(Cells empty, Stock stock, const Tiles& tiles) {
    if (empty == 0) return true;
    // With the first empty cell in the first column, tiles need no shift, and like shapes share an answer.
    empty >>= std::countr_zero(empty) / most_rows * most_rows;
    const std::uint64_t question = Random{empty ^ Random{stock.bits()}.next()}.next() | 1U;
    std::uint64_t& known = known_[(question >> 1U) % known_covers];
    if ((known | 1U) == question) return known == question;

    const bool covers = std::ranges::any_of(tiles[std::countr_zero(empty)], [&](const Tile& tile) {
        return (tile.cells & ~empty) == 0 && stock.has(tile.figure) &&
               can_cover(empty ^ tile.cells, stock.without(tile.figure), tiles);
    });
    known = covers ? question : question - 1;
    return covers;
}

}  // namespace skewfall::rules::beam
