#pragma once

#include <algorithm>
#include <string_view>

#include <glad/gl.h>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>

#include "catch.hpp"

namespace skewfall::test {

/// A context that answers as the least GPU that OpenGL 3.3 allows, and fails a test that asks more of it.
class LeastGpu {
public:
    static constexpr GLint side = 1024;
    static constexpr GLint buffer_texels = 65536;
    static constexpr GLuint texture_units = 16;

    explicit LeastGpu(GLint largest_side = side) { longest_side = largest_side; }
    LeastGpu(const LeastGpu&) = delete;
    LeastGpu& operator=(const LeastGpu&) = delete;

    /// Art is prepared for the GPU that last drew any, so for the sake of later tests the real one does.
    ~LeastGpu() {
        Renderer renderer{context_.gl_loader()};
        const Offscreen target{{1, 1}};
        Scene scene;
        scene.add_clip({.frames = {{{scene.add_texture({Image{{1, 1}}})}}}});
        renderer.draw(scene, View{}, target.size());
    }

    [[nodiscard]] GlLoader gl_loader() const {
        driver = context_.gl_loader();
        return load;
    }

private:
    static GlFunction load(const char* name) {
        const std::string_view wanted = name;
        if (wanted == "glGetIntegerv") return reinterpret_cast<GlFunction>(get_integer);
        if (wanted == "glTexImage2D") return reinterpret_cast<GlFunction>(make_texture);
        if (wanted == "glActiveTexture") return reinterpret_cast<GlFunction>(choose_unit);
        return driver(name);
    }

    template <class... Arguments> static void pass_on(const char* name, Arguments... arguments) {
        reinterpret_cast<void (*)(Arguments...)>(driver(name))(arguments...);
    }

    static void get_integer(GLenum parameter, GLint* value) {
        switch (parameter) {
            case GL_MAX_TEXTURE_SIZE:
            case GL_MAX_RECTANGLE_TEXTURE_SIZE:
            case GL_MAX_RENDERBUFFER_SIZE: *value = longest_side; break;
            case GL_MAX_TEXTURE_BUFFER_SIZE: *value = buffer_texels; break;
            default: pass_on("glGetIntegerv", parameter, value);
        }
    }

    static void make_texture(GLenum target, GLint level, GLint stored, GLsizei width, GLsizei height, GLint border,
                             GLenum format, GLenum type, const void* texels) {
        CHECK(std::max(width, height) <= longest_side);
        pass_on("glTexImage2D", target, level, stored, width, height, border, format, type, texels);
    }

    static void choose_unit(GLenum unit) {
        if (unit >= GL_TEXTURE0 + texture_units) FAIL_CHECK("texture unit " << unit - GL_TEXTURE0 << " is used");
        pass_on("glActiveTexture", unit);
    }

    static inline GlLoader driver = nullptr;
    static inline GLint longest_side = side;
    HeadlessContext context_;
};

}  // namespace skewfall::test
