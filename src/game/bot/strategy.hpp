#pragma once

#include <optional>
#include <stdexcept>
#include <stop_token>
#include <vector>

#include <game/rules/game.hpp>

namespace skewfall::rules {

/// All that a player can see of their own game, copied so that another thread can think about it.
struct Situation {
    Board board;
    Piece piece;  ///< The one in play, where it is now.
    std::optional<FigureIndex> held;
    bool can_hold = false;
    std::vector<FigureIndex> previews;
    Tally tally;
    std::vector<Packet> incoming;
    Milliseconds time{0};
    int attack_permille = 1000;
    Milliseconds piece_time{500};  ///< How long the player usually takes over a piece.
};

/// `game` must have a piece in play.
[[nodiscard]] inline Situation situation_of(const Game& game, Milliseconds piece_time = Milliseconds{500}) {
    const std::span<const Packet> packets = game.incoming().packets();
    return {.board = game.board(),
            .piece = game.piece().value_or(Piece{}),
            .held = game.held(),
            .can_hold = game.can_hold(),
            .previews = {game.previews().begin(), game.previews().end()},
            .tally = game.tally(),
            .incoming = {packets.begin(), packets.end()},
            .time = game.time(),
            .attack_permille = game.attack_permille(),
            .piece_time = piece_time};
}

/// Where a piece should lock.
struct Choice {
    bool hold = false;  ///< Whether `target` is for the piece that holding brings in.
    Piece target;
    Spin spin = Spin::none;  ///< What the lock should score as.

    bool operator==(const Choice&) const = default;
};

/// Thrown by a strategy that cannot play on. The message tells a player why.
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Chooses the placements of one player, in games of one mode. Calls may come from any one thread at a time.
class Strategy {
public:
    Strategy() = default;
    Strategy(const Strategy&) = delete;
    Strategy& operator=(const Strategy&) = delete;
    virtual ~Strategy() = default;

    /// Placements, best first; none if every move loses. Any situation may follow any other. It returns soon after a
    /// stop is requested.
    [[nodiscard]] virtual std::vector<Choice> choose(const Situation& situation, const std::stop_token& stop) = 0;

    /// Says that nothing has been asked for a while, so that a strategy that thinks between calls can stop.
    virtual void rest() {}
};

}  // namespace skewfall::rules
