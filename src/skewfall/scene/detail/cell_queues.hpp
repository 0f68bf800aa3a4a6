#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/scene/detail/grid.hpp>
#include <skewfall/scene/detail/index_table.hpp>

namespace skewfall::detail {

/// The blocks that would be in the grid but for another in their cell: a linked list for each such cell.
class CellQueues {
public:
    void add(glm::ivec3 cell, std::uint32_t block) {
        std::uint32_t queue = cells_.find({cell.x, cell.y, cell.z});
        if (queue == no_index) {
            queue = cells_.insert({cell.x, cell.y, cell.z});
            firsts_.resize(cells_.limit());
            firsts_[queue] = no_index;
        }
        if (block >= links_.size()) links_.resize(std::size_t{block} + 1);
        links_[block] = {queue, no_index, firsts_[queue]};
        if (firsts_[queue] != no_index) links_[firsts_[queue]].before = block;
        firsts_[queue] = block;
    }

    void remove(std::uint32_t block) {
        const auto [queue, before, after] = links_[block];
        (before == no_index ? firsts_[queue] : links_[before].after) = after;
        if (after != no_index) links_[after].before = before;
        if (firsts_[queue] == no_index) cells_.erase(queue);
    }

    /// One of those that wait for `cell`, or `no_index`.
    [[nodiscard]] std::uint32_t first(glm::ivec3 cell) const {
        const std::uint32_t queue = cells_.find({cell.x, cell.y, cell.z});
        return queue == no_index ? no_index : firsts_[queue];
    }

private:
    struct Link {
        std::uint32_t queue, before, after;
    };

    IndexTable<ChunkKey> cells_;  ///< Here the keys are single cells.
    std::vector<std::uint32_t> firsts_;
    std::vector<Link> links_;  ///< By block.
};

}  // namespace skewfall::detail
