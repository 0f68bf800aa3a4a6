#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include <skewfall/render/detail/blocks/samples.hpp>
#include <skewfall/render/detail/blocks/shadow_map.hpp>
#include <skewfall/render/detail/blocks/still_picture.hpp>
#include <skewfall/render/detail/blocks/translucent_layer.hpp>
#include <skewfall/render/detail/pictures/picture_mirror.hpp>

namespace skewfall::detail {

/// What serves every scene.
struct Pipeline {
    BlockTools blocks;
    std::optional<TilePainter> tiles;  ///< From the first picture on.
    std::optional<SampleSum> samples;  ///< From the first view with several.
    std::vector<glm::dvec2> sample_offsets;
    std::function<void(int, int)> on_sample;
};

/// One scene's copy on the GPU, and the passes that draw it.
class SceneMirror {
public:
    explicit SceneMirror(FrameAtlas& atlas) : styles_{atlas} {}

    DrawStats draw(const SceneData& scene, const View& view, PixelSize target, Pipeline& pipeline);

    /// Has the next frame work everything out afresh, as after the shaders have changed.
    void forget_results();

private:
    /// One call of `draw`.
    struct Job {
        const SceneData& scene;
        const View& view;
        Pipeline& pipeline;
        Shot shot;
        DrawStats stats;
        Frustum frustum;
        Box bounds;  ///< Of all that is in sight.
    };

    void update(Job& job);
    /// Brings the sprites and the shadows up to date for one light.
    void prepare(Job& job, const std::optional<Lighting>& light);
    void draw_samples(Job& job);
    void draw_blocks(Job& job, const Shot& shot, const std::optional<Lighting>& light);
    void draw_translucent(Job& job, BlockPass& pass);
    void draw_picture(Job& job, PictureLayer layer);
    /// Whether drawing back to front is not enough.
    [[nodiscard]] bool needs_depth_test(const Job& job) const;

    StyleTable styles_;
    GridMeshes grid_;
    LooseRecords solid_;
    Batch solid_in_view_;
    TranslucentLayer translucent_;
    std::optional<ShadowMap> shadows_;  ///< While the view has a light that casts them.
    StillPicture still_;
    std::array<std::optional<PictureMirror>, 2> pictures_;  ///< By layer.
    Nanoseconds picking_seen_{0};

    std::vector<Run> style_ranges_;
    Batch part_;
};

}  // namespace skewfall::detail
