#include <algorithm>

#include <game/storage/playhead.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds least_mark_stride{2000};
constexpr int most_marks = 128;

}  // namespace

Playhead::Playhead(const Replay& replay)
    : length_{replay.outcome.time}, stride_{std::max(least_mark_stride, length_ / most_marks)}, rerun_{replay} {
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
