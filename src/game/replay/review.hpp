#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include <game/replay/match_rerun.hpp>
#include <game/replay/rerun.hpp>

namespace skewfall::game {

/// One piece of a replay, with any that it was swapped for by a hold. Times are on the replay's timeline.
struct PlayedPiece {
    Milliseconds start{0};
    Milliseconds end{0};  ///< When it locked, or else was last in play.
    int faults = 0;
    rules::Clear clear;
    int attack = 0;  ///< In lines, in a game that can be sent garbage.

    /// Whether it made a quad, a spin of two lines, a perfect clear, an attack of four lines, or more.
    [[nodiscard]] bool is_big() const;
    [[nodiscard]] bool is_marked() const { return faults > 0 || is_big(); }
    /// Just before it locks, when its ghost shows where it goes.
    [[nodiscard]] Milliseconds last_moment() const { return std::max(start, end - Milliseconds{1}); }
};

struct KeyPress {
    Milliseconds time{0};
    rules::Action action = rules::Action::left;
};

/// What one player did in a replay, in order.
struct PlayerLog {
    std::vector<PlayedPiece> pieces;
    std::vector<KeyPress> presses;

    /// The latest to have appeared by `time`; null if none has.
    [[nodiscard]] const PlayedPiece* piece_at(Milliseconds time) const;
    /// The presses after `start`, up to and including `end`.
    [[nodiscard]] std::span<const KeyPress> presses_between(Milliseconds start, Milliseconds end) const;
    /// `piece` is one of `pieces`. Its presses include those made while waiting for it.
    [[nodiscard]] std::span<const KeyPress> presses_for(const PlayedPiece& piece) const;

    /// The nearest time after `time`, or before it, at which a piece appears.
    [[nodiscard]] std::optional<Milliseconds> step_piece(Milliseconds time, bool forwards) const;
    /// Likewise, the `last_moment` of a piece that is marked.
    [[nodiscard]] std::optional<Milliseconds> step_mark(Milliseconds time, bool forwards) const;
};

/// Lists the pieces of a game or a match, a frame's work at a time. The replay must outlive it.
class Review {
public:
    explicit Review(const Replay& replay);
    explicit Review(const MatchReplay& match);

    void work();
    [[nodiscard]] bool done() const { return done_; }
    /// Its pieces grow until the review is `done`.
    [[nodiscard]] const PlayerLog& log(std::size_t board) const { return boards_[board].log; }

private:
    struct Board {
        PlayerLog log;
        bool in_play = false;  ///< Whether the last piece has yet to lock.

        void read(const rules::Game& game, Milliseconds offset);
    };

    void read_events(const Rerun& run);
    void read_events(const MatchRerun& run);

    std::variant<Rerun, MatchRerun> run_;
    std::vector<Board> boards_;
    Milliseconds reached_{0};
    Milliseconds round_start_{0};
    bool done_ = false;
};

}  // namespace skewfall::game
