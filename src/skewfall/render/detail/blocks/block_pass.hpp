#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include <skewfall/render/detail/blocks/block_programs.hpp>
#include <skewfall/render/detail/blocks/grid_meshes.hpp>
#include <skewfall/render/detail/blocks/lighting.hpp>
#include <skewfall/render/detail/blocks/loose_records.hpp>
#include <skewfall/render/detail/blocks/style_table.hpp>
#include <skewfall/render/detail/blocks/view_uniforms.hpp>
#include <skewfall/render/detail/gl/raster_step.hpp>

namespace skewfall::detail {

/// What every scene is drawn with.
struct BlockTools {
    ResolveProgram resolver;
    BlockPrograms programs;
    DebugView debug_view = DebugView::none;
    // The shapes that grid.vert, cube.vert and shaped.vert expect.
    Shape quad{"quads", {0, 1, 2, 2, 1, 3}, 4};
    Shape cube{"cubes", {1, 3, 0, 3, 2, 0, 1, 3, 5, 3, 7, 5, 2, 3, 6, 3, 7, 6}, 8};
    Shape three_quads{"shaped blocks", {0, 1, 2, 2, 1, 3, 4, 5, 6, 6, 5, 7, 8, 9, 10, 10, 9, 11}, 12};
    GlVertexArray no_attributes;
    double raster_step = detail::raster_step();
    int largest_texture = gl_integer(GL_MAX_TEXTURE_SIZE);
    bool is_software = false;

    /// Draws over all of the viewport with the program in use.
    void cover_viewport(DrawStats& stats) const;
};

/// How the shaders find a point in the shadow map.
struct ShadowLookup {
    glm::ivec3 origin;
    glm::dmat4 shadow_from_world;  ///< From `origin`.
    glm::vec3 sun;
    float offset;
};

/// Draws batches of one scene's blocks for one shot, on the bound framebuffer. The caller sets the tests and blending.
class BlockPass {
public:
    /// `bounds` holds all that will be drawn. With no `view`, the pass draws only depth, for a shadow map.
    BlockPass(BlockTools& tools, const StyleTable& styles, UpAxis up, const Shot& shot, const Box& bounds,
              const View* view, DrawStats& stats);

    /// Lights what follows. `shadows` is null if the light casts none; if not, the map must be bound.
    void light_with(const Lighting& light, const ShadowLookup* shadows);

    /// Says that what follows is translucent.
    void start_blending() { blends_ = true; }

    // `features` are those that depend on what is drawn: cutout, watertight, recording and one_style.
    void draw(const GridMeshes& grid, std::span<const Run> runs, unsigned features);
    /// Draws a group that needs no order.
    void draw(const GridMeshes& grid, QuadGroup group, unsigned features = 0);
    /// With `far_faces`, it draws those that are turned away in place of the usual ones.
    void draw(const LooseRecords& records, std::span<const Run> runs, unsigned features, bool far_faces = false);

    /// Whether `records`, which are translucent, are many and small enough for `draw_specks`.
    [[nodiscard]] bool are_specks(const LooseRecords& records) const;
    /// Draws each as one quad. `features` may be plain and deep.
    void draw_specks(const LooseRecords& records, std::span<const Run> runs, unsigned features);
    /// Uses still.frag, with all the uniforms that colour a sprite.
    const Program& use_still(unsigned features);

    [[nodiscard]] const ViewUniforms& uniforms() const { return uniforms_; }

private:
    /// The most that shade and light multiply a colour by, or 1.
    [[nodiscard]] float brightest() const;
    const Program& use(BlockShader shader, unsigned features);

    BlockTools& tools_;
    const StyleTable& styles_;
    UpAxis up_;
    ViewUniforms uniforms_;
    const View* view_;
    DrawStats& stats_;
    unsigned features_ = 0;
    std::optional<Lighting> light_;
    const ShadowLookup* shadows_ = nullptr;
    bool blends_ = false;
};

/// Clears the depth buffer and starts testing against it. `side_offset` is that of ViewUniforms.
void start_depth_test(float side_offset);

}  // namespace skewfall::detail
