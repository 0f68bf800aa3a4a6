#include <algorithm>

#include <game/storage/playhead.hpp>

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
    rerun_.skip_to(Milliseconds{0});
    marks_.push_back(rerun_);
}

void Playhead::seek(Milliseconds time) {
    const Milliseconds target = std::clamp(time, Milliseconds{0}, length_);
    const auto mark = static_cast<std::size_t>(target / stride_);
    while (marks_.size() <= mark) {
        Rerun next = marks_.back();
        next.skip_to(stride_ * std::ssize(marks_));
        marks_.push_back(std::move(next));
    }
    rerun_ = marks_[mark];
    rerun_.skip_to(target);
}

}  // namespace skewfall::game
