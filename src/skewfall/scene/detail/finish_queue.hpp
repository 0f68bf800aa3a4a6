#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <skewfall/core/time.hpp>
#include <skewfall/scene/detail/index_table.hpp>

namespace skewfall::detail {

/// When each block's animation will end, earliest first, so that passing time visits only those that do.
class FinishQueue {
public:
    struct Finish {
        Milliseconds time;
        std::uint32_t block;
    };

    /// Replaces the block's finish; with no time, it has none.
    void schedule(std::uint32_t block, std::optional<Milliseconds> time);

    [[nodiscard]] bool is_pending(std::uint32_t block) const {
        return block < places_.size() && places_[block] != no_index;
    }

    /// Removes and returns the earliest finish, if it is at or before `now`.
    std::optional<Finish> pop_due(Milliseconds now);

private:
    void remove(std::uint32_t place);
    /// Puts `finish` where it belongs, starting from the hole at `place`.
    void sift(std::uint32_t place, Finish finish);

    std::vector<Finish> heap_;
    std::vector<std::uint32_t> places_;  ///< In the heap, by block. The standard heaps cannot remove from the middle.
};

}  // namespace skewfall::detail
