#pragma once

#include <deque>
#include <optional>

#include <game/bot/strategy.hpp>

namespace skewfall::protocol {

/// A game as the Tetris Bot Protocol describes it.
struct Position {
    rules::Board board;
    std::optional<rules::FigureIndex> held;
    std::deque<rules::FigureIndex> queue;  ///< The piece in play comes first.
    int streak = 0;                        ///< As in `rules::Tally`. The protocol calls it the combo.
    bool back_to_back = false;
};

/// Where a piece locks. Whether hold was used follows from its figure.
struct Placement {
    rules::Piece piece;
    rules::Spin spin = rules::Spin::none;
};

[[nodiscard]] Position position_of(const rules::Situation& situation);

/// What a player sees as the first piece of the queue enters. Nothing if there is none, or it has no room.
[[nodiscard]] std::optional<rules::Situation> situation_at(const rules::Mode& mode, const Position& position);

/// Locks a piece, whether or not keys can take it there. Returns false, and does nothing, if it does not fit, or is
/// neither the piece in play nor the one that holding brings in.
bool play(const rules::Mode& mode, Position& position, const Placement& placement);

/// Whether `later` is the same game as `earlier`, but perhaps for more pieces at the end of its queue.
[[nodiscard]] bool only_reveals(const Position& earlier, const Position& later);

}  // namespace skewfall::protocol
