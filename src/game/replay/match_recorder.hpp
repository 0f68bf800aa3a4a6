#pragma once

#include <vector>

#include <game/replay/match_replay.hpp>

namespace skewfall::game {

/// A match in play, and the recording of every step. It reads no clock: times are those of the round.
class MatchRecorder {
public:
    /// Begins the first round. Throws std::invalid_argument if `setup` has a fault.
    MatchRecorder(rules::MatchSetup setup, std::vector<MatchPlayer> players, std::uint64_t mode_file_id = 0);

    /// As those of `rules::Round`.
    void advance_to(Milliseconds time, std::int64_t work_limit = INT64_MAX) { round_.advance_to(time, work_limit); }
    void advance_board(std::size_t board, Milliseconds time, std::int64_t work_limit = INT64_MAX) {
        round_.advance_board(board, time, work_limit);
    }
    /// Also false, once the round has been ended.
    bool apply(std::size_t board, const rules::Step& step);
    void clear_events() { round_.clear_events(); }

    /// Adds the round to the replay and its standing, without the steps made after the verdict. So every machine that
    /// has the steps up to the verdict gets the same replay. A round with no verdict is cut at `Round::time`.
    void end_round();
    /// Ends the present round, unless it has ended, and adds `record` in its place. `round` is left as it is.
    void add_round(RecordedRound record);
    [[nodiscard]] bool round_ended() const { return round_ended_; }
    /// After `end_round`, in a match that is not over.
    void begin_round();

    /// Its address never changes, nor do those of its games.
    [[nodiscard]] const rules::Round& round() const { return round_; }
    /// The steps of the present round.
    [[nodiscard]] std::span<const RecordedStep> steps(std::size_t board) const { return steps_[board]; }
    /// It holds the rounds that have been ended.
    [[nodiscard]] const MatchReplay& replay() const { return replay_; }

private:
    MatchReplay replay_;
    rules::Round round_;
    std::vector<std::vector<RecordedStep>> steps_;
    bool round_ended_ = false;
};

}  // namespace skewfall::game
