#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/detail/scope_recorder.hpp>
#include <skewfall/profile/frame_history.hpp>

namespace skewfall {

FrameHistory::FrameHistory(std::size_t capacity) : frames_(capacity) {
    detail::expect(capacity > 0, "FrameHistory: expected room for at least one frame");
    constexpr std::size_t pass_names = 16;
    for (FrameRecord& frame : frames_) {
        frame.scopes.reserve(detail::ScopeRecorder::capacity);
        frame.passes.reserve(pass_names);
    }
}

void FrameHistory::push(const FrameRecord& frame) {
    if (size_ < capacity()) ++size_;
    else oldest_ = (oldest_ + 1) % capacity();
    (*this)[size_ - 1] = frame;
}

std::size_t FrameHistory::place_of(std::size_t index) const {
    detail::expect(index < size_, "FrameHistory: expected the index of a frame that it holds");
    return (oldest_ + index) % capacity();
}

}  // namespace skewfall
