#pragma once

#include <array>
#include <cstddef>

#include <game/board/layout.hpp>
#include <game/rules/round.hpp>

namespace skewfall::game {

/// Where one player's part of a match goes, in pixels.
struct SeatLayout {
    Layout game;
    CanvasRect meter;   ///< Of incoming garbage. It is as high as the board.
    CanvasRect plate;   ///< Under the well: the name, the wins and the target.
    CanvasRect rates;   ///< Attack a minute and pieces a second.
    CanvasRect counts;  ///< Back-to-back and combo.
    /// Whether hold and previews share one column. `rates` and `counts` are then within `plate`.
    bool compact = false;
};

struct MatchLayout {
    float unit = 1;     ///< Of the header. Each seat has its own.
    CanvasRect header;  ///< The round and its clock take the middle third.
    std::array<SeatLayout, rules::most_boards> seats;
};

/// Fits `boards` games of `mode` into `area`, which must not be empty: in one row, or in two if that makes them
/// clearly larger.
[[nodiscard]] MatchLayout lay_out_match(const CanvasRect& area, std::size_t boards, const rules::Mode& mode,
                                        const ViewStyle& style);

}  // namespace skewfall::game
