#pragma once

#include <utility>

#include <glad/gl.h>

#include <skewfall/core/gl_loader.hpp>

namespace skewfall::detail {

/// Loads the current context's functions. Throws Error if it is older than OpenGL 3.3.
void load_gl(GlLoader loader);
[[nodiscard]] bool gl_is_loaded();

[[nodiscard]] GLint gl_integer(GLenum parameter);

/// Names an object, which must have been bound, for RenderDoc and apitrace.
void set_label(GLenum kind, GLuint object, const char* name);

/// The one owner of a GL object. The arguments point to the loader's variables, which are filled at run time.
template <auto* Generate, auto* Delete> class GlObject {
public:
    GlObject() { (*Generate)(1, &name_); }
    GlObject(GlObject&& other) noexcept : name_{std::exchange(other.name_, 0)} {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlObject() {
        if (name_ != 0) (*Delete)(1, &name_);
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

using GlBuffer = GlObject<&glGenBuffers, &glDeleteBuffers>;
using GlTexture = GlObject<&glGenTextures, &glDeleteTextures>;
using GlVertexArray = GlObject<&glGenVertexArrays, &glDeleteVertexArrays>;
using GlFramebuffer = GlObject<&glGenFramebuffers, &glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<&glGenRenderbuffers, &glDeleteRenderbuffers>;

inline void bind_texture(GLuint unit, GLenum target, const GlTexture& texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture.name());
}

}  // namespace skewfall::detail
