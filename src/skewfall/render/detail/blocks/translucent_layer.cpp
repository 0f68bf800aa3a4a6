#include <algorithm>

#include <skewfall/render/detail/blocks/translucent_layer.hpp>

namespace skewfall::detail {

void TranslucentLayer::update(const BlockStore& store, const GridMeshes& grid, const Frustum& frustum,
                              DrawStats& stats) {
    const LooseBlocks& blocks = store.translucent();
    const bool same = seen_ == blocks.placement_changes().latest() &&
                      (blocks.size() == 0 || (quads_seen_ == grid.translucent_hash() && eye_ == frustum.lens().eye));
    if (!same) {
        faces_.clear();
        face_records_.clear();
        if (blocks.size() > 0)
            grid.for_each_translucent([this](std::uint32_t record, const Box& box) {
                face_records_.push_back(record);
                faces_.push_back(box);
            });

        steps_.clear();
        quad_runs_.clear();
        block_order_.clear();
        bool in_quads = true;
        for (const std::uint32_t item : order_.sort(frustum.lens(), blocks, faces_)) {
            const bool is_quad = item >= blocks.size();
            const auto placed = static_cast<std::uint32_t>(block_order_.size());
            if (steps_.empty() || (in_quads && !is_quad)) steps_.push_back({{placed, placed}, quad_runs_.size()});
            if (is_quad) {
                const std::uint32_t record = face_records_[item - blocks.size()];
                if (in_quads) add_run(quad_runs_, {record, record + 1});
                else quad_runs_.push_back({record, record + 1});
                steps_.back().quad_runs_end = quad_runs_.size();
            } else {
                block_order_.push_back(item);
                ++steps_.back().blocks.end;
            }
            in_quads = is_quad;
        }
        records_.update(blocks, block_order_, stats);
        textured_ = std::ranges::any_of(blocks.placements(), [&](const Placement& placement) {
            return store.styles().traits(placement.style).textured;
        });
        seen_ = blocks.placement_changes().latest();
        quads_seen_ = grid.translucent_hash();
        eye_ = frustum.lens().eye;
    }
    batch_.clear();
    records_.add_in_view({0, static_cast<std::uint32_t>(records_.size())}, frustum, batch_);
}

}  // namespace skewfall::detail
