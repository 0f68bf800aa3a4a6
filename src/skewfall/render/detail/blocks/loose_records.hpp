#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <skewfall/geometry/detail/frustum.hpp>
#include <skewfall/render/detail/blocks/batch.hpp>
#include <skewfall/render/detail/gl/record_buffer.hpp>
#include <skewfall/scene/detail/loose.hpp>

namespace skewfall::detail {

/// Loose blocks on the GPU. They are uploaded, and skipped when out of sight, a page at a time.
class LooseRecords {
public:
    /// Keeps the records in the scene's order.
    void update(const LooseBlocks& blocks, DrawStats& stats);
    /// Replaces them all, with record `order[i]` of the scene as record i.
    void update(const LooseBlocks& blocks, std::span<const std::uint32_t> order, DrawStats& stats);

    /// Sets `batch` to the pages that may be seen, nearest first, so that the depth test spares the rest.
    void find_nearest_first(const Frustum& frustum, Batch& batch) const;
    /// Adds to `batch` the parts of `run` whose pages may be seen.
    void add_in_view(Run run, const Frustum& frustum, Batch& batch) const;
    /// Appends ranges that hold the styles of the records of `batch`, if no block has looks for its faces.
    void add_styles_to(const Batch& batch, std::vector<Run>& ranges) const;

    [[nodiscard]] std::size_t size() const { return count_; }
    /// Of any block.
    [[nodiscard]] float longest_edge() const;
    /// Whether any block may be turned, or a sprite.
    [[nodiscard]] bool has_turns() const { return has_turns_; }
    void bind() const;

private:
    struct Page {
        Box positions;
        Box reach;  ///< Of its blocks, from their positions.
        Run styles;

        [[nodiscard]] Box bounds() const { return {positions.low + reach.low, positions.high + reach.high}; }
    };

    void resize(const LooseBlocks& blocks);
    /// Both upload the records from `first`, which begins a page, to `end`.
    void upload(std::span<const Placement> placements, std::size_t first, std::size_t end, DrawStats& stats);
    void upload(std::span<const Extent> extents, std::span<const glm::vec4> turns, std::size_t first, std::size_t end,
                DrawStats& stats);
    void commit();

    RecordBuffer placements_{"loose placements"};
    BufferView placements_view_{placements_, GL_RGBA32UI};
    RecordBuffer extents_{"loose extents"};
    BufferView extents_view_{extents_, GL_RGBA32UI};
    RecordBuffer turns_{"loose turns"};
    BufferView turns_view_{turns_, GL_RGBA32F};

    std::size_t count_ = 0;
    bool has_turns_ = false;
    std::vector<Page> pages_;
    Revision placements_seen_ = 0;
    Revision extents_seen_ = 0;

    mutable std::vector<std::pair<double, std::uint32_t>> by_nearness_;
    std::vector<Placement> sorted_placements_;
    std::vector<Extent> sorted_extents_;
    std::vector<glm::vec4> sorted_turns_;
};

}  // namespace skewfall::detail
