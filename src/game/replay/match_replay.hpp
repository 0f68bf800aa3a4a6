#pragma once

#include <cstdint>
#include <string>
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

    bool operator==(const MatchPlayer&) const = default;
};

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

/// Plays the steps of all boards in the order of their times. The record must outlive it.
class RoundRerun {
public:
    /// `round` is as the recorded one began: see `rules::next_round`.
    RoundRerun(rules::Round round, const RecordedRound& record)
        : round_{std::move(round)}, record_{&record}, next_steps_(round_.size()) {}

    /// Plays on until `time`, with the steps made at it, but not past the record's length. Returns false if it stopped
    /// because `Round::work` passed `work_limit`; another call then continues.
    bool play_to(Milliseconds time, std::int64_t work_limit = INT64_MAX);

    [[nodiscard]] const rules::Round& round() const { return round_; }
    void clear_events() { round_.clear_events(); }

private:
    rules::Round round_;
    const RecordedRound* record_;
    std::vector<std::size_t> next_steps_;  ///< By board.
};

}  // namespace skewfall::game
