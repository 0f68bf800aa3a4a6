#include <bit>
#include <utility>

#include <skewfall/scene/detail/mesher.hpp>

namespace skewfall::detail {
namespace {

constexpr unsigned last_cell = chunk_side - 1;

bool faces_along_x(Face face) { return face == Face::right || face == Face::left; }
bool faces_along_y(Face face) { return face == Face::top || face == Face::bottom; }

/// The cells of a chunk whose `face` touches an opaque block.
CellMask covered_cells(const Grid& grid, std::uint32_t index, Face face) {
    const ChunkKey key = grid.key(index);
    if (face == Face::front) return grid.opaque_at({key.x, key.y, key.z + 1});

    const CellMask& own = grid.chunk(index).opaque;
    const int step = face == Face::right || face == Face::top ? 1 : -1;
    CellMask covered;
    if (faces_along_x(face)) {
        const CellMask& next = grid.opaque_at({key.x + step, key.y, key.z});
        for (unsigned y = 0; y < chunk_side; ++y)
            covered[y] = step > 0 ? own[y] >> 1U | next[y] << last_cell : own[y] << 1U | next[y] >> last_cell;
    } else {
        const CellMask& next = grid.opaque_at({key.x, key.y + step, key.z});
        for (unsigned y = 0; y < chunk_side; ++y) {
            const unsigned beside = y + static_cast<unsigned>(step);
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
            const auto width = faces_along_x(face) ? 1U : static_cast<unsigned>(std::countr_one(wanted[y] >> x));
            const std::uint32_t run = ~0U >> (chunk_side - width) << x;
            const unsigned limit = faces_along_y(face) ? y + 1 : chunk_side;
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

VisibleSides VisibleSides::of(ChunkKey chunk, const Lens& lens, Sides sides) {
    const glm::dvec2 first_cell = glm::dvec2{chunk.x, chunk.y} * double{chunk_side};
    const glm::dvec2 greatest = lens.slope(first_cell + 0.5);
    const glm::dvec2 least = lens.slope(first_cell + (last_cell - 0.5));
    const bool drawn = sides != Sides::none;
    return {.right = drawn && greatest.x > 0,
            .top = drawn && greatest.y > 0,
            .left = drawn && least.x < 0,
            .bottom = drawn && least.y < 0,
            .covered_faces = sides != Sides::filled || chunk.z + 1 > lens.nearest_z()};
}

void mesh_chunk(const Grid& grid, std::uint32_t chunk, const Styles& styles, VisibleSides visible_sides,
                ChunkMesh& mesh) {
    const Chunk& source = grid.chunk(chunk);
    mesh.quads.clear();
    mesh.cells.clear();
    mesh.faces_hidden = 0;
    for (const auto& [face, turned_to_viewer] : {std::pair{Face::right, visible_sides.right},
                                                 {Face::left, visible_sides.left},
                                                 {Face::top, visible_sides.top},
                                                 {Face::bottom, visible_sides.bottom},
                                                 {Face::front, true}}) {
        if (!turned_to_viewer) continue;
        CellMask exposed = visible_sides.covered_faces ? CellMask{} : covered_cells(grid, chunk, face);
        for (unsigned y = 0; y < chunk_side; ++y) exposed[y] = source.filled[y] & ~exposed[y];
        add_quads(exposed, face, mesh.quads);
        mesh.faces_hidden += source.styles.size();
    }
    for (Quad& quad : mesh.quads) add_cells(source, styles, quad, mesh.cells);
    mesh.faces_hidden -= mesh.cells.size();
}

}  // namespace skewfall::detail
