#include <algorithm>
#include <tuple>

#include <skewfall/render/detail/blocks/grid_meshes.hpp>
#include <skewfall/render/detail/gl/texture_units.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t words_in_record = 4;
constexpr std::size_t record_bytes = words_in_record * sizeof(std::uint32_t);

}  // namespace

Shape GridMeshes::make_shape() { return {"quads", {0, 1, 2, 2, 1, 3}, 4, most_quads_in_chunk}; }

void GridMeshes::update(const BlockStore& blocks, const CullState& cull, const Shape& shape, DrawStats& stats) {
    const Grid& grid = blocks.grid();
    if (seen_ == grid.revision() && cull_ == cull) return;
    cull_ = cull;
    seen_ = 0;
    slots_.resize(grid.limit());

    grid.find_in_view(cull.frustum, in_view_);
    const glm::dvec2 lean = cull.lens().lean;
    std::ranges::sort(in_view_, {}, [&](std::uint32_t chunk) {
        const ChunkKey key = grid.key(chunk);
        return std::tuple{key.z, lean.y < 0 ? -key.y : key.y, lean.x < 0 ? -key.x : key.x};
    });

    // Room is handed out from the front and never taken back. When it runs out, all is dropped and only what is in
    // sight returns, which also evicts and compacts.
    while (!remesh_changed(blocks, stats)) {
        std::size_t needed = 0;
        for (const std::uint32_t chunk : in_view_) needed += slots_[chunk].room;
        forget_meshes();
        buffer_.reserve(needed * record_bytes, needed * record_bytes);
    }

    batch_.clear();
    for (const std::uint32_t chunk : in_view_) {
        const Slot& slot = slots_[chunk];
        const auto z = static_cast<float>(grid.key(chunk).z);
        shape.add_run(batch_.list, slot.first, slot.quads);
        batch_.depths.include({z - 1, z});
        batch_.stats += {.faces_drawn = slot.faces_drawn, .faces_hidden = slot.faces_hidden, .quads = slot.quads};
    }
    seen_ = grid.revision();
}

void GridMeshes::bind() const {
    quads_view_.bind(records_unit);
    cells_view_.bind(details_unit);
}

bool GridMeshes::remesh_changed(const BlockStore& blocks, DrawStats& stats) {
    const Grid& grid = blocks.grid();
    const auto fits = [this] { return used_ * record_bytes <= buffer_.capacity(); };
    for (const std::uint32_t chunk : in_view_) {
        Slot& slot = slots_[chunk];
        const VisibleSides visible_sides = VisibleSides::of(grid.key(chunk), cull_.lens(), cull_.sides);
        if (slot.revision == grid.chunk(chunk).revision && slot.visible_sides == visible_sides) continue;
        mesh_chunk(grid, chunk, blocks.styles(), visible_sides, mesh_);

        const auto size = static_cast<std::uint32_t>(mesh_.quads.size() +
                                                     (mesh_.cells.size() + words_in_record - 1) / words_in_record);
        if (size > slot.room) {
            // A chunk that has grown once is likely to grow again.
            slot.room = slot.room == 0 ? size : size + size / 2;
            slot.first = std::exchange(used_, used_ + slot.room);
        }
        slot.revision = grid.chunk(chunk).revision;
        slot.visible_sides = visible_sides;
        slot.quads = static_cast<std::uint16_t>(mesh_.quads.size());
        slot.faces_drawn = static_cast<std::uint16_t>(mesh_.cells.size());
        slot.faces_hidden = static_cast<std::uint16_t>(mesh_.faces_hidden);
        if (fits()) upload(grid.key(chunk), slot, stats);
    }
    return fits();
}

void GridMeshes::upload(ChunkKey key, const Slot& slot, DrawStats& stats) {
    const auto word = [](int high, std::uint8_t low) { return static_cast<std::uint32_t>(high) << 8U | low; };
    const auto first_cell = static_cast<std::uint32_t>((slot.first + slot.quads) * words_in_record);
    staging_.clear();
    for (const Quad& quad : mesh_.quads)
        staging_.insert(staging_.end(),
                        {word(key.x * chunk_side + quad.x, quad.width), word(key.y * chunk_side + quad.y, quad.height),
                         word(key.z, static_cast<std::uint8_t>(quad.face)), first_cell + quad.first_cell});
    staging_.insert(staging_.end(), mesh_.cells.begin(), mesh_.cells.end());
    buffer_.write<std::uint32_t>(slot.first * words_in_record, staging_, stats);
}

void GridMeshes::forget_meshes() {
    std::ranges::fill(slots_, Slot{});
    used_ = 0;
}

}  // namespace skewfall::detail
