#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <game/bot/beam/field.hpp>

namespace skewfall::rules::beam {

/// Whether a `Field` and `Shape`s can stand for the mode's board and figures.
[[nodiscard]] bool can_search(const Mode& mode);

/// Where a piece is. Its point is the lower left corner of its bounds.
struct Placement {
    std::uint8_t orientation = 0;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    Spin spin = Spin::none;  ///< The best that a lock here can score as.
    bool straight = false;   ///< Whether nothing is above it, so that a hard drop reaches it.
};

/// A figure in one orientation. Points are from the lower left corner of its bounds.
struct Facing {
    std::array<Point, 4> blocks{};
    Point low;                                           ///< That corner, from the figure's (0, 0).
    int xs = 0;                                          ///< How many places across the field it has.
    int twin = 0;                                        ///< The first orientation that has the same shape.
    std::array<Point, 4> corners{};                      ///< Diagonal to the pivot. The first two are in front.
    std::array<std::vector<Point>, turns.size()> kicks;  ///< In the order of `turns`, as steps of the corner.
};

/// What a held piece is good for.
enum class Use : std::uint8_t { other, spin, quad };

/// A figure, prepared for the search.
struct Shape {
    /// The mode must be one that `can_search`.
    Shape(const Mode& mode, FigureIndex index);

    [[nodiscard]] Placement placement_of(const Piece& piece) const;
    [[nodiscard]] Piece piece_at(const Placement& placement) const;

    [[nodiscard]] bool fits(const Field& field, const Placement& placement) const;
    void put(Field& field, const Placement& placement) const {
        for (const Point block : facings[placement.orientation].blocks)
            field.columns[placement.x + block.x] |= row_bit(placement.y + block.y);
    }

    FigureIndex figure = 0;
    std::array<Facing, orientations.size()> facings;
    Placement spawn;
    Use use = Use::other;
    bool spins = false;
    /// Whether it turns about its middle, needs no kick in open air, and has no kick of more than two cells.
    bool turns_freely = true;
};

}  // namespace skewfall::rules::beam
