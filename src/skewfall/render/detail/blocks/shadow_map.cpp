#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/ext/matrix_transform.hpp>

#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/render/detail/blocks/shadow_map.hpp>
#include <skewfall/render/detail/gl/pass.hpp>
#include <skewfall/render/offscreen.hpp>

namespace skewfall::detail {
namespace {

// Between them these keep a face from shadowing itself, under a filter that reads the four texels round a point.
constexpr float slope_bias = 1.25f;
constexpr float normal_bias_in_texels = 0.7f;

/// Upright edges run along the map's columns, where they are sharpest.
Lens lens_of_sun(glm::dvec3 sun, UpAxis up) {
    const glm::dvec3 level = glm::cross(glm::dvec3{unit_up(up)}, sun);
    return Lens::from_direction(sun, level == glm::dvec3{0} ? glm::dvec3{1, 0, 0} : level);
}

void make_map(std::optional<TextureTarget>& map, PixelSize size, int largest_side) {
    if (map && map->suits(size)) return;
    const auto rounded = [&](int side) { return std::min((side + side / 8 + 127) / 128 * 128, largest_side); };
    map.emplace("a shadow map", PixelSize{rounded(size.width), rounded(size.height)},
                std::initializer_list<GLenum>{GL_DEPTH_COMPONENT24});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LESS);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
}

}  // namespace

void ShadowMap::plan(const Casters& casters, glm::dvec3 sun, const Shot& camera, const Box& receivers, double texels,
                     int largest_side, DrawStats& stats) {
    const BlockStore& blocks = casters.scene.blocks;
    const Lens lens = lens_of_sun(sun, blocks.styles().up);
    Box needed = Frustum{camera.lens, camera.seen}.part_inside(receivers, lens);
    if (needed.empty()) needed = {glm::vec3{0}, glm::vec3{1}};
    const bool changed = std::exchange(grid_seen_, blocks.grid().revision()) != blocks.grid().revision();
    resting_is_stale_ |=
        std::exchange(art_seen_, casters.scene.art.revision()) != casters.scene.art.revision() || changed;
    const glm::dvec2 pixel = glm::abs(camera.pixel());
    choose_area(lens, needed, std::min(pixel.x, pixel.y), texels, largest_side);

    const Frustum frustum{shot_.lens, shot_.seen};
    grid_.update(blocks, frustum, {.viewpoint = Viewpoint::of(lens), .for_shadows = true}, stats);
    casters.solid.find_nearest_first(frustum, solid_);
    translucent_.clear();
    if (blocks.styles().any_translucent_caster()) casters.translucent.find_nearest_first(frustum, translucent_);

    const Box all = receivers | grid_.summary().bounds | solid_.bounds | translucent_.bounds;
    resting_is_stale_ |= (all | depths_) != depths_;
    if (resting_is_stale_) depths_ = {all.low - 32.0f, all.high + 32.0f};
}

void ShadowMap::choose_area(const Lens& lens, const Box& needed, double pixel, double texels, int largest_side) {
    constexpr double border = 4;  // Texels, for the filter and the bias.
    const glm::dvec2 size = glm::dvec2{needed.high} - glm::dvec2{needed.low};
    const double least = std::max(size.x, size.y) / (largest_side - 4 * border);
    const double ideal = std::max({pixel / 4, std::sqrt(size.x * size.y / texels), least});
    const bool same_texels = lens == shot_.lens && texel_ >= std::max(least, ideal / 1.5) && texel_ <= 2 * ideal;
    const UserRect& held = shot_.seen;
    const double room = border * texel_ / 2;
    if (same_texels && !resting_is_stale_ && held.left + room <= needed.low.x && held.right - room >= needed.high.x &&
        held.bottom + room <= needed.low.y && held.top - room >= needed.high.y)
        return;

    if (!same_texels) texel_ = std::exp2(std::ceil(4 * std::log2(ideal)) / 4);
    // A camera that has panned off the map will go on panning. A map that the world or the sun has changed gets no more
    // than it needs, since they may change again in the next frame.
    const glm::dvec2 spare =
        same_texels && !resting_is_stale_
            ? glm::min(size / texel_ / 8.0, (1.0 * largest_side - size / texel_) / 2.0 - 2 * border)
            : glm::dvec2{0};
    const glm::dvec2 low = glm::floor(glm::dvec2{needed.low} / texel_ - glm::max(spare, 0.0) - border);
    const glm::dvec2 high = glm::ceil(glm::dvec2{needed.high} / texel_ + glm::max(spare, 0.0) + border);
    shot_ = {lens,
             {low.x * texel_, high.x * texel_, high.y * texel_, low.y * texel_},
             {static_cast<int>(high.x - low.x), static_cast<int>(high.y - low.y)}};
    resting_is_stale_ = true;
}

void ShadowMap::add_styles_to(const Casters& casters, std::vector<Run>& ranges) const {
    grid_.add_styles_to(ranges);
    casters.solid.add_styles_to(solid_, ranges);
    casters.translucent.add_styles_to(translucent_, ranges);
}

bool ShadowMap::has_moving() const {
    return !solid_.empty() || !translucent_.empty() || !grid_.batch(QuadGroup::changing_cutout).empty();
}

bool ShadowMap::draw(const Casters& casters, BlockTools& tools, const StyleTable& styles, DrawStats& stats) {
    const BlockStore& blocks = casters.scene.blocks;
    std::optional<Moment> now;
    if (has_moving())
        now = {blocks.solid().placement_changes().latest(),
               translucent_.empty() ? 0 : blocks.translucent().placement_changes().latest(),
               blocks.styles().any_changing_caster() ? casters.scene.time : Milliseconds{0}};
    if (!resting_is_stale_ && now == moment_) return false;

    const Pass timed{"shadows"};
    const TargetScope scope;
    BlockPass pass{tools, styles, blocks.styles().up, shot_, depths_, nullptr, stats};
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    if (resting_is_stale_) {
        make_map(resting_, shot_.size, tools.largest_texture);
        resting_->bind(shot_.size);
        start_depth_test(slope_bias);
        pass.draw(grid_, QuadGroup::opaque);
        pass.draw(grid_, QuadGroup::cutout);
    }
    if (now) {
        const auto [width, height] = shot_.size;
        make_map(moving_, shot_.size, tools.largest_texture);
        moving_->bind(shot_.size);
        start_depth_test(slope_bias);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resting_->name());
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
        pass.draw(grid_, QuadGroup::changing_cutout);
        const bool holed = casters.scene.art.has_cutouts();
        for (const bool far_faces : {false, true}) {
            if (holed || !far_faces)
                pass.draw(casters.solid, solid_.runs, feature::when(holed, feature::cutout), far_faces);
            pass.draw(casters.translucent, translucent_.runs, feature::cutout, far_faces);
        }
    }
    glDisable(GL_DEPTH_TEST);
    resting_is_stale_ = false;
    moment_ = now;

    const PixelSize whole = (now ? moving_ : resting_)->size();
    const glm::dvec3 half{0.5 * shot_.size.width / whole.width, 0.5 * shot_.size.height / whole.height, 0.5};
    // The last term is a few steps of the depth buffer, for faces that are square to the sun.
    const glm::dmat4 to_texture = glm::scale(glm::translate(glm::dmat4{1}, half - glm::dvec3{0, 0, 0x1p-21}), half);
    lookup_ = {pass.uniforms().origin, to_texture * pass.uniforms().clip_from_world, shot_.lens.eye,
               normal_bias_in_texels * static_cast<float>(texel_)};
    return true;
}

const ShadowLookup& ShadowMap::look_up() const {
    (moment_ ? moving_ : resting_)->bind_texture(0, shadows_unit);
    return lookup_;
}

}  // namespace skewfall::detail
