#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <game/replay/replay.hpp>
#include <game/rules/match.hpp>

namespace skewfall::game {

struct RecordedStep {
    Milliseconds time{0};  ///< On the board's clock, which starts at 0 in each round.
    rules::Step step;

    bool operator==(const RecordedStep&) const = default;
};

struct RecordedRound {
    std::vector<std::vector<RecordedStep>> boards;  ///< Each in order, with none after `length`.
    Milliseconds length{0};                         ///< A millisecond past the verdict, if there is one.

    bool operator==(const RecordedRound&) const = default;
};

struct MatchPlayer {
    std::string name;  ///< It may be a stranger's: show it only as text.
    bool bot = false;
    bool remote = false;  ///< Played on another machine than the one that made the recording.

    /// Whether this is a person at the machine that made the recording.
    [[nodiscard]] bool is_own() const { return !bot && !remote; }
    bool operator==(const MatchPlayer&) const = default;
};

/// The player whose numbers stand for a match: the first that `is_own`, or else the first.
[[nodiscard]] std::size_t own_board(std::span<const MatchPlayer> players);

/// Everything needed to play a match again, and its outcome.
struct MatchReplay {
    rules::MatchSetup setup;
    std::vector<MatchPlayer> players;  ///< One for each entrant.
    std::vector<RecordedRound> rounds;
    rules::Standing standing;  ///< After the last of `rounds`.
    Date date;
    std::string file_name;           ///< Its name in an Archive. Not stored in the file.
    std::uint64_t mode_file_id = 0;  ///< See `id_of_mode_file`. 0 if it is not known.

    bool operator==(const MatchReplay&) const = default;
};

/// What a replay file holds.
using AnyReplay = std::variant<Replay, MatchReplay>;

/// The rounds of a match lie on one timeline, with this much between them for the knock-out to be seen.
inline constexpr Milliseconds round_gap{2500};

/// Where each round begins on the timeline.
[[nodiscard]] std::vector<Milliseconds> round_starts(const MatchReplay& match);
/// Where the last round ends on the timeline.
[[nodiscard]] Milliseconds timeline_length(const MatchReplay& match);
/// The sum of the rounds' lengths.
[[nodiscard]] Milliseconds time_played(const MatchReplay& match);

/// Plays the steps of all boards in the order of their times. The record must outlive it.
class RoundRerun {
public:
    /// `round` is as the recorded one began: see `rules::next_round`.
    RoundRerun(rules::Round round, const RecordedRound& record)
        : round_{std::move(round)}, record_{&record}, next_steps_(round_.size()) {}

    /// Plays on until `time`, with the steps made at it, but not past the record's length. Returns false if it stopped
    /// because `work` passed `work_limit`; another call then continues.
    bool play_to(Milliseconds time, std::int64_t work_limit = INT64_MAX);

    [[nodiscard]] const rules::Round& round() const { return round_; }
    void clear_events() { round_.clear_events(); }
    /// `Round::work`, and a little for each step, since one that is ignored also takes time.
    [[nodiscard]] std::int64_t work() const { return round_.work() + step_work_; }
    /// Whether every step of the record has been played, and the round took each one.
    [[nodiscard]] bool took_every_step() const;

private:
    rules::Round round_;
    const RecordedRound* record_;
    std::vector<std::size_t> next_steps_;  ///< By board.
    std::int64_t step_work_ = 0;
    bool refused_ = false;
};

}  // namespace skewfall::game
