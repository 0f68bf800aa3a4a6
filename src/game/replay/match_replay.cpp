#include <algorithm>

#include <game/replay/match_replay.hpp>

namespace skewfall::game {

std::size_t own_board(std::span<const MatchPlayer> players) {
    const auto own = std::ranges::find_if(players, &MatchPlayer::is_own);
    return own == players.end() ? 0 : static_cast<std::size_t>(own - players.begin());
}

std::vector<Milliseconds> round_starts(const MatchReplay& match) {
    std::vector<Milliseconds> starts;
    Milliseconds start{0};
    for (const RecordedRound& round : match.rounds) {
        starts.push_back(start);
        start += round.length + round_gap;
    }
    return starts;
}

Milliseconds timeline_length(const MatchReplay& match) {
    return time_played(match) + round_gap * std::max<std::int64_t>(std::ssize(match.rounds) - 1, 0);
}

Milliseconds time_played(const MatchReplay& match) {
    Milliseconds time{0};
    for (const RecordedRound& round : match.rounds) time += round.length;
    return time;
}

bool RoundRerun::play_to(Milliseconds time, std::int64_t work_limit) {
    constexpr std::int64_t work_a_step = 32;
    const Milliseconds end = std::min(time, record_->length);
    const auto due = [this](std::size_t board) {
        const std::vector<RecordedStep>& steps = record_->boards[board];
        return next_steps_[board] < steps.size() ? steps[next_steps_[board]].time : Milliseconds::max();
    };
    while (!round_.verdict()) {
        std::size_t first = 0;
        for (std::size_t board = 1; board < round_.size(); ++board)
            if (due(board) < due(first)) first = board;
        round_.advance_to(std::min(due(first), end), work_limit - step_work_);
        if (work() > work_limit) return false;
        if (due(first) > end || round_.verdict()) break;
        if (!round_.apply(first, record_->boards[first][next_steps_[first]++].step)) refused_ = true;
        step_work_ += work_a_step;
    }
    return true;
}

bool RoundRerun::took_every_step() const {
    const auto count = [](const std::vector<RecordedStep>& steps) { return steps.size(); };
    return !refused_ && std::ranges::equal(next_steps_, record_->boards, {}, {}, count);
}

}  // namespace skewfall::game
