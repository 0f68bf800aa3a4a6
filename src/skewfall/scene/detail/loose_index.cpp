#include <algorithm>
#include <utility>

#include <skewfall/core/detail/radix_sort.hpp>
#include <skewfall/scene/detail/loose_index.hpp>

namespace skewfall::detail {
namespace {

/// The 8 bits of `value`, three places apart.
std::uint64_t spread_bits(std::uint64_t value) {
    value = (value | value << 8U) & 0x00F00FU;
    value = (value | value << 4U) & 0x0C30C3U;
    return (value | value << 2U) & 0x249249U;
}

}  // namespace

const LooseIndex::Tree* LooseIndex::tree_of(const LooseBlocks& blocks) const {
    constexpr int searches_to_build = 8;
    if (blocks.size() < 64) return nullptr;
    const std::scoped_lock lock{mutex_};
    if (std::exchange(revision_, blocks.placement_changes().latest()) != blocks.placement_changes().latest())
        searches_ = 0;
    if (searches_ > searches_to_build) return &tree_;
    if (searches_++ < searches_to_build) return nullptr;

    // Blocks that are near in Morton order are near in space.
    const Box all = box_round(blocks.placements());
    const glm::dvec3 span = glm::dvec3{all.high} - glm::dvec3{all.low};
    const double scale = 255 / std::max({span.x, span.y, span.z, 1e-30});
    std::vector<std::uint64_t> order;
    std::vector<std::uint64_t> spare;
    order.reserve(blocks.size());
    for (const Placement& placement : blocks.placements()) {
        const glm::uvec3 cell{(glm::dvec3{placement.position} - glm::dvec3{all.low}) * scale};
        order.push_back((spread_bits(cell.x) | spread_bits(cell.y) << 1U | spread_bits(cell.z) << 2U) << 32U |
                        order.size());
    }
    radix_sort(order, spare);

    tree_.records.assign(order.begin(), order.end());
    tree_.levels.resize(1);
    tree_.levels.front().clear();
    for (const std::uint32_t record : tree_.records) tree_.levels.front().push_back(blocks.bounds(record));
    while (tree_.levels.back().size() > branches) {
        std::vector<Box> above((tree_.levels.back().size() + branches - 1) / branches);
        for (std::size_t index = 0; const Box& box : tree_.levels.back()) {
            Box& round = above[index++ / branches];
            round = round | box;
        }
        tree_.levels.push_back(std::move(above));
    }
    return &tree_;
}

}  // namespace skewfall::detail
