#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/render/detail/blocks/cull_state.hpp>
#include <skewfall/render/detail/gl/record_buffer.hpp>
#include <skewfall/scene/detail/block_store.hpp>
#include <skewfall/scene/detail/mesher.hpp>

namespace skewfall::detail {

/// The meshes of a scene's chunks on the GPU. A chunk is meshed when it is in sight and has changed, so neither time
/// nor memory is spent on the rest of a large world.
class GridMeshes {
public:
    /// The shape that grid.vert expects.
    [[nodiscard]] static Shape make_shape();

    /// Brings the meshes in sight up to date, and `batch` with them.
    void update(const BlockStore& blocks, const CullState& cull, const Shape& shape, DrawStats& stats);

    /// Layer by layer from the back, and within each toward the sides that show.
    [[nodiscard]] const Batch& batch() const { return batch_; }

    void bind() const;

private:
    /// A chunk's part of the buffer: its quads, then its cells. Sizes are in records of 16 bytes.
    struct Slot {
        Revision revision = 0;
        std::uint32_t first = 0;
        std::uint32_t room = 0;
        std::uint16_t quads = 0;
        std::uint16_t faces_drawn = 0;
        std::uint16_t faces_hidden = 0;
        VisibleSides visible_sides;
    };

    /// Returns false if the buffer is full; the slots then say how much room each needs.
    bool remesh_changed(const BlockStore& blocks, DrawStats& stats);
    void upload(ChunkKey key, const Slot& slot, DrawStats& stats);
    void forget_meshes();

    RecordBuffer buffer_{"chunk meshes", sizeof(std::uint32_t)};
    BufferView quads_view_{buffer_, GL_RGBA32I};
    BufferView cells_view_{buffer_, GL_R32UI};
    std::vector<Slot> slots_;  ///< By chunk index.
    std::uint32_t used_ = 0;

    CullState cull_;
    Revision seen_ = 0;
    std::vector<std::uint32_t> in_view_;
    Batch batch_;
    ChunkMesh mesh_;
    std::vector<std::uint32_t> staging_;
};

}  // namespace skewfall::detail
