#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include <game/replay/match_replay.hpp>
#include <game/replay/rerun.hpp>

namespace skewfall::game {

/// What playing a recorded match gives.
struct MatchCheck {
    rules::Standing standing;
    std::optional<std::string> fault;  ///< The first thing in the recording that cannot have happened.
};

/// Plays a match forwards along its timeline, as `Rerun` does a game. The match must have a round, and outlive it.
class MatchRerun {
public:
    using Recording = MatchReplay;

    explicit MatchRerun(const MatchReplay& match, std::int64_t most_work = Rerun::usual_work);

    // As those of `Rerun`. Only the events of the present round are kept.
    void skip_to(Milliseconds time);
    bool advance_toward(Milliseconds time, std::int64_t& budget) { return play_to(time, true, budget); }
    bool skip_toward(Milliseconds time, std::int64_t& budget) { return play_to(time, false, budget); }
    [[nodiscard]] Milliseconds time() const { return time_; }
    [[nodiscard]] Milliseconds length() const { return timeline_length(*match_); }
    [[nodiscard]] std::int64_t size() const { return size_; }
    void clear_events() { rerun_.clear_events(); }
    [[nodiscard]] bool exhausted() const { return work_ > most_work_; }

    /// Its address never changes, but those of its games do with each round.
    [[nodiscard]] const rules::Round& round() const { return rerun_.round(); }
    /// Where the present round begins on the timeline.
    [[nodiscard]] Milliseconds round_start() const { return round_start_; }
    /// As the present round began.
    [[nodiscard]] const rules::Standing& standing() const { return standing_; }
    /// Call it at the end of the timeline.
    [[nodiscard]] MatchCheck check() const;

private:
    bool play_to(Milliseconds time, bool keep_events, std::int64_t& budget);
    void begin_next_round();
    [[nodiscard]] std::optional<std::string> fault_in_round() const;
    [[nodiscard]] const RecordedRound& record() const { return match_->rounds[index_]; }

    const MatchReplay* match_;
    rules::Standing standing_;
    RoundRerun rerun_;
    std::size_t index_ = 0;
    Milliseconds round_start_{0};
    Milliseconds time_{0};
    std::optional<std::string> fault_;  ///< In an earlier round.
    std::int64_t size_;
    std::int64_t work_ = 0;
    std::int64_t most_work_;
};

/// Plays an untrusted match to its end. Fails if the work is over the limit.
Result<MatchCheck> check_match(const MatchReplay& match, const std::filesystem::path& file);

}  // namespace skewfall::game
