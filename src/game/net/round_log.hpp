#pragma once

#include <array>
#include <bitset>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include <game/net/messages.hpp>

namespace skewfall::game::net {

using Boards = std::bitset<rules::most_boards>;

/// The most `Game::work` that a board may have done by `time`. Fast play in a usual mode does about a twentieth of it.
[[nodiscard]] constexpr std::int64_t work_allowed(Milliseconds time) { return 3'000'000 + 300 * time.count(); }
/// The most presses and releases that a board may have had by `time`.
[[nodiscard]] constexpr std::int64_t inputs_allowed(Milliseconds time) { return 200 + time.count() / 8; }

/// Every step of a round that this machine knows of, checked by playing it as soon as it comes. The replay is made from
/// this, and not from the boards on screen, which lag.
class RoundLog {
public:
    /// The limits are multiplied by `leniency`.
    RoundLog(const rules::MatchSetup& setup, const rules::Standing& standing, int leniency);

    /// Returns what is wrong with `progress`, whose board must exist. The steps before the fault are kept.
    [[nodiscard]] std::optional<Cause> add(const Progress& progress);
    /// At the board's present time. Does nothing if it is out.
    void resign(std::size_t board);
    /// All that the board has done since the last call for it.
    [[nodiscard]] Progress take_progress(std::size_t board, std::uint64_t round_number);

    /// Whether the board has played on for too long without taking in garbage that was sent to it.
    [[nodiscard]] bool ignores_garbage(std::size_t board) const;

    [[nodiscard]] const rules::Round& round() const { return round_; }
    [[nodiscard]] std::span<const RecordedStep> steps(std::size_t board) const { return boards_[board].steps; }

    /// The round up to its verdict, which it must have.
    [[nodiscard]] RecordedRound record() const;
    /// The round as if `leavers`, who must be all boards or all but one, had resigned at `time` or `Round::time`,
    /// whichever is earlier. It depends on no later step.
    [[nodiscard]] RecordedRound record_with_resignations(Boards leavers, Milliseconds time) const;

private:
    struct BoardLog {
        std::vector<RecordedStep> steps;
        std::size_t steps_taken = 0;  ///< By `take_progress`.
        std::int64_t inputs = 0;
        /// By sender: when each attack that has not been received became known, on this board's clock.
        std::array<std::deque<Milliseconds>, rules::most_boards> owed;
    };

    [[nodiscard]] std::optional<Cause> play_to(std::size_t board, Milliseconds time);
    [[nodiscard]] bool apply(std::size_t board, const rules::Step& step);
    void note_attacks();
    [[nodiscard]] RecordedRound steps_before(Milliseconds time) const;

    rules::Round first_;  ///< As the round began.
    rules::Round round_;
    std::vector<BoardLog> boards_;
    int leniency_;
};

}  // namespace skewfall::game::net
