#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <game/rules/special.hpp>
#include <game/rules/units.hpp>

namespace skewfall::rules {

/// Quarter turns clockwise from how a figure spawns: the states 0, R, 2 and L.
enum class Orientation : std::uint8_t { spawn, right, reverse, left };

/// The value is the number of quarter turns clockwise.
enum class Turn : std::uint8_t { clockwise = 1, half = 2, anticlockwise = 3 };

inline constexpr std::array orientations{Orientation::spawn, Orientation::right, Orientation::reverse,
                                         Orientation::left};
inline constexpr std::array turns{Turn::clockwise, Turn::half, Turn::anticlockwise};

[[nodiscard]] constexpr Orientation operator+(Orientation from, Turn turn) {
    return static_cast<Orientation>((static_cast<int>(from) + static_cast<int>(turn)) % 4);
}

/// For each turn from each orientation, the offsets to try in order. A turn with none is not possible.
class KickTable {
public:
    [[nodiscard]] std::vector<Point>& at(Orientation from, Turn turn) { return offsets_[index(from, turn)]; }
    [[nodiscard]] const std::vector<Point>& at(Orientation from, Turn turn) const {
        return offsets_[index(from, turn)];
    }

    bool operator==(const KickTable&) const = default;

private:
    static std::size_t index(Orientation from, Turn turn) {
        return static_cast<std::size_t>(from) * turns.size() + static_cast<std::size_t>(turn) - 1;
    }

    std::array<std::vector<Point>, orientations.size() * turns.size()> offsets_;
};

/// Kicks that suit any figure: in place, one cell to each side, one up, two to each side.
[[nodiscard]] KickTable general_kicks();

/// The point that a figure turns about, in half cells. Both even is a cell's centre; both odd, a corner.
struct Pivot {
    int half_x = 0;
    int half_y = 0;

    bool operator==(const Pivot&) const = default;
};

/// A kind of piece.
struct Figure {
    std::string name;
    std::vector<Point> blocks;  ///< As it spawns. At least one, and no two alike.
    Pivot pivot;
    KickTable kicks = general_kicks();
    Point spawn_shift;   ///< From the usual place: pivot in the middle, lowest block just above the visible rows.
    bool spins = false;  ///< Whether it can score spins. Its front faces up as it spawns.
    std::vector<int> specials;  ///< The `SpecialKind` that each block always has. Empty if all are plain.

    /// A turn from state 0 or 2 does not kick if the first cell in its way, in reading order, is in the pivot's column.
    bool centre_rule = false;

    /// The kind of one block, in a piece that was `dealt` those specials.
    [[nodiscard]] SpecialKind special(std::size_t index, PieceSpecials dealt) const {
        if (!specials.empty() && specials[index] != 0) return static_cast<SpecialKind>(specials[index]);
        return dealt.block == index || dealt.block == PieceSpecials::all_blocks ? dealt.kind : SpecialKind{0};
    }

    /// Where a block is once the figure has been turned about its pivot.
    [[nodiscard]] Point block(std::size_t index, Orientation orientation) const {
        const Point cell = blocks[index];
        const int sum = (pivot.half_x + pivot.half_y) / 2;
        const int difference = (pivot.half_x - pivot.half_y) / 2;
        switch (orientation) {
            case Orientation::right: return {cell.y + difference, sum - cell.x};
            case Orientation::reverse: return {pivot.half_x - cell.x, pivot.half_y - cell.y};
            case Orientation::left: return {sum - cell.y, cell.x - difference};
            case Orientation::spawn: break;
        }
        return cell;
    }

    bool operator==(const Figure&) const = default;
};

/// The smallest rectangle round some cells; both corners are inside it.
struct Bounds {
    Point low;
    Point high;

    [[nodiscard]] int width() const { return high.x - low.x + 1; }
    [[nodiscard]] int height() const { return high.y - low.y + 1; }
};

[[nodiscard]] Bounds bounds(const Figure& figure, Orientation orientation = Orientation::spawn);

struct Outline {
    Bounds bounds;
    Orientation twin = Orientation::spawn;  ///< The first orientation that has the same shape.
};

class Outlines {
public:
    explicit Outlines(const Figure& figure);

    [[nodiscard]] const Outline& operator[](Orientation orientation) const {
        return outlines_[static_cast<std::size_t>(orientation)];
    }

private:
    std::array<Outline, orientations.size()> outlines_;
};

/// An index into `Mode::figures`.
using FigureIndex = std::uint16_t;

/// A figure on the board.
struct Piece {
    FigureIndex figure = 0;
    Orientation orientation = Orientation::spawn;
    Point position;  ///< Of the figure's (0, 0).

    bool operator==(const Piece&) const = default;
};

/// The board cell of one of a piece's blocks.
[[nodiscard]] inline Point cell_of(const Figure& figure, const Piece& piece, std::size_t block) {
    return piece.position + figure.block(block, piece.orientation);
}

[[nodiscard]] inline int lowest_row(const Figure& figure, const Piece& piece) {
    return piece.position.y + bounds(figure, piece.orientation).low.y;
}

/// Whether two pieces of one figure cover the same cells, however each is turned.
[[nodiscard]] bool same_cells(const Outlines& outlines, const Piece& a, const Piece& b);

}  // namespace skewfall::rules
