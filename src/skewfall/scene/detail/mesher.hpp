#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <skewfall/scene/detail/block_store.hpp>
#include <skewfall/scene/detail/sight.hpp>

namespace skewfall::detail {

/// Quads are grouped by how they must be drawn, in this order.
enum class QuadGroup : std::uint8_t { opaque, cutout, changing_cutout, translucent };
inline constexpr std::size_t quad_groups = 4;

/// What a mesh is for.
struct MeshRules {
    Viewpoint viewpoint;
    Sides sides = Sides::filled;
    bool occlusion = false;  ///< Whether to count the blocks round each corner.
    /// For a shadow map. Translucent blocks with opaque texels count as cut-outs, which have their far faces too.
    bool for_shadows = false;

    bool operator==(const MeshRules&) const = default;
};

/// The same face of a rectangle of cells in one layer. Sides are never merged in depth: every slanted edge then runs
/// between the same two corners for both of its faces, so no crack can open along it.
struct Quad {
    std::uint8_t x, y;  ///< Its lowest cell in the chunk.
    std::uint8_t width, height;
    Face face;
    bool mixed = false;            ///< Its cells differ in style, so each pixel must look its own up.
    std::uint16_t first_cell = 0;  ///< In `ChunkMesh::cells`. An opaque quad for a shadow map has none.
};

struct ChunkMesh {
    /// A cell's word has its style in this many bits. Above them are two bits for each corner, from the frame's top
    /// left and row by row: how many blocks close it in.
    static constexpr unsigned style_bits = 24;

    /// Where a group's quads are. Those of one style lie before and after the `mixed` ones.
    struct Group {
        std::uint16_t first, first_mixed, end_mixed, end;
    };

    /// Opaque ones go from sides to fronts, cut-outs from near to far, and translucent ones strictly from far to near.
    std::vector<Quad> quads;
    std::array<Group, quad_groups> groups{};
    std::vector<std::uint32_t> cells;  ///< Those of each quad in turn, in the rows of its frames.
    std::size_t faces_hidden = 0;
    std::size_t animated_faces = 0;  ///< Of those that are opaque.
};

/// Sets `mesh` to the faces of a chunk that may be seen. `sight` must be prepared for it.
void mesh_chunk(const BlockStore& blocks, std::uint32_t chunk, const Sight& sight, const MeshRules& rules,
                ChunkMesh& mesh);

}  // namespace skewfall::detail
