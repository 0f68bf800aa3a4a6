#include <algorithm>

#include <game/replay/playhead.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds least_mark_stride{2000};

/// Each mark holds a board, and one more for every piece that can be taken back.
std::int64_t most_marks(const rules::Mode& mode) {
    constexpr std::int64_t most_cells = 1 << 26;
    const std::int64_t position =
        std::int64_t{mode.columns} * (mode.rows + mode.hidden_rows) + std::ssize(mode.figures);
    return std::clamp<std::int64_t>(most_cells / position / (mode.undo + 1), 1, 128);
}

}  // namespace

Playhead::Playhead(const Replay& replay)
    : length_{replay.outcome.time},
      stride_{std::max(least_mark_stride, length_ / most_marks(replay.mode))},
      rerun_{replay} {
    std::int64_t budget = Rerun::frame_work;
    rerun_.skip_toward(Milliseconds{0}, budget);
    marks_.push_back(rerun_);
}

bool Playhead::play_to(Milliseconds time) {
    std::int64_t budget = Rerun::frame_work;
    return rerun_.advance_toward(time, budget);
}

bool Playhead::seek(Milliseconds time) {
    const Milliseconds target = std::clamp(time, Milliseconds{0}, length_);
    const auto mark = static_cast<std::size_t>(target / stride_);
    const Rerun& nearest = marks_[std::min(mark, marks_.size() - 1)];
    if (!seeker_ || seeker_->game().time() > target || seeker_->game().time() < nearest.game().time()) {
        seeker_ = nearest;
        seek_start_ = nearest.game().time();
    }

    std::int64_t budget = Rerun::frame_work;
    while (marks_.size() <= mark && seeker_->skip_toward(stride_ * std::ssize(marks_), budget))
        marks_.push_back(*seeker_);
    if (marks_.size() <= mark || !seeker_->skip_toward(target, budget)) {
        const Seconds way = std::max(target - seek_start_, Milliseconds{1});
        seek_progress_ = static_cast<float>(Seconds{seeker_->game().time() - seek_start_} / way);
        return false;
    }
    rerun_ = std::move(*seeker_);
    seeker_.reset();
    return true;
}

}  // namespace skewfall::game
