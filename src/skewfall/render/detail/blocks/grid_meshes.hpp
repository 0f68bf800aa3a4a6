#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <skewfall/render/detail/blocks/batch.hpp>
#include <skewfall/render/detail/gl/record_buffer.hpp>
#include <skewfall/scene/detail/mesher.hpp>

namespace skewfall::detail {

/// The meshes of a scene's chunks on the GPU, for one viewer: the camera or the sun. A chunk is meshed when it is in
/// sight and has changed, so neither time nor memory is spent on the rest of a large world.
class GridMeshes {
public:
    /// Of the chunks in sight.
    struct Summary {
        Box bounds;
        std::size_t faces_drawn = 0;
        std::size_t faces_hidden = 0;
        std::size_t animated_faces = 0;  ///< Opaque ones.
        std::size_t quads = 0;
    };

    /// Brings the meshes in sight up to date, and all that follows with them.
    void update(const BlockStore& blocks, const Frustum& frustum, const MeshRules& rules, DrawStats& stats);

    /// Translucent quads come from back to front, and the others from front to back.
    [[nodiscard]] const Batch& batch(QuadGroup group) const { return batches_[static_cast<std::size_t>(group)]; }
    /// The same in two parts: the quads of one style, and the mixed ones. A chunk's translucent quads stay together.
    [[nodiscard]] const Batch& part(QuadGroup group, bool mixed) const {
        return parts_[static_cast<std::size_t>(group)][mixed ? 1 : 0];
    }
    /// The opaque quads from back to front, which needs no depth test if the projection is shallow.
    [[nodiscard]] const Batch& opaque_from_back() const { return opaque_from_back_; }
    [[nodiscard]] const Summary& summary() const { return summary_; }
    /// Appends ranges that hold the styles of the cells in sight.
    void add_styles_to(std::vector<Run>& ranges) const;
    /// Calls `visit(record, box)` for each translucent quad in sight. Its box is flat.
    template <class Visit> void for_each_translucent(Visit visit) const {
        for (const std::uint32_t chunk : in_view_) {
            const Slot& slot = slots_[chunk];
            for (std::uint32_t record = slot.run(QuadGroup::translucent).first; const Box& box : slot.translucent)
                visit(record++, box);
        }
    }
    /// Changes whenever those calls would.
    [[nodiscard]] std::uint64_t translucent_hash() const { return translucent_hash_; }
    /// Every record is below this.
    [[nodiscard]] std::size_t record_limit() const { return used_; }

    void bind() const;

private:
    /// A chunk's part of the buffer: its quads, then its cells. Sizes are in records of 16 bytes.
    struct Slot {
        std::uint64_t source = 0;  ///< A hash of all that the mesh was made from.
        std::uint32_t first = 0;
        std::uint32_t room = 0;
        std::array<ChunkMesh::Group, quad_groups> groups{};
        std::vector<Run> styles;  ///< They hold those of its cells.
        Summary summary;
        std::vector<Box> translucent;

        [[nodiscard]] Run run(QuadGroup group) const {
            const ChunkMesh::Group& own = groups[static_cast<std::size_t>(group)];
            return {first + own.first, first + own.end};
        }
    };

    /// Returns false if the buffer is full; the slots then say how much room each needs.
    bool remesh_changed(const BlockStore& blocks, DrawStats& stats);
    /// Makes the records of `mesh_`, and notes in `slot` what they hold.
    void stage(ChunkKey key, UpAxis up, Slot& slot);
    void fill_batches(const Grid& grid);

    RecordBuffer buffer_{"chunk meshes", sizeof(std::uint32_t)};
    BufferView quads_view_{buffer_, GL_RGBA32I};
    BufferView cells_view_{buffer_, GL_R32UI};
    std::vector<Slot> slots_;  ///< By chunk index.
    std::uint32_t used_ = 0;

    Frustum frustum_;
    MeshRules rules_;
    Revision seen_ = 0;
    Sight sight_;
    std::vector<std::uint32_t> in_view_;
    std::array<Batch, quad_groups> batches_;
    std::array<std::array<Batch, 2>, quad_groups> parts_;
    Batch opaque_from_back_;
    Summary summary_;
    std::uint64_t translucent_hash_ = 0;

    ChunkMesh mesh_;
    std::vector<std::uint32_t> staging_;
};

}  // namespace skewfall::detail
