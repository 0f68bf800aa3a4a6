#include <array>
#include <bit>
#include <limits>
#include <utility>

#include <skewfall/scene/detail/grid.hpp>
#include <skewfall/scene/detail/loose.hpp>

namespace skewfall::detail {

glm::vec3 largest_size(std::span<const Extent> extents) {
    glm::vec3 largest{0};
    for (const Extent& extent : extents) largest = glm::max(largest, extent.size);
    return largest;
}

Box box_round(std::span<const Placement> placements) {
    // A record is four floats wide, so each step here is one vector instruction. The fourth lane is ignored.
    using Lanes = std::array<float, 4>;
    constexpr float infinity = std::numeric_limits<float>::infinity();
    Lanes low{infinity, infinity, infinity, infinity};
    Lanes high{-infinity, -infinity, -infinity, -infinity};
    for (const Placement& placement : placements) {
        const auto at = std::bit_cast<Lanes>(placement);
        for (std::size_t lane = 0; lane < 4; ++lane) {
            low[lane] = at[lane] < low[lane] ? at[lane] : low[lane];
            high[lane] = at[lane] > high[lane] ? at[lane] : high[lane];
        }
    }
    return {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
}

std::uint32_t LooseBlocks::insert(std::uint32_t owner, Placement placement, Extent extent, bool moving) {
    const auto index = static_cast<std::uint32_t>(size());
    placements_.push_back(placement);
    extents_.push_back(extent);
    owners_.push_back(owner);
    moving_.push_back(moving ? Motion::moving : Motion::still);
    touch(index);
    return index;
}

std::uint32_t LooseBlocks::erase(std::uint32_t index) {
    const std::uint32_t moved_owner = owners_.back();
    const auto fill_hole = [index](auto& array) {
        array[index] = array.back();
        array.pop_back();
    };
    fill_hole(placements_);
    fill_hole(extents_);
    fill_hole(owners_);
    fill_hole(moving_);
    touch(index);
    touch(static_cast<std::uint32_t>(size()));
    return moved_owner;
}

void LooseBlocks::resize(std::uint32_t index, glm::vec3 size) {
    extents_[index].size = size;
    moving_[index] = Motion::moving;
    touch(index);
}

void LooseBlocks::restyle(std::uint32_t index, std::uint32_t front_style, std::uint32_t side_style) {
    placements_[index].front_style = front_style;
    extents_[index].side_style = side_style;
    touch(index);
}

void LooseBlocks::find_rested(std::vector<std::uint32_t>& owners) {
    owners.clear();
    // What moved before the last search was found moving then, so it is looked at once more.
    const Revision since = std::exchange(search_before_last_, std::exchange(last_search_, placement_changes_.latest()));
    placement_changes_.for_each_since(since, size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            if (std::exchange(moving_[i], Motion::still) == Motion::moving) continue;
            if (extents_[i].size == glm::vec3{1} && Grid::cell_at(placements_[i].position))
                owners.push_back(owners_[i]);
        }
    });
}

void LooseBlocks::touch(std::uint32_t index) {
    placement_changes_.touch_new(index);
    extent_changes_.touch_new(index);
}

}  // namespace skewfall::detail
