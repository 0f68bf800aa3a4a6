#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <skewfall/render/detail/blocks/still_picture.hpp>
#include <skewfall/render/detail/gl/pass.hpp>
#include <skewfall/render/offscreen.hpp>

namespace skewfall::detail {
namespace {

/// Recording costs nearly two frames, so a view must first have lasted this long.
constexpr int frames_to_wait = 2;
constexpr int frames_to_keep_unused = 300;
/// In pixels: recorded round a panning view, and the fastest pan that makes that pay.
constexpr int pan_margin = 128;
constexpr int fastest_pan = pan_margin / 8;
/// With fewer, drawing the quads is as quick as showing the picture.
constexpr std::size_t pixels_for_a_quad = 1024;
constexpr std::size_t fewest_quads = 256;

// As in pixel_record.glsl.
constexpr int record_filled = 0x1000000;
constexpr int record_animated = 0x2000000;

/// How far the bottom-left corner of `to` is from that of `from`, if that is whole pixels and they have one scale.
std::optional<glm::ivec2> whole_shift(const Shot& from, const Shot& to) {
    constexpr double tolerance = 1e-4;
    const glm::dvec2 shift =
        glm::dvec2{to.seen.left - from.seen.left, to.seen.bottom - from.seen.bottom} / from.pixel();
    const glm::dvec2 stretch = (to.pixel() / from.pixel() - 1.0) * glm::dvec2{to.size.width, to.size.height};
    const glm::dvec2 error = glm::abs(shift - glm::round(shift)) + glm::abs(stretch);
    if (error.x < tolerance && error.y < tolerance && glm::length(shift) < 1e6) return glm::ivec2{glm::round(shift)};
    return std::nullopt;
}

}  // namespace

const Shot& StillPicture::follow(const SceneData& scene, const View& view, const Shot& shot, const BlockTools& tools) {
    Subject subject{view, shot.lens, shot.size, scene.blocks.grid().revision(), scene.art.revision()};
    subject.view.camera.window = {};
    subject.view.background.reset();
    const bool same = std::exchange(subject_, subject) == subject && view.samples == 1 &&
                      view.faces.sides == Sides::filled && tools.debug_view == DebugView::none;
    const std::optional<glm::ivec2> pan = same ? whole_shift(shot_, shot) : std::nullopt;
    shot_ = shot;
    // A shadow map follows the camera, and so would change with the margin.
    const int speed = pan ? std::max(std::abs(pan->x), std::abs(pan->y)) : 0;
    const int margin = speed == 0 ? 0 : pan_margin;
    const bool fits = std::max(shot.size.width, shot.size.height) + 2 * margin <= tools.largest_texture;
    if (pan && fits && speed <= (view.light ? 0 : fastest_pan))
        steady_frames_ = std::min(steady_frames_ + 1, frames_to_wait);
    else forget();

    if (const std::optional<glm::ivec2> shift = recorded_ ? whole_shift(wide_, shot) : std::nullopt;
        shift && std::min(shift->x, shift->y) >= 0 && shift->x + shot.size.width <= wide_.size.width &&
        shift->y + shot.size.height <= wide_.size.height) {
        shift_ = *shift;
        return wide_;
    }
    recorded_ = false;
    shift_ = glm::ivec2{is_worthwhile_ && steady_frames_ == frames_to_wait ? margin : 0};
    return wide_ = shot.grown(shift_.x);
}

void StillPicture::forget() {
    steady_frames_ = 0;
    recorded_ = false;
}

bool StillPicture::should_serve(const GridMeshes& grid) {
    const std::size_t quads = grid.batch(QuadGroup::opaque).records + grid.batch(QuadGroup::cutout).records;
    const auto pixels = static_cast<std::size_t>(shot_.size.width) * static_cast<std::size_t>(shot_.size.height);
    is_worthwhile_ = quads > std::max(pixels / pixels_for_a_quad, fewest_quads);
    // A multisampled target would lose its smooth edges.
    const bool serves = is_worthwhile_ && steady_frames_ == frames_to_wait && gl_integer(GL_SAMPLE_BUFFERS) == 0;
    unused_frames_ = serves ? 0 : std::min(unused_frames_ + 1, frames_to_keep_unused);
    if (!serves) recorded_ = false;
    if (unused_frames_ == frames_to_keep_unused) target_.reset();
    return serves;
}

void StillPicture::record(const GridMeshes& grid, BlockPass pass) {
    const Pass timed{"record"};
    const TargetScope scope;
    const bool animated = grid.summary().animated_faces > 0;
    if (std::exchange(has_records_, animated) != animated || (target_ && !target_->suits(wide_.size))) target_.reset();
    using Formats = std::initializer_list<GLenum>;
    if (!target_ && animated)
        target_.emplace("a still picture", wide_.size, Formats{GL_RGBA8, GL_DEPTH_COMPONENT24, GL_RGBA32UI});
    if (!target_) target_.emplace("a still picture", wide_.size, Formats{GL_RGBA8, GL_DEPTH_COMPONENT24});
    target_->bind(wide_.size);
    glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
    if (animated) glClearBufferuiv(GL_COLOR, 1, std::array<GLuint, 4>{}.data());
    start_depth_test(pass.uniforms().side_offset);

    const unsigned recording = feature::when(animated, feature::recording);
    pass.draw(grid, QuadGroup::cutout, recording);
    pass.draw(grid, QuadGroup::opaque, recording);
    glViewport(0, 0, shot_.size.width, shot_.size.height);
    middle_ = pass.uniforms().middle;
    reach_ = pass.uniforms().reach;
    recorded_ = true;
}

void StillPicture::show(const GridMeshes& grid, BlockPass& pass, bool deep, const BlockTools& tools,
                        DrawStats& stats) const {
    const Pass timed{"still picture"};
    const ViewUniforms& now = pass.uniforms();
    if (deep) start_depth_test(now.side_offset);
    else glDisable(GL_DEPTH_TEST);
    const TexelRect covered = shot_.pixels_of(grid.summary().bounds);
    glViewport(covered.x, covered.y, covered.width, covered.height);
    target_->bind_texture(0, records_unit);
    target_->bind_texture(1, turns_unit);
    if (has_records_) target_->bind_texture(2, details_unit);

    const auto cover = [&](unsigned features, int wanted) {
        const Program& program = pass.use_still(features);
        const double factor = reach_ / now.reach;
        program.set("depth_change", glm::vec2{factor, (1 - factor + (now.middle - middle_) / now.reach) / 2});
        program.set("shift", shift_);
        program.set("wanted", wanted);
        tools.cover_viewport(stats);
    };
    const unsigned depths = feature::when(deep, feature::deep);
    const unsigned repaints =
        feature::repainted | feature::when(!grid.batch(QuadGroup::cutout).empty(), feature::cutout);
    if (2 * grid.summary().animated_faces > grid.summary().faces_drawn) {
        cover(repaints | depths, record_filled);
    } else {
        cover(depths, 0);
        glDisable(GL_DEPTH_TEST);
        if (has_records_) cover(feature::repainted, record_animated);
    }
    if (deep) glEnable(GL_DEPTH_TEST);
    glViewport(0, 0, shot_.size.width, shot_.size.height);
}

}  // namespace skewfall::detail
