#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <game/bot/beam/field.hpp>
#include <game/bot/beam/shape.hpp>

namespace skewfall::rules::beam {

/// Tells whether pieces can cover a field's empty cells exactly, in any order and however they get there. A piece may
/// skip rows, as those could be cleared before it is placed. Every perfect clear is such a cover, and a cover is far
/// quicker to look for.
class Tiling {
public:
    static constexpr int most_rows = 6;
    static constexpr std::size_t most_figures = 16;

    /// How many pieces there are of each figure, in four bits each. No cover needs more than 15.
    class Stock {
    public:
        [[nodiscard]] bool has(FigureIndex figure) const { return count(figure) > 0; }
        void add(FigureIndex figure) { counts_ += count(figure) < 15 ? one(figure) : 0; }
        [[nodiscard]] Stock without(FigureIndex figure) const { return Stock{counts_ - one(figure)}; }
        [[nodiscard]] std::uint64_t bits() const { return counts_; }

        explicit Stock(std::uint64_t counts = 0) : counts_{counts} {}

    private:
        static std::uint64_t one(FigureIndex figure) { return std::uint64_t{1} << 4U * figure; }
        [[nodiscard]] std::uint64_t count(FigureIndex figure) const { return counts_ >> 4U * figure & 15U; }

        std::uint64_t counts_;
    };

    /// There are at most `most_figures` of `shapes`.
    explicit Tiling(std::span<const Shape> shapes);

    /// Whether some of `stock` can fill the lowest `rows`, of which there are at most `most_rows`.
    [[nodiscard]] bool can_fill(const Field& field, int rows, Stock stock);

private:
    /// Bit `most_rows` x + y stands for the cell in column x and row y.
    using Cells = std::uint64_t;

    struct Tile {
        Cells cells = 0;  ///< In the first columns.
        FigureIndex figure = 0;

        bool operator==(const Tile&) const = default;
    };
    /// By the row of the tile's first cell.
    using Tiles = std::array<std::vector<Tile>, most_rows>;

    void add_tiles(const Facing& facing, FigureIndex figure);
    bool can_cover(Cells empty, Stock stock, const Tiles& tiles);

    std::array<Tiles, most_rows + 1> tiles_;  ///< By the rows that they must lie within.
    std::vector<std::uint64_t> known_;        ///< A cache of hashed questions, with the answer in the lowest bit.
};

}  // namespace skewfall::rules::beam
