#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/geometry/faces.hpp>
#include <skewfall/scene/detail/grid.hpp>
#include <skewfall/scene/detail/styles.hpp>

namespace skewfall::detail {

/// Which of a chunk's faces may be seen.
struct VisibleSides {
    bool right = false;
    bool top = false;
    bool left = false;
    bool bottom = false;
    bool covered_faces = false;  ///< Even those that touch an opaque neighbour, since that is not drawn whole.

    [[nodiscard]] static VisibleSides of(ChunkKey chunk, const Lens& lens, Sides sides);
    bool operator==(const VisibleSides&) const = default;
};

/// The same face of a rectangle of cells in one layer. Sides are never merged in depth: every slanted edge then runs
/// between the same two corners for both of its faces, so no crack can open along it.
struct Quad {
    std::uint8_t x, y;  ///< Its lowest cell in the chunk.
    std::uint8_t width, height;
    Face face;
    std::uint16_t first_cell;  ///< In `ChunkMesh::cells`, where its rows follow one another from the top.
};

struct ChunkMesh {
    std::vector<Quad> quads;           ///< Sides, then fronts: back to front, if the projection is shallow.
    std::vector<std::uint32_t> cells;  ///< A style for each cell of each quad.
    std::size_t faces_hidden = 0;
};

/// For each of five faces, a chequerboard.
inline constexpr std::size_t most_quads_in_chunk = std::size_t{5} * chunk_side * chunk_side / 2;

/// Sets `mesh` to the faces of a chunk that may be seen.
void mesh_chunk(const Grid& grid, std::uint32_t chunk, const Styles& styles, VisibleSides visible_sides,
                ChunkMesh& mesh);

}  // namespace skewfall::detail
