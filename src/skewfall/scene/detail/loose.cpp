#include <utility>

#include <skewfall/scene/detail/grid.hpp>
#include <skewfall/scene/detail/loose.hpp>

namespace skewfall::detail {

Box box_round(std::span<const Placement> placements, std::span<const Extent> extents) {
    Box box;
    for (std::size_t i = 0; i < placements.size(); ++i) {
        const glm::vec3& position = placements[i].position;
        const glm::vec3& size = extents[i].size;
        box.low = glm::min(box.low, position - size * glm::vec3{0.5f, 0.5f, 1});
        box.high = glm::max(box.high, position + size * glm::vec3{0.5f, 0.5f, 0});
    }
    return box;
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
