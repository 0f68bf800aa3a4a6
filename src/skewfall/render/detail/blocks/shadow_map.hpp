#pragma once

#include <optional>
#include <vector>

#include <skewfall/render/detail/blocks/block_pass.hpp>
#include <skewfall/render/detail/gl/texture_target.hpp>

namespace skewfall::detail {

/// The depth of what the sun sees, over all that the camera does.
///
/// Its texels are fixed in the world and keep their size as the camera pans, so shadows do not crawl. The resting grid
/// is drawn once and kept; blocks that move, or whose holes do, are drawn over a copy of that.
class ShadowMap {
public:
    /// What may cast shadows, besides the grid.
    struct Casters {
        const SceneData& scene;
        const LooseRecords& solid;
        const LooseRecords& translucent;
    };

    /// Decides what to draw for a `camera` that sees some of `receivers`. The map should have at most `texels`.
    void plan(const Casters& casters, glm::dvec3 sun, const Shot& camera, const Box& receivers, double texels,
              int largest_side, DrawStats& stats);
    /// Appends ranges that hold the styles that `draw` needs.
    void add_styles_to(const Casters& casters, std::vector<Run>& ranges) const;
    /// Draws what has changed, if anything has, and says so. It changes the viewport and the tests.
    bool draw(const Casters& casters, BlockTools& tools, const StyleTable& styles, DrawStats& stats);

    /// Binds the map too.
    [[nodiscard]] const ShadowLookup& look_up() const;

private:
    /// All that the moving casters' shadows follow from.
    struct Moment {
        Revision solid = 0;
        Revision translucent = 0;
        Milliseconds time{0};

        bool operator==(const Moment&) const = default;
    };

    void choose_area(const Lens& lens, const Box& needed, double pixel, double texels, int largest_side);
    [[nodiscard]] bool has_moving() const;

    Shot shot_;
    double texel_ = 0;  ///< Its side, in the world.
    Box depths_;        ///< Holds all that the depth range does.
    GridMeshes grid_;
    Batch solid_;
    Batch translucent_;

    Revision grid_seen_ = 0;
    std::uint64_t art_seen_ = 0;
    bool resting_is_stale_ = true;
    std::optional<Moment> moment_;
    std::optional<TextureTarget> resting_;
    std::optional<TextureTarget> moving_;
    ShadowLookup lookup_{};
};

}  // namespace skewfall::detail
