#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <game/rules/board.hpp>

namespace skewfall::rules::beam {

inline constexpr int field_columns = 10;
inline constexpr int most_field_rows = 40;

/// Bit y stands for row y.
using Rows = std::uint64_t;
/// Something for each column, from the left.
template <class T> using ByColumn = std::array<T, field_columns>;

[[nodiscard]] constexpr Rows row_bit(int y) { return Rows{1} << y; }
[[nodiscard]] constexpr Rows rows_below(int y) { return row_bit(y) - 1; }
/// The rows up to and including the highest of `rows`.
[[nodiscard]] constexpr int height_of(Rows rows) { return 63 - std::countl_zero(rows * 2 + 1); }

/// As `std::popcount`, which is a library call unless the build targets a newer processor than ours does.
[[nodiscard]] constexpr int count_rows(Rows rows) {
    rows -= rows >> 1 & 0x5555555555555555;
    rows = (rows & 0x3333333333333333) + (rows >> 2 & 0x3333333333333333);
    return static_cast<int>(((rows + (rows >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// A board as one word for each column.
struct Field {
    ByColumn<Rows> columns{};
    Rows garbage = 0;  ///< The rows that have garbage in them.
    /// The rows whose hole has a plug in it. `columns` has those cells as open, since they are dug out as holes are.
    /// No row under a plug can be cleared, so these rows never move.
    Rows plugged = 0;

    [[nodiscard]] Rows full_rows() const {
        Rows rows = ~Rows{0};
        for (const Rows column : columns) rows &= column;
        return rows;
    }

    [[nodiscard]] Rows used_rows() const {
        Rows rows = 0;
        for (const Rows column : columns) rows |= column;
        return rows;
    }

    /// The rows above come down.
    void remove(Rows rows);

    [[nodiscard]] std::uint64_t hash() const;

    bool operator==(const Field&) const = default;
};

/// `board` must have `field_columns` columns, at most `most_field_rows` rows, and no walls.
[[nodiscard]] Field field_of(const Board& board);
/// The cells of such a board that are `Cell::plugs`.
[[nodiscard]] ByColumn<Rows> plugs_of(const Board& board);

}  // namespace skewfall::rules::beam
