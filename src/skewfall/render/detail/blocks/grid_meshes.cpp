#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/render/detail/blocks/grid_meshes.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t words_in_record = 4;
constexpr std::size_t record_bytes = words_in_record * sizeof(std::uint32_t);

}  // namespace

void GridMeshes::update(const BlockStore& blocks, const Frustum& frustum, const MeshRules& rules, DrawStats& stats) {
    const Grid& grid = blocks.grid();
    if (seen_ == grid.revision() && frustum_ == frustum && rules_ == rules) return;
    frustum_ = frustum;
    rules_ = rules;
    seen_ = 0;
    slots_.resize(grid.limit());
    sight_.look(grid, rules.viewpoint);
    grid.find_in_view(frustum, in_view_);

    // Room is handed out from the front and never taken back. When it runs out, all is dropped and only what is in
    // sight returns, which also evicts and compacts.
    while (!remesh_changed(blocks, stats)) {
        std::size_t needed = 0;
        for (const std::uint32_t chunk : in_view_) needed += slots_[chunk].room;
        for (Slot& slot : slots_) slot.source = slot.room = 0;
        used_ = 0;
        buffer_.reserve(needed * record_bytes, 3 * needed * record_bytes / 2);
    }
    buffer_.commit();
    fill_batches(grid);
    seen_ = grid.revision();
}

void GridMeshes::add_styles_to(std::vector<Run>& ranges) const {
    for (const std::uint32_t chunk : in_view_)
        ranges.insert(ranges.end(), slots_[chunk].styles.begin(), slots_[chunk].styles.end());
}

void GridMeshes::bind() const {
    quads_view_.bind(records_unit);
    cells_view_.bind(details_unit);
}

bool GridMeshes::remesh_changed(const BlockStore& blocks, DrawStats& stats) {
    const Grid& grid = blocks.grid();
    const auto fits = [this] { return used_ * record_bytes <= buffer_.capacity(); };
    const std::uint64_t of_rules = hash_step(static_cast<std::uint64_t>(rules_.sides), rules_.occlusion ? 4 : 8);
    for (const std::uint32_t chunk : in_view_) {
        Slot& slot = slots_[chunk];
        const ChunkKey key = grid.key(chunk);
        // The order of translucent quads follows the eye within a chunk too.
        const glm::ivec3 eye = glm::clamp(rules_.viewpoint.cell - key.first_cell(), -1, chunk_side);
        // Sight already knows what the neighbours hide. They matter beyond that only to corners, bodies and cut-outs.
        const Chunk& cells = grid.chunk(chunk);
        const Revision border = rules_.occlusion || cells.filled != cells.opaque ? cells.border_revision : 0;
        const auto source_of = [&, inputs = hash_step(hash_step(sight_.prepare(chunk), of_rules), border)] {
            const bool is_under_cut = key.z >= rules_.viewpoint.last_whole_layer;
            return hash_step(inputs,
                             (slot.translucent.empty() ? 0 : 64 * eye.x + eye.y + 999) * 2 + (is_under_cut ? 1 : 0));
        };
        if (slot.source == source_of()) continue;

        mesh_chunk(blocks, chunk, sight_, rules_, mesh_);
        const auto size = static_cast<std::uint32_t>(mesh_.quads.size() +
                                                     (mesh_.cells.size() + words_in_record - 1) / words_in_record);
        if (size > slot.room) {
            // A chunk that has grown once is likely to grow again.
            slot.room = slot.room == 0 ? size : size + size / 2;
            slot.first = std::exchange(used_, used_ + slot.room);
        }
        stage(key, blocks.styles().up, slot);
        slot.source = source_of();
        if (fits()) buffer_.write<std::uint32_t>(slot.first * words_in_record, staging_, stats);
    }
    return fits();
}

void GridMeshes::stage(ChunkKey key, UpAxis up, Slot& slot) {
    slot.groups = mesh_.groups;
    slot.summary = {{}, mesh_.cells.size(), mesh_.faces_hidden, mesh_.animated_faces, mesh_.quads.size()};
    slot.translucent.clear();
    // Blocks that were made row by row have their styles in rows too.
    constexpr std::uint32_t near = 64;
    constexpr std::size_t most_ranges = 2 * chunk_side;
    slot.styles.clear();
    for (const std::uint32_t word : mesh_.cells) {
        const std::uint32_t style = word & ((1U << ChunkMesh::style_bits) - 1);
        if (slot.styles.empty() || (slot.styles.size() < most_ranges &&
                                    (style + near < slot.styles.back().first || style > slot.styles.back().end + near)))
            slot.styles.push_back({style, style});
        Run& range = slot.styles.back();
        range = {std::min(range.first, style), std::max(range.end, style + 1)};
    }

    const auto word = [](int high, int low) {
        return static_cast<std::uint32_t>(high) << 8U | static_cast<std::uint32_t>(low);
    };
    const auto first_cell = static_cast<std::uint32_t>((slot.first + mesh_.quads.size()) * words_in_record);
    staging_.resize(mesh_.quads.size() * words_in_record);
    for (std::size_t index = 0; const Quad& quad : mesh_.quads) {
        const FaceAxes& axes = face_axes(quad.face, up);
        const glm::ivec3 low = key.first_cell() + glm::ivec3{quad.x, quad.y, 0};
        const glm::ivec3 last{quad.width - 1, quad.height - 1, 0};
        const glm::ivec3 corner = low + last * axes.from_top_left;
        const auto count_along = [last](glm::ivec3 way) { return 1 + std::abs(way.x * last.x + way.y * last.y); };
        const int axis = axis_of(quad.face);
        std::ranges::copy(
            std::array{word(corner.x, count_along(axes.right)), word(corner.y, count_along(axes.down)),
                       word(corner.z, 2 * axis + (axes.normal[axis] < 0 ? 1 : 0)), first_cell + quad.first_cell},
            staging_.begin() + static_cast<std::ptrdiff_t>(index * words_in_record));

        Box box = space_filled({low, low + last}, glm::vec3{1});
        box.low[axis] = box.high[axis] = (axes.normal[axis] < 0 ? box.low : box.high)[axis];
        slot.summary.bounds = slot.summary.bounds | box;
        if (index++ >= slot.groups.back().first) slot.translucent.push_back(box);
    }
    staging_.insert(staging_.end(), mesh_.cells.begin(), mesh_.cells.end());
}

void GridMeshes::fill_batches(const Grid& grid) {
    summary_ = {};
    std::erase_if(in_view_, [this](std::uint32_t chunk) {
        const Summary& own = slots_[chunk].summary;
        summary_.faces_hidden += own.faces_hidden;
        return own.quads == 0 || !frustum_.touches(own.bounds);
    });
    std::ranges::sort(in_view_, {}, [&, eye = rules_.viewpoint.of_chunks().cell](std::uint32_t chunk) {
        const glm::ivec3 away = glm::abs(grid.key(chunk).first_cell() - eye);
        return std::tuple{-away.z, -away.y, -away.x, chunk};
    });

    opaque_from_back_.clear();
    for (Batch& batch : batches_) batch.clear();
    for (auto& both : parts_)
        for (Batch& part : both) part.clear();
    const auto add = [this](QuadGroup group, const Slot& slot) {
        const auto index = static_cast<std::size_t>(group);
        const auto [first, first_mixed, end_mixed, end] = slot.groups[index];
        if (first == end) return;
        batches_[index].add(slot.run(group), slot.summary.bounds);
        parts_[index][0].add({slot.first + first, slot.first + first_mixed}, {});
        parts_[index][1].add({slot.first + first_mixed, slot.first + end_mixed}, {});
        parts_[index][0].add({slot.first + end_mixed, slot.first + end}, {});
    };
    translucent_hash_ = 0;
    for (const std::uint32_t chunk : in_view_) {
        const Slot& slot = slots_[chunk];
        summary_.bounds = summary_.bounds | slot.summary.bounds;
        summary_.faces_drawn += slot.summary.faces_drawn;
        summary_.animated_faces += slot.summary.animated_faces;
        summary_.quads += slot.summary.quads;
        opaque_from_back_.add(slot.run(QuadGroup::opaque), slot.summary.bounds);
        add(QuadGroup::translucent, slot);
        if (!slot.translucent.empty()) translucent_hash_ = hash_step(translucent_hash_ + slot.first, slot.source);
    }
    for (const std::uint32_t chunk : std::views::reverse(in_view_))
        for (const QuadGroup group : {QuadGroup::opaque, QuadGroup::cutout, QuadGroup::changing_cutout})
            add(group, slots_[chunk]);
}

}  // namespace skewfall::detail
