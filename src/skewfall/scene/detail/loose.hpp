#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>

#include <skewfall/geometry/box.hpp>
#include <skewfall/scene/block.hpp>
#include <skewfall/scene/detail/changes.hpp>

namespace skewfall::detail {

/// The space that a block takes. The fields are those of Block.
struct BlockForm {
    glm::vec3 position{0};
    glm::vec3 size{1};
    glm::vec3 rotation{0};
    BlockShape shape = BlockShape::cube;

    [[nodiscard]] bool is_plain_cube() const { return rotation == glm::vec3{0} && shape == BlockShape::cube; }
    [[nodiscard]] glm::dvec3 center() const { return glm::dvec3{position} - glm::dvec3{0, 0, size.z / 2.0}; }
    /// Its own axes, after the rotation.
    [[nodiscard]] glm::dmat3 axes() const;
    [[nodiscard]] Box bounds() const;

    bool operator==(const BlockForm&) const = default;
};

/// The part of a loose block's record that changes as it moves. The GPU reads the parts as they are here.
struct Placement {
    glm::vec3 position;
    std::uint32_t style;
};

struct Extent {
    static constexpr unsigned shape_shift = 30;

    glm::vec3 size;
    std::uint32_t faces_and_shape;  ///< `Styles::faces`, under the BlockShape.
};

/// The least box round some blocks' positions.
[[nodiscard]] Box box_round(std::span<const Placement> placements);

/// The space that unturned blocks of `size` can fill from anywhere in `positions`.
[[nodiscard]] inline Box space_filled(const Box& positions, glm::vec3 size) {
    return {positions.low - size * glm::vec3{0.5f, 0.5f, 1}, positions.high + size * glm::vec3{0.5f, 0.5f, 0}};
}

/// Blocks that are one record each, in packed arrays.
class LooseBlocks {
public:
    /// Returns the record's index.
    std::uint32_t insert(std::uint32_t owner, const BlockForm& form, std::uint32_t style, std::uint32_t faces);
    /// Fills the hole with the last record, and returns that one's owner.
    std::uint32_t erase(std::uint32_t index);

    /// Moves records. Nothing else may touch the blocks while it lives.
    class Mover {
    public:
        explicit Mover(LooseBlocks& blocks)
            : placements_{blocks.placements_.data()}, changes_{blocks.placement_changes_} {}

        void move(std::uint32_t index, glm::vec3 position) {
            if (placements_[index].position == position) return;
            placements_[index].position = position;
            if (const std::size_t page = index / Changes::page_size; std::exchange(page_, page) != page)
                changes_.touch(index);
        }

    private:
        Placement* placements_;
        Changes& changes_;
        std::size_t page_ = SIZE_MAX;  ///< The last one touched.
    };

    void reform(std::uint32_t index, const BlockForm& form);
    void restyle(std::uint32_t index, std::uint32_t style, std::uint32_t faces);

    [[nodiscard]] std::size_t size() const { return owners_.size(); }
    [[nodiscard]] BlockForm form(std::size_t index) const {
        return {placements_[index].position, extents_[index].size, turns_.empty() ? glm::vec3{0} : rotations_[index],
                static_cast<BlockShape>(extents_[index].faces_and_shape >> Extent::shape_shift)};
    }
    [[nodiscard]] Box bounds(std::size_t index) const {
        const glm::vec3 at = placements_[index].position;
        return turns_.empty() ? space_filled({at, at}, extents_[index].size) : form(index).bounds();
    }

    [[nodiscard]] std::span<const Placement> placements() const { return placements_; }
    [[nodiscard]] std::span<const Extent> extents() const { return extents_; }
    /// Each rotation as a quaternion. Empty while all have been unturned cubes.
    [[nodiscard]] std::span<const glm::vec4> turns() const { return turns_; }
    [[nodiscard]] std::span<const std::uint32_t> owners() const { return owners_; }

    [[nodiscard]] const Changes& placement_changes() const { return placement_changes_; }
    /// Of extents and turns. Every such change also counts as one to the placement.
    [[nodiscard]] const Changes& extent_changes() const { return extent_changes_; }

private:
    void touch(std::uint32_t index);

    std::vector<Placement> placements_;
    std::vector<Extent> extents_;
    std::vector<glm::vec4> turns_;
    std::vector<glm::vec3> rotations_;   ///< As long as `turns_`.
    std::vector<std::uint32_t> owners_;  ///< Entity indices.
    Changes placement_changes_;
    Changes extent_changes_;
};

}  // namespace skewfall::detail
