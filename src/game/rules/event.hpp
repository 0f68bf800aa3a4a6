#pragma once

#include <cstdint>
#include <variant>

#include <game/rules/attack.hpp>
#include <game/rules/movement.hpp>
#include <game/rules/scoring.hpp>

namespace skewfall::rules {

/// A piece entered, from the queue or from hold.
struct Spawned {
    Piece piece;
    bool operator==(const Spawned&) const = default;
};

enum class Motion : std::uint8_t { shift, gravity, soft_drop };

struct Moved {
    Piece from;
    Piece to;
    Motion motion = Motion::shift;
    bool operator==(const Moved&) const = default;
};

struct Turned {
    Piece from;
    Piece to;
    Turn turn = Turn::clockwise;
    int kick = 0;            ///< Which offset fitted, from 0.
    Spin spin = Spin::none;  ///< What a lock here would score as.
    bool operator==(const Turned&) const = default;
};

/// A figure went into hold. Spawned follows, or GameOver.
struct Held {
    FigureIndex figure = 0;
    bool operator==(const Held&) const = default;
};

/// A Locked event follows.
struct HardDropped {
    Piece from;
    Piece to;
    bool operator==(const HardDropped&) const = default;
};

/// A piece became part of the board; `cell_of` gives its cells. RowsCleared follows if it filled any.
struct Locked {
    Piece piece;
    Clear clear;              ///< A spin can score with no lines.
    std::int64_t points = 0;  ///< For `clear`.
    int finesse_faults = 0;   ///< Presses beyond the fewest that reach this placement.
    PieceSpecials specials;   ///< For `Board::put`.
    bool operator==(const Locked&) const = default;
};

/// Rows are full. They stay on the board for the mode's pause, until RowsCollapsed or RowsEmptied. A game that
/// ends first collapses them at once. Blocks that come down can fill rows too, and then no Locked comes before.
struct RowsCleared {
    RowSet rows;
    Clear clear;
    std::int64_t points = 0;  ///< The same points as in any Locked before it.
    int link = 1;             ///< Of the chain: see `ChainRules`.
    bool operator==(const RowsCleared&) const = default;
};

/// The full rows are gone, and those above have come down.
struct RowsCollapsed {
    RowSet rows;  ///< Numbered as before the collapse.
    bool operator==(const RowsCollapsed&) const = default;
};

/// A special went off, while the rows of the last RowsCleared are still on the board. `set_off` does the same to a
/// board.
struct SpecialFired {
    Point cell;
    SpecialKind kind = 0;
    Blast blast;   ///< Only its own cell, if the kind has none.
    int link = 1;  ///< Of the chain: see `ChainRules`.
    std::int64_t points = 0;
    bool operator==(const SpecialFired&) const = default;
};

/// In a mode that cascades: the full rows are gone, as by `Board::erase`, and nothing has fallen yet.
struct RowsEmptied {
    RowSet rows;
    bool operator==(const RowsEmptied&) const = default;
};

/// Blocks came down by one row, as by `Cascade::fall`.
struct BlocksFell {
    Milliseconds time{0};  ///< Until the board next changes.
    bool operator==(const BlocksFell&) const = default;
};

struct LevelUp {
    int level = 1;
    bool operator==(const LevelUp&) const = default;
};

/// The stack rose by a row, and garbage filled the bottom row. A game's initial garbage has no event.
struct GarbageRose {
    int hole = 0;  ///< The column left empty, or plugged.
    RowSpecial special;
    bool operator==(const GarbageRose&) const = default;
};

/// The RowsCleared or the specials before it earned an attack, in a game that can be sent garbage.
struct Attacked {
    int lines = 0;           ///< Before cancelling.
    int cancelled = 0;       ///< Rows that left `Game::incoming`.
    Attack::Packets sent{};  ///< What is left of it.
    bool operator==(const Attacked&) const = default;
};

/// Garbage joined `Game::incoming`.
struct GarbageArrived {
    int lines = 0;
    bool operator==(const GarbageArrived&) const = default;
};

/// The stack topped out in a mode with `TopOut::wipe`, and the board is now empty.
struct Wiped {
    bool operator==(const Wiped&) const = default;
};

/// The board, queue, hold and tally are as they were before the last piece: read them again. Spawned follows.
struct Undone {
    bool operator==(const Undone&) const = default;
};

enum class Ending : std::uint8_t {
    block_out,  ///< A new piece had no room, or garbage pushed a block off the board.
    lock_out,   ///< A piece locked wholly above the visible rows.
    goal_reached,
    resigned,  ///< The player left a match.
};

/// The last event of a game.
struct GameOver {
    Ending ending = Ending::block_out;
    bool operator==(const GameOver&) const = default;
};

struct Event {
    using What =
        std::variant<Spawned, Moved, Turned, Held, HardDropped, Locked, RowsCleared, RowsCollapsed, SpecialFired,
                     RowsEmptied, BlocksFell, LevelUp, GarbageRose, Attacked, GarbageArrived, Wiped, Undone, GameOver>;

    Milliseconds time{0};
    What what;

    /// Null if the event is of another kind.
    template <class Kind> [[nodiscard]] const Kind* as() const { return std::get_if<Kind>(&what); }
    template <class Kind> [[nodiscard]] bool is() const { return std::holds_alternative<Kind>(what); }

    bool operator==(const Event&) const = default;
};

}  // namespace skewfall::rules
