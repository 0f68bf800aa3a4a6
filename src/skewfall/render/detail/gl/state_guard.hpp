#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/detail/gl/texture_units.hpp>

namespace skewfall::detail {

/// Saves the host's GL state and makes it plain. Restores it at the end.
class SavedState {
public:
    SavedState();
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;
    ~SavedState();

private:
    struct Unit {
        std::array<GLint, 3> textures;
        GLint sampler;
    };

    std::array<bool, 22> switches_{};
    std::array<GLint, 6> unpacking_{};
    std::array<Unit, unit_count> units_{};
    std::array<GLint, 4> viewport_{};
    std::array<GLint, 4> scissor_{};
    std::array<GLint, 6> blending_{};
    std::array<GLint, 2> polygon_mode_{};
    std::array<GLboolean, 4> color_mask_{};
    std::array<GLfloat, 2> depth_range_{};
    std::array<GLfloat, 2> polygon_offset_{};
    std::array<GLint64, 3> feedback_range_{};  ///< The buffer at index 0, and the start and size that are bound.
    GLint program_;
    GLint vertex_array_;
    GLint array_buffer_;
    GLint unpack_buffer_;
    GLint feedback_buffer_;
    GLint active_texture_;
    GLint depth_function_;
    GLint depth_mask_;
    GLint provoking_vertex_;
};

/// For as long as it lives, GL is in the plain state that our passes assume: every test and blending off, the blend
/// function set for premultiplied alpha, all channels written, pixels unpacked tightly from memory, and texture unit 0
/// active. Afterwards the host's state is back.
///
/// A guard inside another asks GL nothing, and restores nothing: it only undoes what our own passes change.
class StateGuard {
public:
    StateGuard();
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;
    ~StateGuard();

private:
    std::optional<SavedState> saved_;
};

/// Apple's driver can crash if a buffer's data changes while any buffer texture is bound. So call `unbind` first, and
/// bind what each draw needs just before it.
namespace buffer_textures {
void bind(GLuint unit, const GlTexture& texture);
void unbind();
}  // namespace buffer_textures

}  // namespace skewfall::detail
