#include <algorithm>
#include <bit>
#include <functional>
#include <span>
#include <utility>

#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/scene/detail/mesher.hpp>

namespace skewfall::detail {
namespace {

constexpr unsigned last_cell = chunk_side - 1;

/// For each cell of a chunk, the bit of the cell that its `face` touches. `next` is of the chunk on that side.
CellMask across(const CellMask& own, const CellMask& next, Face face) {
    if (axis_of(face) == 2) return next;
    CellMask touched;
    for (unsigned y = 0; y < chunk_side; ++y) {
        if (face == Face::right) touched[y] = own[y] >> 1U | next[y] << last_cell;
        else if (face == Face::left) touched[y] = own[y] << 1U | next[y] >> last_cell;
        else if (face == Face::top) touched[y] = y < last_cell ? own[y + 1] : next[0];
        else touched[y] = y > 0 ? own[y - 1] : next[last_cell];
    }
    return touched;
}

void for_each_cell(const CellMask& mask, auto visit) {
    for (unsigned y = 0; y < chunk_side; ++y)
        for (std::uint32_t left = mask[y]; left != 0; left &= left - 1)
            visit(static_cast<unsigned>(std::countr_zero(left)), y);
}

/// Clears a rectangle of `wanted` that starts at the first cell of row `y`: as wide as can be, and then as tall.
Quad take_rectangle(CellMask& wanted, unsigned y, Face face) {
    const auto x = static_cast<unsigned>(std::countr_zero(wanted[y]));
    const auto width = axis_of(face) == 0 ? 1U : static_cast<unsigned>(std::countr_one(wanted[y] >> x));
    const std::uint32_t run = ~0U >> (chunk_side - width) << x;
    const unsigned limit = axis_of(face) == 1 ? y + 1 : chunk_side;
    unsigned end = y;
    while (end < limit && (wanted[end] & run) == run) wanted[end++] &= ~run;
    return {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), static_cast<std::uint8_t>(width),
            static_cast<std::uint8_t>(end - y), face};
}

/// Visits 0 to 31, those farthest from `eye` on each side first.
void toward_eye(int eye, auto visit) {
    for (int at = 0; at < std::min(eye, chunk_side); ++at) visit(static_cast<unsigned>(at));
    for (int at = last_cell; at >= std::max(eye, 0); --at) visit(static_cast<unsigned>(at));
}

/// The opaque cells of a chunk, and of a border one cell wide round it.
class Surroundings {
public:
    void gather(const Grid& grid, ChunkKey key) {
        rows_ = {};
        for (int z = -1; z <= 1; ++z)
            for (int y = -1; y <= 1; ++y)
                for (int x = -1; x <= 1; ++x) add(grid.chunk_at(key + glm::ivec3{x, y, z}).opaque, {x, y, z});
    }

    /// Two bits for each corner of a face of `cell`, as ChunkMesh has them.
    [[nodiscard]] std::uint32_t corners(glm::ivec3 cell, const FaceAxes& axes) const {
        const glm::ivec3 before = cell + axes.normal;
        const auto corner = [&](glm::ivec3 across, glm::ivec3 along) {
            const std::uint32_t edges = at(before + across) + at(before + along);
            return edges == 2 ? 3 : edges + at(before + across + along);
        };
        return corner(-axes.right, -axes.down) | corner(axes.right, -axes.down) << 2U |
               corner(-axes.right, axes.down) << 4U | corner(axes.right, axes.down) << 6U;
    }

private:
    /// Adds what is in the border, of the chunk that is `step` away.
    void add(const CellMask& opaque, glm::ivec3 step) {
        for (int row = step.y < 0 ? last_cell : 0; row < (step.y > 0 ? 1 : chunk_side); ++row) {
            const std::uint64_t bits = opaque[row];
            rows_[step.z + 1][step.y * chunk_side + row + 1] |= step.x < 0    ? bits >> last_cell
                                                                : step.x == 0 ? bits << 1U
                                                                              : (bits & 1U) << 33U;
        }
    }

    [[nodiscard]] std::uint32_t at(glm::ivec3 cell) const { return rows_[cell.z + 1][cell.y + 1] >> (cell.x + 1) & 1U; }

    std::array<std::array<std::uint64_t, chunk_side + 2>, 3> rows_;
};

class Mesher {
public:
    Mesher(const BlockStore& blocks, std::uint32_t chunk, const Sight& sight, const MeshRules& rules, ChunkMesh& mesh)
        : grid_{blocks.grid()},
          styles_{blocks.styles()},
          chunk_{grid_.chunk(chunk)},
          key_{grid_.key(chunk)},
          sight_{sight},
          rules_{rules},
          eye_{rules.viewpoint.cell - key_.first_cell()},
          mesh_{mesh} {}

    void run() {
        sort_cells();
        std::array<CellMask, 6> exposed{};
        for (const Face face : all_faces) exposed[static_cast<std::size_t>(face)] = exposed_cells(face);

        for (std::size_t group = 0; group < quad_groups; ++group) {
            const std::uint16_t first = quad_count();
            mesh_.groups[group] = groups_[group] == CellMask{} ? ChunkMesh::Group{first, first, first, first}
                                                               : add_group(static_cast<QuadGroup>(group), exposed);
        }
        if (rules_.occlusion && !mesh_.quads.empty()) surroundings_.gather(grid_, key_);
        for (Quad& quad : std::span{mesh_.quads}.subspan(rules_.for_shadows ? mesh_.groups.front().end : 0))
            add_cells(quad);
        mesh_.faces_hidden -= std::min(mesh_.faces_hidden, mesh_.cells.size());
    }

private:
    [[nodiscard]] CellMask& cells_of(QuadGroup group) { return groups_[static_cast<std::size_t>(group)]; }
    [[nodiscard]] std::uint32_t style_at(unsigned x, unsigned y) const { return chunk_.styles[chunk_.rank(x, y)]; }

    void sort_cells() {
        CellMask others;
        for (unsigned y = 0; y < chunk_side; ++y) others[y] = chunk_.filled[y] & ~chunk_.opaque[y];
        cells_of(QuadGroup::opaque) = chunk_.opaque;
        for_each_cell(others, [this](unsigned x, unsigned y) {
            const Styles::Traits& traits = styles_.traits(style_at(x, y));
            const Coverage coverage = traits.coverage;
            if (coverage.opacity == Opacity::translucent) translucent_[y] |= 1U << x;
            const QuadGroup holed = traits.holes_move ? QuadGroup::changing_cutout : QuadGroup::cutout;
            if (!rules_.for_shadows)
                cells_of(coverage.opacity == Opacity::cutout ? holed : QuadGroup::translucent)[y] |= 1U << x;
            else if (coverage.any_opaque) cells_of(holed)[y] |= 1U << x;
        });
    }

    [[nodiscard]] bool is_turned_to_eye(Face face, int cell) const {
        const int axis = axis_of(face);
        return normal_of(face)[axis] > 0 ? eye_[axis] > cell : eye_[axis] < cell;
    }

    [[nodiscard]] CellMask exposed_cells(Face face) {
        const int axis = axis_of(face);
        if (rules_.viewpoint.edge_on[axis] || (axis != 2 && rules_.sides == Sides::none)) return {};
        const ChunkKey next = key_ + normal_of(face);
        const int side = rules_.viewpoint.step_to_eye(key_)[axis] * normal_of(face)[axis];
        CellMask exposed{};
        if (side >= 0) {
            mesh_.faces_hidden += chunk_.styles.size();
            // In the eye's own row or column of chunks, the chunk beside is not one that the flood has come from.
            static constexpr CellMask none{};
            exposed = across(sight_.reached(key_), side > 0 ? sight_.reached(next) : none, face);
            if (rules_.sides != Sides::filled) exposed.fill(~0U);
        } else if (rules_.for_shadows && chunk_.filled != chunk_.opaque) {
            const CellMask covered = across(chunk_.opaque, grid_.chunk_at(next).opaque, face);
            for (unsigned y = 0; y < chunk_side; ++y) exposed[y] = sight_.reached(key_)[y] & ~covered[y];
        }
        for (unsigned y = 0; y < chunk_side; ++y) exposed[y] &= chunk_.filled[y];
        const bool hidden_by_cut = axis == 2 && next.z > rules_.viewpoint.last_whole_layer;
        if (translucent_ != CellMask{} && rules_.sides == Sides::filled && !hidden_by_cut)
            drop_inner_faces(face, exposed);
        return exposed;
    }

    void drop_inner_faces(Face face, CellMask& exposed) const {
        const glm::ivec3 normal = normal_of(face);
        const Chunk& next = grid_.chunk_at(key_ + normal);
        CellMask touching = across(chunk_.filled, next.filled, face);
        for (unsigned y = 0; y < chunk_side; ++y) touching[y] &= exposed[y] & translucent_[y];
        for_each_cell(touching, [&](unsigned x, unsigned y) {
            const glm::uvec2 beside = glm::uvec2{x, y} + glm::uvec2{normal};
            const Chunk& holder = normal.z != 0 || std::max(beside.x, beside.y) > last_cell ? next : chunk_;
            if (styles_.are_one_body(style_at(x, y),
                                     holder.styles[holder.rank(beside.x % chunk_side, beside.y % chunk_side)]))
                exposed[y] &= ~(1U << x);
        });
    }

    [[nodiscard]] std::uint16_t quad_count() const { return static_cast<std::uint16_t>(mesh_.quads.size()); }

    ChunkMesh::Group add_group(QuadGroup group, std::array<CellMask, 6> exposed) {
        for (CellMask& mask : exposed)
            for (unsigned y = 0; y < chunk_side; ++y) mask[y] &= cells_of(group)[y];
        const std::uint16_t first = quad_count();
        const bool is_opaque = group == QuadGroup::opaque;
        minds_styles_ = !rules_.for_shadows || !is_opaque;
        if (group == QuadGroup::translucent) {
            add_ordered_sides(exposed);
            add_faces(exposed, {Face::front, Face::back});
            const bool mixed = std::any_of(mesh_.quads.begin() + first, mesh_.quads.end(), std::mem_fn(&Quad::mixed));
            return {first, first, mixed ? quad_count() : first, quad_count()};
        }
        const auto add_sides = [&] {
            const std::uint16_t before = quad_count();
            add_faces(exposed, {Face::right, Face::left, Face::top, Face::bottom});
            if (is_opaque) return;
            std::ranges::sort(mesh_.quads.begin() + before, mesh_.quads.end(), {}, [this](const Quad& quad) {
                return std::abs(2 * (eye_.x - quad.x) - quad.width) + std::abs(2 * (eye_.y - quad.y) - quad.height);
            });
        };
        if (is_opaque) add_sides();
        else add_faces(exposed, {Face::front, Face::back});
        const std::uint16_t first_mixed = gather(first, false);
        const std::uint16_t middle = quad_count();
        if (is_opaque) add_faces(exposed, {Face::front, Face::back});
        else add_sides();
        return {first, first_mixed, gather(middle, true), quad_count()};
    }

    /// Of the quads from `first` on, moves forward those that are `mixed`, or that are not, and returns their end.
    std::uint16_t gather(std::uint16_t first, bool mixed) {
        for (std::size_t index = first; index < mesh_.quads.size(); ++index)
            if (mesh_.quads[index].mixed == mixed) std::swap(mesh_.quads[first++], mesh_.quads[index]);
        return first;
    }

    void add_faces(std::array<CellMask, 6>& exposed, std::initializer_list<Face> faces) {
        for (const Face face : faces)
            for (unsigned y = 0; y < chunk_side; ++y) add_row(exposed[static_cast<std::size_t>(face)], y, face);
    }

    /// From far to near. A line of sight enters a row before it meets the faces between the row's cells.
    void add_ordered_sides(std::array<CellMask, 6>& exposed) {
        const auto of = [&exposed](Face face) -> CellMask& { return exposed[static_cast<std::size_t>(face)]; };
        toward_eye(eye_.y, [&](unsigned y) {
            if ((of(Face::right)[y] | of(Face::left)[y]) != 0)
                toward_eye(eye_.x, [&](unsigned x) {
                    for (const Face face : {Face::right, Face::left})
                        if ((of(face)[y] >> x & 1U) != 0 && is_turned_to_eye(face, static_cast<int>(x)))
                            mesh_.quads.push_back(
                                {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 1, 1, face});
                });
            for (const Face face : {Face::top, Face::bottom})
                if (is_turned_to_eye(face, static_cast<int>(y))) add_row(of(face), y, face);
        });
    }

    void add_row(CellMask& wanted, unsigned y, Face face) {
        while (wanted[y] != 0) add_quad(take_rectangle(wanted, y, face));
    }

    /// Adds `quad`, or else a few large parts of it that each have one style.
    void add_quad(Quad quad) {
        const std::size_t area = std::size_t{quad.width} * quad.height;
        const std::size_t most_parts = std::clamp<std::size_t>(area / 3, 1, 2 + area / 24);
        const std::size_t parts = area == 1 || !minds_styles_ ? 1 : fewest_parts(quad, most_parts);
        quad.mixed = parts > 1;
        if (parts == 1 || parts > most_parts || !add_parts(quad, most_parts)) mesh_.quads.push_back(quad);
    }

    /// A quick count that `quad` cannot be split into fewer than, and 1 only if it has one style. It stops past `most`.
    [[nodiscard]] std::size_t fewest_parts(const Quad& quad, std::size_t most) const {
        std::uint32_t above = styles_.of_face(style_at(quad.x, quad.y), quad.face);
        std::size_t first_column_runs = 1;
        std::size_t parts = 1;
        for (unsigned y = quad.y; y < quad.y + quad.height && parts <= most; ++y) {
            const std::span row = std::span{chunk_.styles}.subspan(chunk_.rank(quad.x, y), quad.width);
            std::uint32_t style = styles_.of_face(row.front(), quad.face);
            if (std::exchange(above, style) != style) ++first_column_runs;
            std::size_t runs = 1;
            for (std::size_t x = 1; x < row.size() && runs <= most; ++x)
                if (const std::uint32_t next = styles_.of_face(row[x], quad.face); std::exchange(style, next) != next)
                    ++runs;
            parts = std::max({parts, runs, first_column_runs});
        }
        return parts;
    }

    /// Adds nothing, and returns false, if it takes more than `most` parts of one style to cover `quad`.
    bool add_parts(const Quad& quad, std::size_t most) {
        const std::size_t first = mesh_.quads.size();
        CellMask left{};
        std::fill_n(left.begin() + quad.y, quad.height, ~0U >> (chunk_side - quad.width) << quad.x);
        for (unsigned y = quad.y; y < quad.y + quad.height; ++y) {
            while (left[y] != 0 && mesh_.quads.size() - first <= most) {
                CellMask alike = take_alike(left, quad, y);
                for (unsigned row = y; row < quad.y + quad.height; ++row)
                    while (alike[row] != 0) mesh_.quads.push_back(take_rectangle(alike, row, quad.face));
            }
        }
        if (mesh_.quads.size() - first <= most) return true;
        mesh_.quads.resize(first);
        return false;
    }

    /// Takes from `left` the cells of `quad` that have the style of the first in row `y`.
    [[nodiscard]] CellMask take_alike(CellMask& left, const Quad& quad, unsigned y) const {
        const std::uint32_t style =
            styles_.of_face(style_at(static_cast<unsigned>(std::countr_zero(left[y])), y), quad.face);
        CellMask alike{};
        for (; y < quad.y + quad.height; ++y) {
            const std::uint32_t* cell = &chunk_.styles[chunk_.rank(quad.x, y)];
            for (unsigned x = quad.x; x < quad.x + quad.width; ++x)
                if (styles_.of_face(*cell++, quad.face) == style) alike[y] |= left[y] & 1U << x;
            left[y] &= ~alike[y];
        }
        return alike;
    }

    void add_cells(Quad& quad) {
        quad.first_cell = static_cast<std::uint16_t>(mesh_.cells.size());
        const FaceAxes& axes = face_axes(quad.face, styles_.up);
        const glm::ivec3 last{quad.width - 1, quad.height - 1, 0};
        const glm::ivec3 first = glm::ivec3{quad.x, quad.y, 0} + last * axes.from_top_left;
        const auto count_along = [last](glm::ivec3 way) { return 1 + std::abs(way.x * last.x + way.y * last.y); };
        const int columns = count_along(axes.right);
        for (int row = 0; row < count_along(axes.down); ++row) {
            glm::ivec3 cell = first + row * axes.down;
            // The cells of a row of the chunk are side by side in its styles.
            const std::uint32_t* held = nullptr;
            for (int column = 0; column < columns; ++column, cell += axes.right) {
                held =
                    column > 0 && axes.right.y == 0 ? held + axes.right.x : &chunk_.styles[chunk_.rank(cell.x, cell.y)];
                add_cell(styles_.of_face(*held, quad.face), cell, axes);
            }
        }
    }

    void add_cell(std::uint32_t style, glm::ivec3 cell, const FaceAxes& axes) {
        mesh_.cells.push_back(rules_.occlusion ? style | surroundings_.corners(cell, axes) << ChunkMesh::style_bits
                                               : style);
        const Styles::Traits& traits = styles_.traits(style);
        if (traits.animated && !traits.holes_move) ++mesh_.animated_faces;
    }

    const Grid& grid_;
    const Styles& styles_;
    const Chunk& chunk_;
    ChunkKey key_;
    const Sight& sight_;
    const MeshRules& rules_;
    glm::ivec3 eye_;  ///< From the chunk's first cell.
    ChunkMesh& mesh_;
    std::array<CellMask, quad_groups> groups_{};
    CellMask translucent_{};
    bool minds_styles_ = true;  ///< For the group being added.
    Surroundings surroundings_;
};

}  // namespace

void mesh_chunk(const BlockStore& blocks, std::uint32_t chunk, const Sight& sight, const MeshRules& rules,
                ChunkMesh& mesh) {
    mesh.quads.clear();
    mesh.cells.clear();
    mesh.faces_hidden = mesh.animated_faces = 0;
    Mesher{blocks, chunk, sight, rules, mesh}.run();
}

}  // namespace skewfall::detail
