#include <algorithm>
#include <array>
#include <cmath>

#include <skewfall/core/detail/alpha.hpp>
#include <skewfall/render/detail/blocks/scene_mirror.hpp>
#include <skewfall/render/detail/gl/pass.hpp>

namespace skewfall::detail {
namespace {

void clear_to(Color color) {
    color = premultiplied(color);
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    const std::array values{unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
    glClearBufferfv(GL_COLOR, 0, values.data());
}

void start_depth_test() {
    constexpr float farthest = 1;
    glClearBufferfv(GL_DEPTH, 0, &farthest);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(side_offset, 0);
}

}  // namespace

DrawStats SceneMirror::draw(const SceneData& scene, const View& view, PixelSize target, Pipeline& pipeline) {
    const CullState cull{{Lens::of(view.camera, view.projection), visible_rect(view.camera, target)}, view.faces.sides};
    DrawStats stats{.blocks = scene.blocks.size()};
    {
        const Scope scope{"meshing"};
        grid_.update(scene.blocks, cull, pipeline.quad, stats);
    }
    {
        const Scope scope{"upload"};
        solid_.update_solid(scene.blocks.solid(), cull, pipeline.cube, stats);
        translucent_.update_translucent(scene.blocks.translucent(), cull, pipeline.cube, stats);
        styles_.upload(scene, stats);
    }
    styles_.resolve(scene, pipeline.resolver, stats);

    const bool overdraw = pipeline.debug_view == DebugView::overdraw;
    glViewport(0, 0, target.width, target.height);
    if (view.background) clear_to(overdraw ? Color{0, 0, 0} : *view.background);
    if (!overdraw) draw_picture(scene, PictureLayer::behind, view.camera, target, pipeline, stats);
    if (overdraw) glEnable(GL_BLEND);
    if (needs_depth_test(scene, cull)) start_depth_test();
    draw_blocks(scene, view, target, pipeline, stats);
    if (!overdraw) draw_picture(scene, PictureLayer::front, view.camera, target, pipeline, stats);
    return stats;
}

void SceneMirror::draw_picture(const SceneData& scene, PictureLayer layer, const Camera& camera, PixelSize target,
                               Pipeline& pipeline, DrawStats& stats) {
    const std::shared_ptr<const Picture>& picture = scene.pictures.at(static_cast<std::size_t>(layer));
    std::optional<PictureMirror>& mirror = pictures_.at(static_cast<std::size_t>(layer));
    if (!picture) {
        mirror.reset();
        return;
    }
    if (!pipeline.tiles) pipeline.tiles.emplace();
    if (!mirror) mirror.emplace();
    mirror->draw(picture, camera, target, *pipeline.tiles, stats);
}

bool SceneMirror::needs_depth_test(const SceneData& scene, const CullState& cull) const {
    if (!solid_.batch().list.empty()) return true;
    if (grid_.batch().list.empty()) return false;
    if (cull.lens().converges() || cull.sides == Sides::wire) return true;
    // The exposed sides of one layer never overlap, if they are opaque and reach no farther than one cell.
    const glm::dvec2 reach = glm::abs(cull.lens().lean);
    return !translucent_.batch().list.empty() || scene.art.has_cutouts() || std::max(reach.x, reach.y) > 1;
}

void SceneMirror::draw_blocks(const SceneData& scene, const View& view, PixelSize target, Pipeline& pipeline,
                              DrawStats& stats) const {
    DepthRange depths = grid_.batch().depths;
    depths.include(solid_.batch().depths);
    depths.include(translucent_.batch().depths);
    if (depths.far_z > depths.near_z) return;
    const ViewUniforms uniforms = ViewUniforms::of(view, target, depths);

    const auto draw_batch = [&](std::string_view name, const auto& source, const Shape& shape, BlockVariant variant,
                                glm::vec2 nudge) {
        stats += source.batch().stats;
        if (source.batch().list.empty()) return;
        const Pass pass{name};
        variant.filtered = styles_.filtered();
        variant.tinted = styles_.tinted();
        variant.divided = !std::holds_alternative<Cabinet>(view.projection);
        variant.wire = view.faces.sides == Sides::wire;
        variant.rimmed = view.faces.edges != Edges::plain;
        variant.debug_view = pipeline.debug_view;
        pipeline.programs.use(variant, uniforms, nudge);
        source.bind();
        shape.draw(source.batch().list);
        ++stats.draw_calls;
    };

    // Faces that coincide would speckle, so each loose block comes forward by its own few steps of a 24-bit depth
    // buffer, never enough to see. Translucent ones come farthest, to show over an opaque face in the same place.
    const float step = std::min(0x1p-21f / std::abs(uniforms.depth_scale), 0x1p-14f);
    const bool cutout = scene.art.has_cutouts();
    styles_.bind();
    draw_batch("loose blocks", solid_, pipeline.cube, {.loose = true, .cutout = cutout}, {step, step});
    draw_batch("chunks", grid_, pipeline.quad, {.cutout = cutout}, {});
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    draw_batch("translucent blocks", translucent_, pipeline.cube, {.loose = true}, {17 * step, 0});
}

}  // namespace skewfall::detail
