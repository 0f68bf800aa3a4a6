#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <skewfall/render/detail/blocks/cull_state.hpp>
#include <skewfall/render/detail/gl/record_buffer.hpp>
#include <skewfall/scene/detail/loose.hpp>

namespace skewfall::detail {

/// Loose blocks on the GPU. They are uploaded, and skipped when out of sight, a page at a time.
class LooseRecords {
public:
    /// The shape that loose.vert expects.
    [[nodiscard]] static Shape make_shape();

    /// Keeps the records in the scene's order, and draws nearer pages first, so that the depth test spares the rest.
    void update_solid(const LooseBlocks& blocks, const CullState& cull, const Shape& shape, DrawStats& stats);
    /// Keeps the records sorted back to front: by the height of their fronts, then toward the sides that show.
    void update_translucent(const LooseBlocks& blocks, const CullState& cull, const Shape& shape, DrawStats& stats);

    [[nodiscard]] const Batch& batch() const { return batch_; }

    void bind() const;

private:
    struct Page {
        Box positions;
        glm::vec3 largest_size;

        [[nodiscard]] Box bounds() const { return space_filled(positions, largest_size); }
    };

    struct SortKey {
        float z, toward_viewer;
        std::uint32_t record;

        auto operator<=>(const SortKey&) const = default;
    };

    void resize(std::size_t count);
    /// Both upload the records from `first`, which begins a page, to `end`.
    void upload(std::span<const Placement> placements, std::size_t first, std::size_t end, DrawStats& stats);
    void upload(std::span<const Extent> extents, std::size_t first, std::size_t end, DrawStats& stats);
    void find_pages_in_view(const CullState& cull);
    void fill_batch(const Shape& shape);

    RecordBuffer placements_{"loose placements"};
    BufferView placements_view_{placements_, GL_RGBA32UI};
    RecordBuffer extents_{"loose extents"};
    BufferView extents_view_{extents_, GL_RGBA32UI};
    std::size_t count_ = 0;
    std::vector<Page> pages_;
    Revision placements_seen_ = 0;
    Revision extents_seen_ = 0;

    CullState cull_;
    std::vector<std::uint32_t> pages_in_view_;
    Batch batch_;
    std::vector<SortKey> order_;
    std::vector<Placement> sorted_placements_;
    std::vector<Extent> sorted_extents_;
};

}  // namespace skewfall::detail
