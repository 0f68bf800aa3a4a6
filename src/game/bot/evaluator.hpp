#pragma once

#include <cstdint>

#include <game/rules/board.hpp>

namespace skewfall::rules {

/// Higher is better. An integer, so that the bot plays the same on every machine.
using Rating = std::int64_t;

enum class Style : std::uint8_t {
    survive,  ///< Keep the stack low and free of holes.
    quads,    ///< Stack cleanly beside an open last column, and clear four rows at once.
};

/// `quads` while the stack is low and has no holes, if the mode suits them.
[[nodiscard]] Style style_for(const Mode& mode, const Board& board);

/// Puts a piece on `board` and clears the rows that it fills. Returns the rating of that move alone.
Rating play_move(const Mode& mode, Board& board, const Piece& piece, Style style);

[[nodiscard]] Rating rate_stack(const Mode& mode, const Board& board, Style style);

}  // namespace skewfall::rules
