#include <bit>

#include <skewfall/scene/detail/mesher.hpp>

namespace skewfall::detail {
namespace {

constexpr unsigned last_cell = chunk_side - 1;

/// The cells of a chunk whose `face` touches an opaque block.
CellMask covered_cells(const Grid& grid, std::uint32_t index, Face face, Facing facing) {
    const ChunkKey key = grid.key(index);
    if (face == Face::front) return grid.opaque_at({key.x, key.y, key.z + 1});

    const CellMask& own = grid.chunk(index).opaque;
    CellMask covered;
    if (face == Face::side_x) {
        const CellMask& next = grid.opaque_at({key.x + facing.x, key.y, key.z});
        for (unsigned y = 0; y < chunk_side; ++y)
            covered[y] = facing.x > 0 ? own[y] >> 1U | next[y] << last_cell : own[y] << 1U | next[y] >> last_cell;
    } else {
        const CellMask& next = grid.opaque_at({key.x, key.y + facing.y, key.z});
        for (unsigned y = 0; y < chunk_side; ++y) {
            const unsigned beside = y + static_cast<unsigned>(facing.y);
            covered[y] = beside < chunk_side ? own[beside] : next[beside % chunk_side];
        }
    }
    return covered;
}

/// Covers `wanted` with rectangles, greedily: as wide as can be, then as tall.
void add_quads(CellMask wanted, Face face, std::vector<Quad>& quads) {
    for (unsigned y = 0; y < chunk_side; ++y) {
        while (wanted[y] != 0) {
            const auto x = static_cast<unsigned>(std::countr_zero(wanted[y]));
            const auto width = face == Face::side_x ? 1U : static_cast<unsigned>(std::countr_one(wanted[y] >> x));
            const std::uint32_t run = ~0U >> (chunk_side - width) << x;
            const unsigned limit = face == Face::side_y ? y + 1 : chunk_side;
            unsigned end = y;
            while (end < limit && (wanted[end] & run) == run) wanted[end++] &= ~run;
            quads.push_back({static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y),
                             static_cast<std::uint8_t>(width), static_cast<std::uint8_t>(end - y), face});
        }
    }
}

void add_cells(const Chunk& chunk, const Styles& styles, Quad& quad, std::vector<std::uint32_t>& cells) {
    quad.first_cell = static_cast<std::uint16_t>(cells.size());
    for (unsigned y = quad.y + unsigned{quad.height}; y-- > quad.y;) {
        const auto row = std::span{chunk.styles}.subspan(chunk.rank(quad.x, y), quad.width);
        if (quad.face == Face::front) cells.insert(cells.end(), row.begin(), row.end());
        else
            for (const std::uint32_t style : row) cells.push_back(styles.sides(style));
    }
}

}  // namespace

Facing Facing::of(const Cabinet& projection) {
    const glm::ivec2 signs = glm::sign(recession(projection));
    return {signs.x, signs.y};
}

void mesh_chunk(const Grid& grid, std::uint32_t chunk, const Styles& styles, Facing facing, ChunkMesh& mesh) {
    const Chunk& source = grid.chunk(chunk);
    mesh.quads.clear();
    mesh.cells.clear();
    mesh.faces_hidden = 0;
    for (const Face face : {Face::side_x, Face::side_y, Face::front}) {
        if ((face == Face::side_x && facing.x == 0) || (face == Face::side_y && facing.y == 0)) continue;
        CellMask exposed = covered_cells(grid, chunk, face, facing);
        for (unsigned y = 0; y < chunk_side; ++y) exposed[y] = source.filled[y] & ~exposed[y];
        add_quads(exposed, face, mesh.quads);
        mesh.faces_hidden += source.styles.size();
    }
    for (Quad& quad : mesh.quads) add_cells(source, styles, quad, mesh.cells);
    mesh.faces_hidden -= mesh.cells.size();
}

}  // namespace skewfall::detail
