#pragma once

#include <array>
#include <optional>

#include <skewfall/render/detail/blocks/block_programs.hpp>
#include <skewfall/render/detail/blocks/grid_meshes.hpp>
#include <skewfall/render/detail/blocks/loose_records.hpp>
#include <skewfall/render/detail/blocks/style_table.hpp>
#include <skewfall/render/detail/pictures/picture_mirror.hpp>

namespace skewfall::detail {

/// What serves every scene.
struct Pipeline {
    ResolveProgram resolver;
    BlockPrograms programs;
    DebugView debug_view = DebugView::none;
    Shape quad = GridMeshes::make_shape();
    Shape cube = LooseRecords::make_shape();
    std::optional<TilePainter> tiles;  ///< From the first picture on.
};

/// One scene's copy on the GPU, and the passes that draw it.
class SceneMirror {
public:
    explicit SceneMirror(FrameAtlas& atlas) : styles_{atlas} {}

    DrawStats draw(const SceneData& scene, const View& view, PixelSize target, Pipeline& pipeline);

    [[nodiscard]] StyleTable& styles() { return styles_; }

private:
    /// Whether drawing back to front is not enough.
    [[nodiscard]] bool needs_depth_test(const SceneData& scene, const CullState& cull) const;
    void draw_blocks(const SceneData& scene, const View& view, PixelSize target, Pipeline& pipeline,
                     DrawStats& stats) const;
    void draw_picture(const SceneData& scene, PictureLayer layer, const Camera& camera, PixelSize target,
                      Pipeline& pipeline, DrawStats& stats);

    StyleTable styles_;
    GridMeshes grid_;
    LooseRecords solid_;
    LooseRecords translucent_;
    std::array<std::optional<PictureMirror>, 2> pictures_;  ///< By layer.
};

}  // namespace skewfall::detail
