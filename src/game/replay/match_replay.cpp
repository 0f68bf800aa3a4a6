#include <algorithm>

#include <game/replay/match_replay.hpp>

namespace skewfall::game {

bool RoundRerun::play_to(Milliseconds time, std::int64_t work_limit) {
    const Milliseconds end = std::min(time, record_->length);
    const auto due = [this](std::size_t board) {
        const std::vector<RecordedStep>& steps = record_->boards[board];
        return next_steps_[board] < steps.size() ? steps[next_steps_[board]].time : Milliseconds::max();
    };
    while (!round_.verdict()) {
        std::size_t first = 0;
        for (std::size_t board = 1; board < round_.size(); ++board)
            if (due(board) < due(first)) first = board;
        round_.advance_to(std::min(due(first), end), work_limit);
        if (round_.work() > work_limit) return false;
        if (due(first) > end || round_.verdict()) break;
        round_.apply(first, record_->boards[first][next_steps_[first]++].step);
    }
    return true;
}

}  // namespace skewfall::game
