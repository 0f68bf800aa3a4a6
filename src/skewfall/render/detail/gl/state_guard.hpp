#pragma once

#include <array>
#include <cstddef>

#include <skewfall/render/detail/gl/gl.hpp>

namespace skewfall::detail {

/// For as long as it lives, GL is in the plain state that our passes assume: every test and blending off, the blend
/// function set for premultiplied alpha, all channels written, pixels unpacked tightly from memory, and texture unit 0
/// active. Afterwards the host's state is back.
class StateGuard {
public:
    /// Passes may bind textures to this many units.
    static constexpr std::size_t units = 4;

    StateGuard();
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;
    ~StateGuard();

private:
    struct Unit {
        std::array<GLint, 3> textures;
        GLint sampler;
    };

    std::array<bool, 22> switches_{};
    std::array<GLint, 6> unpacking_{};
    std::array<Unit, units> units_{};
    std::array<GLint, 4> viewport_{};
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

}  // namespace skewfall::detail
