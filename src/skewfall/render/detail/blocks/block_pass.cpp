#include <algorithm>
#include <utility>

#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/render/detail/blocks/block_pass.hpp>

namespace skewfall::detail {

namespace {

glm::vec3 shades_of(const View& view) {
    return std::visit([](const auto& kind) { return glm::vec3{kind.shade_x, kind.shade_y, 1}; }, view.projection);
}

}  // namespace

void BlockTools::cover_viewport(DrawStats& stats) const {
    glBindVertexArray(no_attributes.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    ++stats.draw_calls;
}

BlockPass::BlockPass(BlockTools& tools, const StyleTable& styles, UpAxis up, const Shot& shot, const Box& bounds,
                     const View* view, DrawStats& stats)
    : tools_{tools},
      styles_{styles},
      up_{up},
      uniforms_{ViewUniforms::of(shot, bounds, tools.raster_step)},
      view_{view},
      stats_{stats} {
    using namespace feature;
    if (view == nullptr) features_ = caster | divided;
    else
        features_ = when(styles.filtered(), filtered) | when(!styles.textured(), plain) |
                    when(styles.tinted(), tinted) | when(styles.glowing(), glowing) |
                    when(!std::holds_alternative<Cabinet>(view->projection), divided) |
                    when(shot.lens.converges(), converging) | when(view->faces.sides == Sides::wire, wire) |
                    when(view->faces.edges != Edges::plain, rimmed);
}

void BlockPass::light_with(const Lighting& light, const ShadowLookup* shadows) {
    light_ = light;
    shadows_ = shadows;
    features_ |= feature::lit | feature::when(shadows != nullptr, feature::shadowed);
}

void BlockPass::draw(const GridMeshes& grid, std::span<const Run> runs, unsigned features) {
    if (runs.empty()) return;
    tools_.quad.reserve(grid.record_limit());
    const Program& program =
        use(BlockShader::grid, features | feature::when(light_ && light_->occlusion > 0, feature::occluded));
    // Translucent quads may not overlap, unless each then keeps exactly to its own pixels.
    const float overlaps = (features & feature::watertight) != 0 ? 8 : blends_ ? 0 : 1;
    program.set("overlap", overlaps * uniforms_.overlap);
    program.set("occlusion", light_ ? light_->occlusion / 3 : 0);
    grid.bind();
    stats_.draw_calls += tools_.quad.draw(runs, program, tools_.is_software);
}

void BlockPass::draw(const GridMeshes& grid, QuadGroup group, unsigned features) {
    features |= feature::when(group != QuadGroup::opaque, feature::cutout);
    draw(grid, grid.part(group, false).runs, features | feature::one_style);
    draw(grid, grid.part(group, true).runs, features);
}

bool BlockPass::are_specks(const LooseRecords& records) const {
    constexpr std::size_t fewest = 1000;
    constexpr float most_pixels = 12;
    const float pixel =
        std::min(glm::length(uniforms_.world_from_pixel[0]), glm::length(uniforms_.world_from_pixel[1]));
    // A multisampled target would lose its smooth edges.
    return !records.has_turns() && shadows_ == nullptr && records.size() >= fewest &&
           records.longest_edge() <= most_pixels * pixel && uniforms_.eye.w == 0 &&
           view_->faces.sides == Sides::filled && tools_.debug_view == DebugView::none &&
           gl_integer(GL_SAMPLE_BUFFERS) == 0;
}

void BlockPass::draw_specks(const LooseRecords& records, std::span<const Run> runs, unsigned features) {
    if (runs.empty()) return;
    tools_.quad.reserve(records.size());
    const Program& program = use(BlockShader::speck, features | feature::when(styles_.faced(), feature::faced));
    const glm::vec3 eye = uniforms_.eye;
    glm::mat3 rights{0};
    glm::mat3 downs{0};
    glm::mat3 scales{0};
    for (const int axis : {0, 1, 2}) {
        const FaceAxes& axes = face_axes(face_toward(axis, eye[axis] >= 0), up_);
        const auto per_pixel = [&](glm::vec3 way) {
            way[axis] = eye[axis] == 0 ? 0 : -glm::dot(way, eye) / eye[axis];
            return glm::length(glm::vec2{way * uniforms_.world_from_pixel});
        };
        rights[axis] = axes.right;
        downs[axis] = axes.down;
        scales[axis] = {per_pixel(axes.right), per_pixel(axes.down), 0};
    }
    program.set("frame_rights", rights);
    program.set("frame_downs", downs);
    program.set("frame_scales", scales);
    program.set("world_from_clip", glm::mat4{glm::inverse(uniforms_.clip_from_world)});
    records.bind();
    stats_.draw_calls += tools_.quad.draw(runs, program, tools_.is_software);
}

void BlockPass::draw(const LooseRecords& records, std::span<const Run> runs, unsigned features, bool far_faces) {
    if (runs.empty()) return;
    const bool plain = !records.has_turns() && shadows_ == nullptr && !far_faces;
    Shape& shape = plain ? tools_.cube : tools_.three_quads;
    shape.reserve(records.size());
    const Program& program = use(plain ? BlockShader::cube : BlockShader::shaped,
                                 features | feature::when(records.has_turns(), feature::turned | feature::divided) |
                                     feature::when(styles_.faced(), feature::faced));
    program.set("has_sides", view_ == nullptr || view_->faces.sides != Sides::none ? 1 : 0);
    program.set("facing", far_faces ? -1.0f : 1.0f);
    records.bind();
    stats_.draw_calls += shape.draw(runs, program, tools_.is_software);
}

const Program& BlockPass::use_still(unsigned features) {
    using namespace feature;
    const unsigned of_sprites =
        when((features & repainted) != 0, features_ & (filtered | plain | tinted | glowing | rimmed));
    const unsigned all = std::exchange(features_, 0);
    const Program& program = use(BlockShader::still, features | of_sprites);
    features_ = all;
    return program;
}

float BlockPass::brightest() const {
    const glm::vec3 shades = shades_of(*view_);
    const glm::vec3 most = light_ ? glm::max(light_->in_sun, light_->in_shadow) * light_->on_walls : glm::vec3{1};
    return std::max({shades.x, shades.y, 1.0f}) * std::max({most.r, most.g, most.b, 1.0f});
}

const Program& BlockPass::use(BlockShader shader, unsigned features) {
    features |= feature::when(view_ != nullptr && brightest() > 1, feature::brightened);
    const Program& program =
        tools_.programs.use({shader, features_ | features, view_ != nullptr ? tools_.debug_view : DebugView::none});
    styles_.bind();
    program.set("origin", uniforms_.origin);
    program.set("clip_from_world", glm::mat4{uniforms_.clip_from_world});
    program.set("depth_scale", static_cast<float>(-1 / uniforms_.reach));
    program.set("eye", uniforms_.eye);
    program.set("pixels_per_unit", uniforms_.pixels_per_unit);
    program.set("world_from_pixel", uniforms_.world_from_pixel);
    program.set("side_offset", uniforms_.side_offset);
    program.set("up", glm::vec3{unit_up(up_)});
    if (view_ == nullptr) return program;

    // Faces that coincide would speckle, so each loose block comes forward by its own few steps of a 24-bit depth
    // buffer, never enough to see. Translucent ones come farthest, to show over an opaque face in the same place.
    const auto step = static_cast<float>(std::min(0x1p-21 * uniforms_.reach, 0x1p-14));
    program.set("nudge", blends_ ? glm::vec2{17 * step, 0} : glm::vec2{shader == BlockShader::grid ? 0 : step});

    const glm::vec3 shades = shades_of(*view_);
    program.set("shades",
                shades * glm::mix(glm::vec3{light_ ? light_->on_walls : 1}, glm::vec3{1}, glm::vec3{unit_up(up_)}));
    program.set("brightest", brightest());
    program.set("white", light_ ? light_->white : 1);
    program.set("edge_width", std::clamp(view_->faces.edge_width, 0.0f, 0.5f));
    program.set("bevelled", view_->faces.edges == Edges::bevelled ? 1 : 0);
    program.set("crispness", 1.02f * static_cast<float>(view_->samples));
    if (!light_) return program;

    program.set("in_sun", light_->in_sun);
    program.set("in_shadow", light_->in_shadow);
    if (shadows_ == nullptr) return program;
    const glm::dvec3 to_own_origin = glm::dvec3{uniforms_.origin} - glm::dvec3{shadows_->origin};
    program.set("shadow_from_world", glm::mat4{glm::translate(shadows_->shadow_from_world, to_own_origin)});
    program.set("sun", shadows_->sun);
    program.set("shadow_offset", shadows_->offset);
    return program;
}

void start_depth_test(float side_offset) {
    constexpr float farthest = 1;
    glDepthMask(GL_TRUE);
    glClearBufferfv(GL_DEPTH, 0, &farthest);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(side_offset, 0);
}

}  // namespace skewfall::detail
