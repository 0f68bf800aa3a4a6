#pragma once

#include <optional>
#include <span>
#include <vector>

#include <game/practice/position.hpp>

namespace skewfall::game {

/// The cells that a piece is to fill. Rows that clear before its turn may lie between them.
struct GuidePiece {
    rules::FigureIndex figure = 0;
    std::vector<rules::Point> cells;  ///< From the bottom row, and from the left in each.

    bool operator==(const GuidePiece&) const = default;
};

using Guide = std::vector<GuidePiece>;

[[nodiscard]] GuidePiece guide_piece(const rules::Mode& mode, const rules::Piece& piece);

/// Where `moves` lie on `board` as it is now. Each is on the board as those before it leave it.
[[nodiscard]] Guide guide_for(const rules::Mode& mode, rules::Board board, std::span<const rules::Piece> moves);

/// What is left of `guide` once `piece` has locked on `board` and any rows have gone. Nothing if it is not in the
/// guide.
[[nodiscard]] std::optional<Guide> guide_after(const rules::Mode& mode, rules::Board board, Guide guide,
                                               const rules::Piece& piece);

/// Moves that build all of `guide` from `position`, using hold where they must, and with the figure `last` at the end.
/// Nothing if there are none. The time can double with each piece of the guide.
[[nodiscard]] std::optional<std::vector<rules::Piece>> plan_guide(const rules::Mode& mode,
                                                                  const PracticePosition& position, const Guide& guide,
                                                                  std::optional<rules::FigureIndex> last,
                                                                  bool can_hold = true);

}  // namespace skewfall::game
