#pragma once

#include <optional>
#include <string_view>

#include <game/board/match_layout.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// What the panels say about a player, beyond their game.
struct SeatFacts {
    std::string_view name;
    std::string_view target;  ///< Whom they attack next. Empty if that goes without saying.
    int wins = 0;
    bool won_round = false;
};

/// The meter of incoming garbage, the name plate, and the readings.
void draw_seat_panels(const UiPainter& ui, const SeatLayout& seat, const rules::Game& game, const SeatFacts& facts);

/// In place of the call-outs of a board that is out, or has won. It grows into place while its `age` is small.
void draw_seat_outcome(const UiPainter& ui, const SeatLayout& seat, const rules::Game& game, bool won,
                       std::optional<Milliseconds> age);

/// Whether attacks or gravity have begun to grow by `time`.
[[nodiscard]] bool in_overtime(const rules::Overtime& overtime, Milliseconds time);

}  // namespace skewfall::game
