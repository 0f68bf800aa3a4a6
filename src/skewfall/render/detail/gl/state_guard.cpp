#include <bit>

#include <skewfall/render/detail/gl/state_guard.hpp>

namespace skewfall::detail {
namespace {

constexpr std::array<GLenum, 22> guarded_switches{GL_BLEND,
                                                  GL_COLOR_LOGIC_OP,
                                                  GL_CULL_FACE,
                                                  GL_DEPTH_CLAMP,
                                                  GL_DEPTH_TEST,
                                                  GL_DITHER,
                                                  GL_FRAMEBUFFER_SRGB,
                                                  GL_POLYGON_OFFSET_FILL,
                                                  GL_POLYGON_SMOOTH,
                                                  GL_PRIMITIVE_RESTART,
                                                  GL_RASTERIZER_DISCARD,
                                                  GL_SAMPLE_ALPHA_TO_COVERAGE,
                                                  GL_SCISSOR_TEST,
                                                  GL_STENCIL_TEST,
                                                  GL_CLIP_DISTANCE0,
                                                  GL_CLIP_DISTANCE1,
                                                  GL_CLIP_DISTANCE2,
                                                  GL_CLIP_DISTANCE3,
                                                  GL_CLIP_DISTANCE4,
                                                  GL_CLIP_DISTANCE5,
                                                  GL_CLIP_DISTANCE6,
                                                  GL_CLIP_DISTANCE7};

constexpr std::array<GLenum, 6> guarded_unpacking{GL_UNPACK_ALIGNMENT,   GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT,
                                                  GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,  GL_UNPACK_SKIP_IMAGES};

constexpr std::array<GLenum, 3> guarded_feedback{GL_TRANSFORM_FEEDBACK_BUFFER_BINDING,
                                                 GL_TRANSFORM_FEEDBACK_BUFFER_START, GL_TRANSFORM_FEEDBACK_BUFFER_SIZE};

struct GuardedTarget {
    GLenum target;
    GLenum binding;
};
constexpr std::array<GuardedTarget, 3> guarded_targets{{{GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
                                                        {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE},
                                                        {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER}}};

GLuint as_name(GLint queried) { return static_cast<GLuint>(queried); }

constinit thread_local int guards_alive = 0;
/// A bit for each unit that may have a buffer texture.
constinit thread_local unsigned buffer_units = 0;

}  // namespace

SavedState::SavedState()
    : blending_{gl_integer(GL_BLEND_SRC_RGB),   gl_integer(GL_BLEND_DST_RGB),      gl_integer(GL_BLEND_SRC_ALPHA),
                gl_integer(GL_BLEND_DST_ALPHA), gl_integer(GL_BLEND_EQUATION_RGB), gl_integer(GL_BLEND_EQUATION_ALPHA)},
      program_{gl_integer(GL_CURRENT_PROGRAM)},
      vertex_array_{gl_integer(GL_VERTEX_ARRAY_BINDING)},
      array_buffer_{gl_integer(GL_ARRAY_BUFFER_BINDING)},
      unpack_buffer_{gl_integer(GL_PIXEL_UNPACK_BUFFER_BINDING)},
      feedback_buffer_{gl_integer(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING)},
      active_texture_{gl_integer(GL_ACTIVE_TEXTURE)},
      depth_function_{gl_integer(GL_DEPTH_FUNC)},
      depth_mask_{gl_integer(GL_DEPTH_WRITEMASK)},
      provoking_vertex_{gl_integer(GL_PROVOKING_VERTEX)} {
    for (std::size_t i = 0; i < guarded_feedback.size(); ++i)
        glGetInteger64i_v(guarded_feedback[i], 0, &feedback_range_[i]);
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
    glGetIntegerv(GL_SCISSOR_BOX, scissor_.data());
    glGetIntegerv(GL_POLYGON_MODE, polygon_mode_.data());
    glGetBooleanv(GL_COLOR_WRITEMASK, color_mask_.data());
    glGetFloatv(GL_DEPTH_RANGE, depth_range_.data());
    glGetFloatv(GL_POLYGON_OFFSET_FACTOR, polygon_offset_.data());
    glGetFloatv(GL_POLYGON_OFFSET_UNITS, &polygon_offset_[1]);
    for (std::size_t i = 0; i < guarded_switches.size(); ++i) {
        switches_[i] = glIsEnabled(guarded_switches[i]) == GL_TRUE;
        if (switches_[i]) glDisable(guarded_switches[i]);
    }
    for (std::size_t i = 0; i < guarded_unpacking.size(); ++i) {
        unpacking_[i] = gl_integer(guarded_unpacking[i]);
        glPixelStorei(guarded_unpacking[i], guarded_unpacking[i] == GL_UNPACK_ALIGNMENT ? 1 : 0);
    }
    for (GLuint unit = unit_count; unit-- > 0;) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (std::size_t i = 0; i < guarded_targets.size(); ++i)
            units_[unit].textures[i] = gl_integer(guarded_targets[i].binding);
        units_[unit].sampler = gl_integer(GL_SAMPLER_BINDING);
        glBindSampler(unit, 0);
    }

    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthRange(0, 1);
    glProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    glBlendEquation(GL_FUNC_ADD);
}

SavedState::~SavedState() {
    for (std::size_t i = 0; i < guarded_switches.size(); ++i)
        (switches_[i] ? glEnable : glDisable)(guarded_switches[i]);
    for (std::size_t i = 0; i < guarded_unpacking.size(); ++i) glPixelStorei(guarded_unpacking[i], unpacking_[i]);
    for (GLuint unit = 0; unit < unit_count; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (std::size_t i = 0; i < guarded_targets.size(); ++i)
            glBindTexture(guarded_targets[i].target, as_name(units_[unit].textures[i]));
        glBindSampler(unit, as_name(units_[unit].sampler));
    }
    glActiveTexture(as_name(active_texture_));
    glUseProgram(as_name(program_));
    glBindVertexArray(as_name(vertex_array_));
    glBindBuffer(GL_ARRAY_BUFFER, as_name(array_buffer_));
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, as_name(unpack_buffer_));
    const auto [buffer, start, size] = feedback_range_;
    if (size == 0) glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, static_cast<GLuint>(buffer));
    else glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, static_cast<GLuint>(buffer), start, size);
    glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, as_name(feedback_buffer_));
    glScissor(scissor_[0], scissor_[1], scissor_[2], scissor_[3]);
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    glPolygonMode(GL_FRONT_AND_BACK, as_name(polygon_mode_[0]));
    glColorMask(color_mask_[0], color_mask_[1], color_mask_[2], color_mask_[3]);
    glDepthFunc(as_name(depth_function_));
    glDepthMask(static_cast<GLboolean>(depth_mask_));
    glDepthRange(depth_range_[0], depth_range_[1]);
    glPolygonOffset(polygon_offset_[0], polygon_offset_[1]);
    glProvokingVertex(as_name(provoking_vertex_));
    glBlendFuncSeparate(as_name(blending_[0]), as_name(blending_[1]), as_name(blending_[2]), as_name(blending_[3]));
    glBlendEquationSeparate(as_name(blending_[4]), as_name(blending_[5]));
}

StateGuard::StateGuard() {
    if (guards_alive++ == 0) {
        saved_.emplace();
        buffer_units = (1U << unit_count) - 1;
    } else {
        for (const GLenum ours : {GL_BLEND, GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL, GL_SCISSOR_TEST}) glDisable(ours);
        buffer_textures::unbind();
    }
    glActiveTexture(GL_TEXTURE0);
    glDepthMask(GL_TRUE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

StateGuard::~StateGuard() {
    --guards_alive;
    if (!saved_) glDisable(GL_SCISSOR_TEST);  // It would also cut clears and copies, which have no guard.
}

void buffer_textures::bind(GLuint unit, const GlTexture& texture) {
    bind_texture(unit, GL_TEXTURE_BUFFER, texture);
    buffer_units |= 1U << unit;
}

void buffer_textures::unbind() {
    for (; buffer_units != 0; buffer_units &= buffer_units - 1) {
        glActiveTexture(GL_TEXTURE0 + static_cast<GLuint>(std::countr_zero(buffer_units)));
        glBindTexture(GL_TEXTURE_BUFFER, 0);
    }
}

}  // namespace skewfall::detail
