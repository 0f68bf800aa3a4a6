#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include <game/rules/game.hpp>

namespace skewfall::rules {

inline constexpr std::size_t fewest_boards = 2;
inline constexpr std::size_t most_boards = 4;

/// What one player brings to a match.
struct Entrant {
    Handling handling;
    RotationChoice rotation;
    Handicap handicap;

    bool operator==(const Entrant&) const = default;
};

/// When a board takes in what another has sent it.
enum class Delivery : std::uint8_t {
    at_once,     ///< In the next millisecond. All boards must share one clock: see `Round::advance_to`.
    on_receipt,  ///< At a `Receive` among its own steps. Each board has its own clock, as over a network.
};

/// Takes in the oldest message from another board: a packet of garbage, or the news that the sender is out.
struct Receive {
    std::size_t from = 0;
    bool operator==(const Receive&) const = default;
};

/// Leaves the match.
struct Resign {
    bool operator==(const Resign&) const = default;
};

/// All that can happen to a board from outside.
using Step = std::variant<Input, Receive, Resign>;

/// Garbage that left one board for another.
struct Volley {
    Milliseconds time{0};
    std::size_t from = 0;
    std::size_t to = 0;
    int lines = 0;

    bool operator==(const Volley&) const = default;
};

struct Verdict {
    std::optional<std::size_t> winner;  ///< None if the last boards went out in the same millisecond.
    Milliseconds time{0};               ///< When the last loser went out. Nothing after it counts.

    bool operator==(const Verdict&) const = default;
};

/// Two to four games that send each other garbage, until one is left. It is a pure function of each board's timed
/// steps, in whatever order the boards are played. All boards get the same pieces. Each attacks the others in turn.
/// Attacks that cross cancel each other.
class Round {
public:
    /// Throws std::invalid_argument if the mode is not a match's, or the entrants are invalid.
    Round(const Mode& mode, std::span<const Entrant> entrants, Seed seed, Delivery delivery);

    /// Plays every board on until `time`, or until there is a verdict. It stops early once `work` passes `work_limit`.
    void advance_to(Milliseconds time, std::int64_t work_limit = INT64_MAX);
    /// Plays one board on, with `Delivery::on_receipt`. It stops early once `work` passes `work_limit`.
    void advance_board(std::size_t board, Milliseconds time, std::int64_t work_limit = INT64_MAX);

    /// Acts at the board's present time. Returns false, and does nothing, if the board is out or cannot `Receive`.
    bool apply(std::size_t board, const Step& step);
    /// Whether a message from `from` waits for `board`, and was sent before that board's present time.
    [[nodiscard]] bool can_receive(std::size_t board, std::size_t from) const;

    /// There is one once all boards but one are out, and that one has outlasted them.
    [[nodiscard]] std::optional<Verdict> verdict() const;

    [[nodiscard]] std::size_t size() const { return seats_.size(); }
    /// Its address does not change when a round of the same size is copied over this one.
    [[nodiscard]] const Game& game(std::size_t board) const { return seats_[board].game; }
    /// The board that `board` will attack next, if it knows of any that is still in.
    [[nodiscard]] std::optional<std::size_t> target(std::size_t board) const;
    /// The time that every board still in has reached; with none, the time at which the last went out.
    [[nodiscard]] Milliseconds time() const;
    /// The sum of `Game::work`, and the cost of messages that pile up.
    [[nodiscard]] std::int64_t work() const;

    /// Since `clear_events`, which also clears each game's events.
    [[nodiscard]] std::span<const Volley> volleys() const { return volleys_; }
    void clear_events();

private:
    struct Message {
        Milliseconds time{0};
        int lines = 0;          ///< With 0, the sender is out.
        std::int64_t seen = 0;  ///< How many of the receiver's messages the sender had taken in.
    };

    /// A packet that the other board may not have seen yet.
    struct Unseen {
        std::int64_t number = 0;  ///< Among the messages to that board, from 0.
        int lines = 0;            ///< Not yet cancelled by a packet that crossed it.
    };

    /// What a board knows of another.
    struct Link {
        std::vector<Message> inbox;
        std::vector<Unseen> unseen;
        std::int64_t sent = 0;
        std::int64_t received = 0;
        bool out = false;
    };

    struct Seat {
        Game game;
        std::vector<Link> links;  ///< By board. The seat's own is marked as out.
        std::size_t last_target = 0;
        std::size_t events_read = 0;
    };

    void send_news(std::size_t board);
    void send(std::size_t from, std::size_t to, Milliseconds time, int lines);
    void receive(std::size_t board, std::size_t from);

    std::vector<Seat> seats_;
    Delivery delivery_;
    std::vector<Volley> volleys_;
    std::int64_t message_work_ = 0;
};

}  // namespace skewfall::rules
