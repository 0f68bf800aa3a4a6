#include <fmt/core.h>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/gl.hpp>

namespace skewfall::detail {

void load_gl(GlLoader loader) {
    expect(loader != nullptr, "Renderer: expected a function that finds OpenGL's");
    const int version = skewfall_gladLoadGL(loader);
    expect(version != 0, "Renderer: expected an OpenGL context to be current");
    if (version < GLAD_MAKE_VERSION(3, 3))
        throw Error{{.message = fmt::format("OpenGL 3.3 is needed, but the graphics driver offers {}.{}",
                                            GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version)),
                     .remedy = "update the driver, or use another GPU"}};
}

bool gl_is_loaded() { return skewfall_GLAD_GL_VERSION_3_3 != 0; }

GLint gl_integer(GLenum parameter) {
    GLint value = 0;
    glGetIntegerv(parameter, &value);
    return value;
}

void set_label(GLenum kind, GLuint object, const char* name) {
    if (skewfall_GLAD_GL_KHR_debug != 0) glObjectLabel(kind, object, -1, name);
}

}  // namespace skewfall::detail
