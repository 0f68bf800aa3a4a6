#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include <skewfall/scene/detail/loose.hpp>

namespace skewfall::detail {

/// Finds loose blocks by their boxes. It looks at every block for the first few searches after a change, and then
/// builds a tree, so a program that searches once a frame never pays for one. Any number of threads may search.
class LooseIndex {
public:
    /// Calls `visit(record)` for each block whose box passes `wanted`. A box round several must pass if one of them
    /// does.
    template <class Wanted, class Visit> void search(const LooseBlocks& blocks, Wanted wanted, Visit visit) const {
        if (const Tree* const tree = tree_of(blocks)) {
            tree->descend(tree->levels.size() - 1, 0, wanted, visit);
            return;
        }
        for (std::uint32_t record = 0; record < blocks.size(); ++record)
            if (wanted(blocks.bounds(record))) visit(record);
    }

private:
    static constexpr std::size_t branches = 4;

    struct Tree {
        /// The first has a box for each record. Each box of the next is round `branches` of those.
        std::vector<std::vector<Box>> levels;
        std::vector<std::uint32_t> records;

        void descend(std::size_t level, std::size_t first, auto& wanted, auto& visit) const {
            const std::vector<Box>& boxes = levels[level];
            for (std::size_t index = first; index < std::min(first + branches, boxes.size()); ++index) {
                if (!wanted(boxes[index])) continue;
                if (level == 0) visit(records[index]);
                else descend(level - 1, index * branches, wanted, visit);
            }
        }
    };

    /// Null if it is not yet worth building.
    const Tree* tree_of(const LooseBlocks& blocks) const;

    mutable std::mutex mutex_;
    mutable Tree tree_;
    mutable Revision revision_ = 0;
    mutable int searches_ = 0;  ///< Since the blocks last changed.
};

}  // namespace skewfall::detail
