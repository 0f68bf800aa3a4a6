#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <game/rules/units.hpp>

namespace skewfall::rules {

/// A kind of special block: one more than its index in `Mode::specials`. 0 is a plain block.
using SpecialKind = std::uint8_t;

inline constexpr int max_specials = 32;
inline constexpr int max_blast_reach = 16;
/// The most cells, with the hidden rows, of a board that has specials or cascades. It bounds one step of a chain.
inline constexpr int max_chain_cells = 16'384;

enum class BlastShape : std::uint8_t { round, box, cross };

/// The cells round a special that it destroys. Other specials there are set off instead.
struct Blast {
    BlastShape shape = BlastShape::round;
    Point reach;  ///< In cells from the special, each way.

    /// `offset` is from the special.
    [[nodiscard]] bool covers(Point offset) const;
    /// Calls `visit(offset)` for each offset that it covers, lowest first.
    void for_each_offset(const auto& visit) const {
        for (int y = -reach.y; y <= reach.y; ++y)
            for (int x = -reach.x; x <= reach.x; ++x)
                if (covers({x, y})) visit(Point{x, y});
    }

    bool operator==(const Blast&) const = default;
};

/// A kind of block that has an effect when its row clears, or when a blast reaches it.
struct Special {
    std::string name;

    BlastShape shape = BlastShape::round;
    /// Of its blast, by the rows of the clear, from 1. The last entry serves for more. With none there is no blast.
    std::vector<Point> reach;
    int points = 0;        ///< Multiplied by the level, and by the link of the chain.
    int attack = 0;        ///< Lines.
    bool loosens = false;  ///< Cuts every join on the board, and lets every block fall.

    /// Every so many pieces, one block that the seed picks is of this kind. 0 is never. Where the rules of several
    /// kinds pick one piece, the rarest wins, and then the first.
    int one_block_every = 0;
    int all_blocks_every = 0;  ///< The same, for all of a piece's blocks. It wins a tie with `one_block_every`.
    int garbage_percent = 0;   ///< The chance that a row of garbage holds one, if it holds none of an earlier kind.
    bool plugs_hole = false;   ///< Whether in garbage it fills the hole (see `Cell::plugs`), or replaces a block.

    /// For a clear of `lines` rows, which must be at least 1.
    [[nodiscard]] Blast blast_for(int lines) const;

    bool operator==(const Special&) const = default;
};

/// The special blocks that one piece was dealt. Those of `Figure::specials` come on top of them.
struct PieceSpecials {
    static constexpr std::uint16_t all_blocks = UINT16_MAX;

    SpecialKind kind = 0;
    std::uint16_t block = 0;  ///< In `Figure::blocks`, or `all_blocks`.

    bool operator==(const PieceSpecials&) const = default;
};

/// The special block in a row of garbage, if `kind` is not 0. In the column of the hole, it is a plug.
struct RowSpecial {
    SpecialKind kind = 0;
    int column = 0;

    bool operator==(const RowSpecial&) const = default;
};

}  // namespace skewfall::rules
