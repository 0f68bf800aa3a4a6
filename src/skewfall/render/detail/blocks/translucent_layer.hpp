#pragma once

#include <vector>

#include <skewfall/render/detail/blocks/draw_order.hpp>
#include <skewfall/render/detail/blocks/grid_meshes.hpp>
#include <skewfall/render/detail/blocks/loose_records.hpp>

namespace skewfall::detail {

/// A scene's translucent loose blocks on the GPU, in one order from back to front with the grid's translucent quads.
class TranslucentLayer {
public:
    /// Some loose records, and then some of the grid's quads.
    struct Step {
        Run blocks;
        std::size_t quad_runs_end = 0;  ///< In `quad_runs`.
    };

    /// Sorts again only if something has changed that bears on the order.
    void update(const BlockStore& store, const GridMeshes& grid, const Frustum& frustum, DrawStats& stats);

    [[nodiscard]] const LooseRecords& records() const { return records_; }
    /// Whether any of them shows a texture.
    [[nodiscard]] bool textured() const { return textured_; }
    /// All the loose records that are in sight.
    [[nodiscard]] const Batch& batch() const { return batch_; }
    /// Empty if there are no loose records. The grid's own order is then right.
    [[nodiscard]] std::span<const Step> steps() const { return steps_; }
    [[nodiscard]] std::span<const Run> quad_runs() const { return quad_runs_; }

private:
    LooseRecords records_;
    Batch batch_;
    std::vector<Step> steps_;
    std::vector<Run> quad_runs_;

    bool textured_ = false;
    Revision seen_ = 0;
    std::uint64_t quads_seen_ = 0;
    glm::dvec4 eye_{0};
    DrawOrder order_;
    std::vector<Box> faces_;
    std::vector<std::uint32_t> face_records_;
    std::vector<std::uint32_t> block_order_;
};

}  // namespace skewfall::detail
