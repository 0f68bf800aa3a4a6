#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include <game/rules/garbage.hpp>
#include <game/rules/queue.hpp>

namespace skewfall::rules {

/// What undo restores: the state between two pieces, without the clock and the keys.
struct Position {
    Board board;
    Queue queue;
    Garbage garbage;
    Tally tally;
    std::optional<FigureIndex> held;
    PieceSpecials held_specials;
};

/// The latest positions of a game, in a ring buffer that is allocated once.
class History {
public:
    /// With room to go `depth` pieces back, in positions the size of `sample`.
    History(int depth, const Position& sample) : ring_(depth > 0 ? static_cast<std::size_t>(depth) + 1 : 0, sample) {}

    /// A new latest position for the caller to fill in. It replaces the oldest in a full ring. Null if the depth is 0.
    [[nodiscard]] Position* push() {
        if (ring_.empty()) return nullptr;
        size_ = std::min(size_ + 1, ring_.size());
        return &ring_[++latest_ % ring_.size()];
    }

    /// `latest` and `pop` need a history that is not empty.
    [[nodiscard]] const Position& latest() const { return ring_[latest_ % ring_.size()]; }
    void pop() {
        --latest_;
        --size_;
    }

    [[nodiscard]] std::size_t size() const { return size_; }

private:
    std::vector<Position> ring_;
    std::size_t latest_ = 0;
    std::size_t size_ = 0;
};

}  // namespace skewfall::rules
