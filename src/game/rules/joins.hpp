#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <game/rules/figure.hpp>

namespace skewfall::rules {

/// Which of a block's eight neighbours belong to the same piece, as bits of `join`. Connected art is drawn from it, and
/// in a cascade joined blocks fall together. A corner is joined only if both of the sides beside it are.
using Joins = std::uint8_t;

namespace join {
inline constexpr Joins up = 1;
inline constexpr Joins down = 2;
inline constexpr Joins left = 4;
inline constexpr Joins right = 8;
inline constexpr Joins up_left = 16;
inline constexpr Joins up_right = 32;
inline constexpr Joins down_left = 64;
inline constexpr Joins down_right = 128;
inline constexpr Joins vertical = up | down;
inline constexpr Joins horizontal = left | right;
inline constexpr Joins sides = vertical | horizontal;
}  // namespace join

struct JoinCorner {
    Joins bit;
    Joins sides;  ///< The two beside it.
    Point step;

    [[nodiscard]] constexpr bool is_between(Joins joins) const { return (joins & sides) == sides; }
    /// Whether a block with `joins` has an inner corner of its piece's outline here.
    [[nodiscard]] constexpr bool is_inner(Joins joins) const { return is_between(joins) && (joins & bit) == 0; }
};

inline constexpr std::array<JoinCorner, 4> join_corners{{{join::up_left, join::up | join::left, {-1, 1}},
                                                         {join::up_right, join::up | join::right, {1, 1}},
                                                         {join::down_left, join::down | join::left, {-1, -1}},
                                                         {join::down_right, join::down | join::right, {1, -1}}}};

/// The joins of the block at `cell`, given whether each other cell is in its piece.
[[nodiscard]] Joins joins_at(Point cell, const auto& is_in_piece) {
    const auto bit_if = [&](Point step, Joins bit) { return is_in_piece(cell + step) ? bit : Joins{0}; };
    Joins joins = bit_if({0, 1}, join::up) | bit_if({0, -1}, join::down) | bit_if({-1, 0}, join::left) |
                  bit_if({1, 0}, join::right);
    for (const JoinCorner& corner : join_corners)
        if (corner.is_between(joins)) joins |= bit_if(corner.step, corner.bit);
    return joins;
}

/// `joins` without `sides`, and without the corners beside those.
[[nodiscard]] constexpr Joins cut_joins(Joins joins, Joins sides) {
    for (const JoinCorner& corner : join_corners)
        if ((corner.sides & sides) != 0) joins &= static_cast<Joins>(~corner.bit);
    return joins & static_cast<Joins>(~sides);
}

/// The joins of each of `cells`, which are one piece.
[[nodiscard]] std::vector<Joins> joins_of(std::span<const Point> cells);
/// The joins of each of a figure's blocks.
[[nodiscard]] std::vector<Joins> joins_of(const Figure& figure, Orientation orientation = Orientation::spawn);

/// The joins of a letter of `rows` with the same letters round it. The last row is y = 0.
[[nodiscard]] Joins joins_in_text(std::span<const std::string_view> rows, Point cell);

/// Every value of Joins that a block of `figure` can have, however it is turned and cut, in ascending order.
[[nodiscard]] std::vector<Joins> possible_joins(const Figure& figure);

}  // namespace skewfall::rules
