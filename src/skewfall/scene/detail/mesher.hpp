#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/geometry/cabinet.hpp>
#include <skewfall/scene/detail/grid.hpp>
#include <skewfall/scene/detail/styles.hpp>

namespace skewfall::detail {

/// Which sides are turned to the viewer: +1 for right or top, -1 for left or bottom, 0 for neither.
struct Facing {
    int x = 0;
    int y = 0;

    [[nodiscard]] static Facing of(const Cabinet& projection);
    bool operator==(const Facing&) const = default;
};

enum class Face : std::uint8_t { front, side_x, side_y };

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

inline constexpr std::size_t most_quads_in_chunk = std::size_t{3} * chunk_side * chunk_side;

/// Sets `mesh` to the faces of a chunk that are turned to the viewer and not covered by an opaque neighbour.
void mesh_chunk(const Grid& grid, std::uint32_t chunk, const Styles& styles, Facing facing, ChunkMesh& mesh);

}  // namespace skewfall::detail
