#pragma once

#include <cstdint>

#include <game/rules/board.hpp>

namespace skewfall::rules {

/// How much the bot likes something. Integers, so that it plays alike on every machine.
using Rating = std::int64_t;

enum class Style : std::uint8_t {
    survive,  ///< Keep the stack low and free of holes.
    quads,    ///< Stack cleanly beside an open last column, and clear four rows at once.
};

/// `quads` while the stack is low and clean and the mode lends itself to them.
[[nodiscard]] Style style_for(const Mode& mode, const Board& board);

/// Puts a piece on `board` and clears the rows that it fills. Returns the merit of that move alone.
Rating play_move(const Mode& mode, Board& board, const Piece& piece, Style style);

/// The merit of a stack's shape.
[[nodiscard]] Rating rate_stack(const Mode& mode, const Board& board, Style style);

}  // namespace skewfall::rules
