#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec3.hpp>

#include <skewfall/geometry/box.hpp>
#include <skewfall/scene/detail/changes.hpp>

namespace skewfall::detail {

/// The half of a loose block's record that changes as it moves. The GPU reads both halves as they are here.
struct Placement {
    glm::vec3 position;
    std::uint32_t front_style;
};

struct Extent {
    glm::vec3 size;
    std::uint32_t side_style;
};

/// The least box round some blocks' positions.
[[nodiscard]] Box box_round(std::span<const Placement> placements);
/// Along each axis.
[[nodiscard]] glm::vec3 largest_size(std::span<const Extent> extents);

/// The space that blocks of `size` can fill from anywhere in `positions`.
[[nodiscard]] inline Box space_filled(const Box& positions, glm::vec3 size) {
    return {positions.low - size * glm::vec3{0.5f, 0.5f, 1}, positions.high + size * glm::vec3{0.5f, 0.5f, 0}};
}

/// Blocks that are one record each, in packed arrays.
class LooseBlocks {
public:
    /// Returns the record's index.
    std::uint32_t insert(std::uint32_t owner, Placement placement, Extent extent, bool moving);
    /// Fills the hole with the last record, and returns that one's owner.
    std::uint32_t erase(std::uint32_t index);

    void move(std::uint32_t index, glm::vec3 position) {
        if (placements_[index].position == position) return;
        placements_[index].position = position;
        placement_changes_.touch(index);
        moving_[index] = Motion::moving;
    }

    void resize(std::uint32_t index, glm::vec3 size);
    void restyle(std::uint32_t index, std::uint32_t front_style, std::uint32_t side_style);

    /// Sets `owners` to those of the records that have come to rest at whole coordinates and unit size: that have not
    /// moved since the last call. It visits only the pages that have changed lately.
    void find_rested(std::vector<std::uint32_t>& owners);

    [[nodiscard]] std::size_t size() const { return owners_.size(); }
    [[nodiscard]] std::span<const Placement> placements() const { return placements_; }
    [[nodiscard]] std::span<const Extent> extents() const { return extents_; }
    [[nodiscard]] std::span<const std::uint32_t> owners() const { return owners_; }
    [[nodiscard]] const Changes& placement_changes() const { return placement_changes_; }
    /// Every change to an extent also counts as one to its placement.
    [[nodiscard]] const Changes& extent_changes() const { return extent_changes_; }

private:
    enum class Motion : std::uint8_t { still, moving };

    void touch(std::uint32_t index);

    std::vector<Placement> placements_;
    std::vector<Extent> extents_;
    std::vector<std::uint32_t> owners_;  ///< Entity indices.
    std::vector<Motion> moving_;
    Changes placement_changes_;
    Changes extent_changes_;
    Revision last_search_ = 0;
    Revision search_before_last_ = 0;
};

}  // namespace skewfall::detail
