#include <algorithm>

#include <game/replay/playhead.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds least_snapshot_interval{2000};

std::int64_t most_snapshots(std::int64_t cells_each) {
    constexpr std::int64_t most_cells = 1 << 26;
    return std::clamp<std::int64_t>(most_cells / cells_each, 1, 128);
}

}  // namespace

template <class Run>
Playhead<Run>::Playhead(const typename Run::Recording& replay)
    : rerun_{replay},
      length_{rerun_.length()},
      interval_{std::max(least_snapshot_interval, length_ / most_snapshots(rerun_.size()))} {
    std::int64_t budget = Rerun::frame_work;
    rerun_.skip_toward(Milliseconds{0}, budget);
    snapshots_.push_back(rerun_);
}

template <class Run> bool Playhead<Run>::play_to(Milliseconds time) {
    std::int64_t budget = Rerun::frame_work;
    return rerun_.advance_toward(time, budget);
}

template <class Run> bool Playhead<Run>::seek(Milliseconds time) {
    const Milliseconds target = std::clamp(time, Milliseconds{0}, length_);
    const auto snapshot = static_cast<std::size_t>(target / interval_);
    const Run& nearest = snapshots_[std::min(snapshot, snapshots_.size() - 1)];
    if (!seeker_ || seeker_->time() > target || seeker_->time() < nearest.time()) {
        seeker_ = nearest;
        seek_start_ = nearest.time();
    }

    std::int64_t budget = Rerun::frame_work;
    while (snapshots_.size() <= snapshot && seeker_->skip_toward(interval_ * std::ssize(snapshots_), budget))
        snapshots_.push_back(*seeker_);
    if (snapshots_.size() <= snapshot || !seeker_->skip_toward(target, budget)) {
        const Seconds way = std::max(target - seek_start_, Milliseconds{1});
        seek_progress_ = static_cast<float>(Seconds{seeker_->time() - seek_start_} / way);
        return false;
    }
    rerun_ = std::move(*seeker_);
    seeker_.reset();
    return true;
}

template class Playhead<Rerun>;
template class Playhead<MatchRerun>;

}  // namespace skewfall::game
