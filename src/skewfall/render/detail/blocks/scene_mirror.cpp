#include <algorithm>
#include <cmath>
#include <utility>

#include <skewfall/render/detail/blocks/scene_mirror.hpp>
#include <skewfall/render/detail/gl/pass.hpp>
#include <skewfall/render/offscreen.hpp>

namespace skewfall::detail {
namespace {

void clear_to(Color color) {
    color = premultiplied(color);
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    const std::array values{unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
    glClearBufferfv(GL_COLOR, 0, values.data());
}

bool casts_shadows(const std::optional<Lighting>& light) { return light && light->casts_shadows(); }

std::optional<Lighting> lighting_in(const View& view, const SceneData& scene, int sample = 0, int count = 1) {
    if (!view.light) return std::nullopt;
    return lighting_of(*view.light, scene.blocks.styles().up, sample, count);
}

/// The most that one block shows.
std::size_t faces_of_block(const Lens& lens, Sides sides) {
    if (sides == Sides::none) return 1;
    return lens.converges() ? 3U
                            : (lens.eye.x != 0 ? 1U : 0U) + (lens.eye.y != 0 ? 1U : 0U) + (lens.eye.z != 0 ? 1U : 0U);
}

}  // namespace

DrawStats SceneMirror::draw(const SceneData& scene, const View& view, PixelSize target, Pipeline& pipeline) {
    Job job{scene, view, pipeline, {Lens::of(view.camera, view.projection), visible_rect(view.camera, target), target}};
    update(job);
    const bool has_blocks = !job.bounds.empty();
    const bool overdraw = pipeline.blocks.debug_view == DebugView::overdraw;
    const bool sampled = view.samples > 1 && !overdraw;
    if (has_blocks && !sampled) prepare(job, lighting_in(view, scene));

    glViewport(0, 0, target.width, target.height);
    if (view.background) clear_to(overdraw ? Color{0, 0, 0} : *view.background);
    if (!overdraw) draw_picture(job, PictureLayer::behind);
    if (has_blocks && sampled) draw_samples(job);
    else if (has_blocks) draw_blocks(job, job.shot, lighting_in(view, scene));
    if (!overdraw) draw_picture(job, PictureLayer::front);
    return job.stats;
}

void SceneMirror::forget_results() {
    styles_.forget_sprites();
    shadows_.reset();
    still_.forget();
}

void SceneMirror::update(Job& job) {
    const BlockStore& blocks = job.scene.blocks;
    DrawStats& stats = job.stats;
    const Shot& culled = still_.follow(job.scene, job.view, job.shot, job.pipeline.blocks);
    job.frustum = {culled.lens, (job.view.samples > 1 ? culled.grown(1) : culled).seen};
    {
        const Scope scope{"meshing"};
        const bool occlusion = job.view.light && job.view.light->occlusion > 0;
        grid_.update(blocks, job.frustum, {Viewpoint::of(culled.lens), job.view.faces.sides, occlusion}, stats);
    }
    {
        const Scope scope{"upload"};
        solid_.update(blocks.solid(), stats);
        solid_.find_nearest_first(job.frustum, solid_in_view_);
        translucent_.update(blocks, grid_, job.frustum, stats);
        styles_.upload(job.scene, stats);
    }
    job.bounds = grid_.summary().bounds | solid_in_view_.bounds | translucent_.batch().bounds;
    if (!job.view.light) shadows_.reset();

    const std::size_t loose_faces =
        (solid_in_view_.records + translucent_.batch().records) * faces_of_block(culled.lens, job.view.faces.sides);
    stats.blocks = blocks.size();
    stats.loose_blocks = blocks.solid().size() + blocks.translucent().size();
    stats.translucent_blocks = blocks.translucent_count();
    stats.styles = blocks.styles().count();
    stats.faces_drawn = grid_.summary().faces_drawn + loose_faces;
    stats.faces_hidden = grid_.summary().faces_hidden;
    stats.samples = static_cast<std::size_t>(job.view.samples);
    stats.loose_quads = loose_faces;
    stats.quads = grid_.summary().quads + loose_faces;
    const Nanoseconds picking{job.scene.picking_time};
    stats.picking_time = picking - std::exchange(picking_seen_, picking);
}

void SceneMirror::prepare(Job& job, const std::optional<Lighting>& light) {
    BlockTools& tools = job.pipeline.blocks;
    const ShadowMap::Casters casters{job.scene, solid_, translucent_.records()};
    const bool shadowed = casts_shadows(light);
    if (shadowed) {
        const Scope scope{"meshing"};
        // A software renderer takes about as long over a texel of the map as over a third of a pixel.
        const bool can_afford_more =
            !tools.is_software || (job.view.samples > 1 && !light_varies(*job.view.light, job.view.samples));
        const double texels =
            std::max(1e6, 1.0 * job.shot.size.width * job.shot.size.height) * (can_afford_more ? 4 : 1);
        if (!shadows_) shadows_.emplace();
        shadows_->plan(casters, light->sun, job.shot.grown(1), job.bounds, texels,
                       std::min(tools.largest_texture, 8192), job.stats);
    }

    style_ranges_.clear();
    if (StyleTable::has_many(job.scene) && (!styles_.faced() || job.stats.loose_blocks == 0)) {
        grid_.add_styles_to(style_ranges_);
        solid_.add_styles_to(solid_in_view_, style_ranges_);
        translucent_.records().add_styles_to(translucent_.batch(), style_ranges_);
        if (shadowed) shadows_->add_styles_to(casters, style_ranges_);
    } else {
        style_ranges_.push_back({0, job.scene.blocks.styles().limit()});
    }
    styles_.resolve(job.scene, style_ranges_, tools.resolver, job.stats);

    if (shadowed && shadows_->draw(casters, tools, styles_, job.stats)) {
        still_.forget();
        job.stats.shadows_redrawn = true;
    }
}

void SceneMirror::draw_samples(Job& job) {
    Pipeline& pipeline = job.pipeline;
    const int count = job.view.samples;
    find_sample_offsets(count, pipeline.sample_offsets);
    SampleSum& sum = pipeline.samples ? *pipeline.samples : pipeline.samples.emplace();
    {
        const TargetScope scope;
        for (int sample = 0; sample < count; ++sample) {
            const std::optional<Lighting> light = lighting_in(job.view, job.scene, sample, count);
            if (sample == 0 || (light && light_varies(*job.view.light, count))) prepare(job, light);
            sum.begin_sample(job.shot.size, job.shot.pixels_of(job.bounds), count);
            draw_blocks(job, job.shot.shifted(pipeline.sample_offsets[static_cast<std::size_t>(sample)]), light);
            sum.end_sample(sample == 0, pipeline.blocks, job.stats);
            if (pipeline.on_sample) pipeline.on_sample(sample + 1, count);
        }
    }
    sum.show(count, pipeline.blocks, job.stats);
}

void SceneMirror::draw_blocks(Job& job, const Shot& shot, const std::optional<Lighting>& light) {
    BlockTools& tools = job.pipeline.blocks;
    const auto make_pass = [&](const Shot& its_shot, const Box& bounds) {
        BlockPass made{tools, styles_, job.scene.blocks.styles().up, its_shot, bounds, &job.view, job.stats};
        if (light) made.light_with(*light, casts_shadows(light) ? &shadows_->look_up() : nullptr);
        return made;
    };
    BlockPass pass = make_pass(shot, job.bounds);
    const PixelCount counted{shot.size};
    const bool has_more = !solid_in_view_.empty() || !translucent_.batch().empty() ||
                          !grid_.batch(QuadGroup::translucent).empty() ||
                          !grid_.batch(QuadGroup::changing_cutout).empty();
    if (tools.debug_view == DebugView::overdraw) glEnable(GL_BLEND);

    job.stats.reused_picture = still_.should_serve(grid_);
    const bool tests_depth = has_more || needs_depth_test(job);
    if (job.stats.reused_picture) still_.draw(grid_, pass, has_more, tools, job.stats, make_pass);
    else if (tests_depth) start_depth_test(pass.uniforms().side_offset);

    // What is likely to be in front comes first, so that the depth test spares what it hides.
    if (!solid_in_view_.empty()) {
        const Pass timed{"loose blocks"};
        pass.draw(solid_, solid_in_view_.runs, feature::when(job.scene.art.has_cutouts(), feature::cutout));
    }
    if (!grid_.summary().bounds.empty()) {
        const Pass timed{"chunks"};
        pass.draw(grid_, QuadGroup::changing_cutout);
        if (!job.stats.reused_picture) {
            pass.draw(grid_, QuadGroup::cutout);
            if (tests_depth) pass.draw(grid_, QuadGroup::opaque);
            else
                pass.draw(grid_, grid_.opaque_from_back().runs,
                          feature::when(grid_.part(QuadGroup::opaque, true).empty(), feature::one_style));
        }
    }
    draw_translucent(job, pass);
}

bool SceneMirror::needs_depth_test(const Job& job) const {
    const Lens& lens = job.shot.lens;
    // The exposed sides of one layer never overlap, if they are opaque and reach no farther than one cell.
    return lens.converges() || !lens.looks_down() || job.view.faces.sides == Sides::wire ||
           !grid_.batch(QuadGroup::cutout).empty() || std::max(std::abs(lens.eye.x), std::abs(lens.eye.y)) > 1;
}

void SceneMirror::draw_translucent(Job& job, BlockPass& pass) {
    const Batch& quads = grid_.batch(QuadGroup::translucent);
    if (quads.empty() && translucent_.batch().empty()) return;
    const Pass timed{"translucent blocks"};
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    pass.start_blending();
    // In a multisampled target, a pixel's centre does not say which of its samples a quad covers.
    const bool exact = !quads.empty() && pass.uniforms().overlap > 0 && gl_integer(GL_SAMPLE_BUFFERS) == 0;
    const unsigned of_quads = feature::when(exact, feature::watertight) |
                              feature::when(grid_.part(QuadGroup::translucent, true).empty(), feature::one_style);

    if (translucent_.steps().empty()) pass.draw(grid_, quads.runs, of_quads);
    const bool specks = pass.are_specks(translucent_.records());
    const glm::dvec4 nearness = job.shot.lens.nearness;
    const Box others = grid_.summary().bounds | solid_in_view_.bounds;
    const bool may_cut =
        !others.empty() && range_over(nearness, others)[1] > range_over(nearness, translucent_.batch().bounds)[0];
    const unsigned of_specks =
        feature::when(!translucent_.textured(), feature::plain) | feature::when(may_cut, feature::deep);
    for (std::size_t first_run = 0; const auto& [blocks, runs_end] : translucent_.steps()) {
        part_.clear();
        translucent_.records().add_in_view(blocks, job.frustum, part_);
        if (specks) pass.draw_specks(translucent_.records(), part_.runs, of_specks);
        else pass.draw(translucent_.records(), part_.runs, 0);
        pass.draw(grid_, translucent_.quad_runs().subspan(first_run, runs_end - first_run), of_quads);
        first_run = runs_end;
    }
}

void SceneMirror::draw_picture(Job& job, PictureLayer layer) {
    const std::shared_ptr<const Picture>& picture = job.scene.pictures.at(static_cast<std::size_t>(layer));
    std::optional<PictureMirror>& mirror = pictures_.at(static_cast<std::size_t>(layer));
    if (!picture) {
        mirror.reset();
        return;
    }
    if (!job.pipeline.tiles) job.pipeline.tiles.emplace();
    if (!mirror) mirror.emplace();
    mirror->draw(picture, job.view.camera, job.shot.size, *job.pipeline.tiles, job.stats);
}

}  // namespace skewfall::detail
