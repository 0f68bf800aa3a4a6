#include <algorithm>

#include <game/replay/playhead.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds least_snapshot_interval{2000};

/// Each snapshot holds a board, and one more for each step of undo.
std::int64_t most_snapshots(const rules::Mode& mode) {
    constexpr std::int64_t most_cells = 1 << 26;
    const std::int64_t position =
        std::int64_t{mode.columns} * (mode.rows + mode.hidden_rows) + std::ssize(mode.figures);
    return std::clamp<std::int64_t>(most_cells / position / (mode.undo + 1), 1, 128);
}

}  // namespace

Playhead::Playhead(const Replay& replay)
    : length_{replay.outcome.time},
      interval_{std::max(least_snapshot_interval, length_ / most_snapshots(replay.mode))},
      rerun_{replay} {
    std::int64_t budget = Rerun::frame_work;
    rerun_.skip_toward(Milliseconds{0}, budget);
    snapshots_.push_back(rerun_);
}

bool Playhead::play_to(Milliseconds time) {
    std::int64_t budget = Rerun::frame_work;
    return rerun_.advance_toward(time, budget);
}

bool Playhead::seek(Milliseconds time) {
    const Milliseconds target = std::clamp(time, Milliseconds{0}, length_);
    const auto snapshot = static_cast<std::size_t>(target / interval_);
    const Rerun& nearest = snapshots_[std::min(snapshot, snapshots_.size() - 1)];
    if (!seeker_ || seeker_->game().time() > target || seeker_->game().time() < nearest.game().time()) {
        seeker_ = nearest;
        seek_start_ = nearest.game().time();
    }

    std::int64_t budget = Rerun::frame_work;
    while (snapshots_.size() <= snapshot && seeker_->skip_toward(interval_ * std::ssize(snapshots_), budget))
        snapshots_.push_back(*seeker_);
    if (snapshots_.size() <= snapshot || !seeker_->skip_toward(target, budget)) {
        const Seconds way = std::max(target - seek_start_, Milliseconds{1});
        seek_progress_ = static_cast<float>(Seconds{seeker_->game().time() - seek_start_} / way);
        return false;
    }
    rerun_ = std::move(*seeker_);
    seeker_.reset();
    return true;
}

}  // namespace skewfall::game
