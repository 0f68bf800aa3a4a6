#pragma once

#include <vector>

#include <skewfall/profile/frame_record.hpp>

namespace skewfall {

/// The latest frames, oldest first. Copy a history to freeze it.
class FrameHistory {
public:
    /// Allocates all the memory that a profiler's frames will need. `capacity` is at least 1.
    explicit FrameHistory(std::size_t capacity);

    [[nodiscard]] std::size_t capacity() const { return frames_.size(); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// `index` must be less than `size`.
    [[nodiscard]] const FrameRecord& operator[](std::size_t index) const { return frames_[place_of(index)]; }
    [[nodiscard]] FrameRecord& operator[](std::size_t index) { return frames_[place_of(index)]; }
    [[nodiscard]] const FrameRecord& back() const { return (*this)[size_ - 1]; }

    /// Copies in a frame, in place of the oldest if it is full.
    void push(const FrameRecord& frame);

private:
    [[nodiscard]] std::size_t place_of(std::size_t index) const;

    std::vector<FrameRecord> frames_;
    std::size_t oldest_ = 0;
    std::size_t size_ = 0;
};

}  // namespace skewfall
