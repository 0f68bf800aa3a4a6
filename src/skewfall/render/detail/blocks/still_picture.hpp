#pragma once

#include <optional>

#include <skewfall/render/detail/blocks/block_pass.hpp>
#include <skewfall/render/detail/gl/texture_target.hpp>

namespace skewfall::detail {

/// The opaque grid as it was last drawn, kept while the camera rests or pans by whole pixels. For each pixel it has the
/// colour, the depth, and the style and texel that show there, so animated blocks go on moving. Showing it costs the
/// same for any number of quads.
class StillPicture {
public:
    /// Notes this frame's view. Returns the shot to cull the grid with, which is wider while the camera pans.
    const Shot& follow(const SceneData& scene, const View& view, const Shot& shot, const BlockTools& tools);
    /// Says that the picture has changed for another reason.
    void forget();

    /// Whether to call `draw` in place of drawing the opaque and still cut-out quads. Ask it in each frame.
    [[nodiscard]] bool should_serve(const GridMeshes& grid);
    /// `make_pass(shot, bounds)` gives a pass that is lit as the frame is. With `deep`, depths are drawn too, for
    /// `pass`.
    template <class MakePass>
    void draw(const GridMeshes& grid, BlockPass& pass, bool deep, const BlockTools& tools, DrawStats& stats,
              MakePass make_pass) {
        if (!recorded_) record(grid, make_pass(wide_, grid.summary().bounds));
        show(grid, pass, deep, tools, stats);
    }

private:
    /// All that the picture follows from, but for where the camera's window is.
    struct Subject {
        View view;
        Lens lens;
        PixelSize size;
        Revision grid = 0;
        std::uint64_t art = 0;

        bool operator==(const Subject&) const = default;
    };

    void record(const GridMeshes& grid, BlockPass pass);
    void show(const GridMeshes& grid, BlockPass& pass, bool deep, const BlockTools& tools, DrawStats& stats) const;

    Subject subject_;
    Shot shot_;  ///< This frame's.
    Shot wide_;  ///< What is recorded, or would be.
    glm::ivec2 shift_{0};
    int steady_frames_ = 0;
    int unused_frames_ = 0;
    bool is_worthwhile_ = false;
    bool recorded_ = false;
    bool has_records_ = false;  ///< Of styles and texels, beside the colours.
    double middle_ = 0;         ///< As in the ViewUniforms that it was recorded with.
    double reach_ = 1;
    std::optional<TextureTarget> target_;
};

}  // namespace skewfall::detail
