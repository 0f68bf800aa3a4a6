#pragma once

// Where a piece can go. These functions ignore time, so the bot's search can share them with the game.

#include <array>
#include <optional>

#include <game/rules/board.hpp>

namespace skewfall::rules {

struct Rotation {
    Piece piece;  ///< After the turn.
    Turn turn = Turn::clockwise;
    int kick = 0;  ///< Which offset fitted, from 0.

    bool operator==(const Rotation&) const = default;
};

/// Where a figure enters, whether or not it fits there.
[[nodiscard]] Piece spawned(const Mode& mode, FigureIndex figure);

[[nodiscard]] bool fits(const Board& board, const Figure& figure, const Piece& piece);

/// The piece moved by `step`, if it fits there.
[[nodiscard]] std::optional<Piece> moved(const Board& board, const Figure& figure, Piece piece, Point step);

/// Where a figure that enters `board` comes into play: a row below `spawned`, if it can fall. Nothing if it has no
/// room.
[[nodiscard]] std::optional<Piece> entering(const Mode& mode, const Board& board, FigureIndex figure);

/// The piece as far down as it can fall.
[[nodiscard]] Piece dropped(const Board& board, const Figure& figure, Piece piece);

/// The piece turned with the first kick that fits, if any does.
[[nodiscard]] std::optional<Rotation> turned(const Board& board, const Figure& figure, const Piece& piece, Turn turn);

/// A quarter turn that uses SRS's fifth kick upgrades a mini spin to a full one.
inline constexpr int upgrading_kick = 4;

/// The cells diagonal to the pivot, clockwise from the top left: orientation n faces corners n and n + 1.
[[nodiscard]] std::array<Point, 4> corners_of(const Figure& figure, const Piece& piece);

/// The spin that a piece scores by locking where `rotation` left it, by the three-corner rule. Failing that, a piece
/// that cannot move in any direction scores `wedged`.
[[nodiscard]] Spin spin_of(const Board& board, const Figure& figure, const Rotation& rotation,
                           Spin wedged = Spin::none);

}  // namespace skewfall::rules
