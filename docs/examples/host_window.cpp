// A program with a window and OpenGL drawing of its own, which has Skewfall draw a scene file in between.
//     host_window data/scenes/island.xml
#include <array>
#include <cstdio>
#include <stdexcept>
#include <vector>

#include <glad/gl.h>  // Any loader will do.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <skewfall/skewfall.hpp>

namespace {

constexpr const char* vertex_source = R"(#version 330 core
out vec2 place;
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(place, 0.0, 1.0);
})";

constexpr const char* fragment_source = R"(#version 330 core
uniform bool is_sky;
in vec2 place;
out vec4 color;
void main() {
    vec4 sky = vec4(mix(vec3(1.0, 0.7, 0.5), vec3(0.2, 0.3, 0.7), 0.5 + 0.5 * place.y), 1.0);
    vec4 mist = vec4(1.0, 0.9, 0.85, smoothstep(0.4, 1.0, -place.y));
    color = is_sky ? sky : mist;
})";

/// The host's state is set here once, and never again. Returns the location of `is_sky`.
GLint set_up_host_drawing() {
    const GLuint program = glCreateProgram();
    const auto attach = [&](GLenum stage, const char* source) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    };
    attach(GL_VERTEX_SHADER, vertex_source);
    attach(GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    glUseProgram(program);

    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_CULL_FACE);
    glActiveTexture(GL_TEXTURE1);
    return glGetUniformLocation(program, "is_sky");
}

void draw_host_layer(GLint is_sky, bool sky) {
    glUniform1i(is_sky, sky ? 1 : 0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

/// What a renderer is most likely to disturb.
std::vector<std::array<GLint, 4>> gl_state() {
    std::vector<std::array<GLint, 4>> state;
    for (const GLenum name : {GL_CURRENT_PROGRAM,
                              GL_VERTEX_ARRAY_BINDING,
                              GL_ARRAY_BUFFER_BINDING,
                              GL_DRAW_FRAMEBUFFER_BINDING,
                              GL_READ_FRAMEBUFFER_BINDING,
                              GL_ACTIVE_TEXTURE,
                              GL_TEXTURE_BINDING_2D,
                              GL_TEXTURE_BINDING_BUFFER,
                              GL_VIEWPORT,
                              GL_BLEND,
                              GL_BLEND_SRC_RGB,
                              GL_BLEND_DST_RGB,
                              GL_CULL_FACE,
                              GL_DEPTH_TEST,
                              GL_DEPTH_FUNC,
                              GL_DEPTH_WRITEMASK,
                              GL_SCISSOR_TEST,
                              GL_STENCIL_TEST,
                              GL_COLOR_WRITEMASK,
                              GL_COLOR_CLEAR_VALUE,
                              GL_UNPACK_ALIGNMENT})
        glGetIntegerv(name, state.emplace_back().data());
    return state;
}

GLFWwindow* open_window() {
    if (glfwInit() == GLFW_FALSE) throw std::runtime_error{"GLFW cannot start: is there a display?"};
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(960, 540, "A host's own window", nullptr, nullptr);
    if (window == nullptr) throw std::runtime_error{"GLFW cannot open a window with OpenGL 3.3"};
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    gladLoadGL(glfwGetProcAddress);
    return window;
}

void show(GLFWwindow* window, skewfall::Scene& scene, skewfall::View view) {
    const GLint is_sky = set_up_host_drawing();

    skewfall::Renderer renderer{glfwGetProcAddress};
    view.background = std::nullopt;  // Draw over what the host has drawn.
    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        skewfall::PixelSize size;
        glfwGetFramebufferSize(window, &size.width, &size.height);
        glViewport(0, 0, size.width, size.height);
        draw_host_layer(is_sky, true);

        const auto before = gl_state();
        scene.advance_to(skewfall::Milliseconds{static_cast<long long>(glfwGetTime() * 1000)});
        renderer.draw(scene, view, size);
        if (gl_state() != before) throw std::runtime_error{"Skewfall changed the host's GL state"};

        draw_host_layer(is_sky, false);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error{"usage: host_window SCENE"};

    skewfall::Result<skewfall::SceneFile> loaded = skewfall::load_scene(argv[1]);
    for (const skewfall::Diagnostic& problem : loaded.diagnostics())
        std::fprintf(stderr, "%s\n", to_string(problem).c_str());
    if (!loaded) return 1;

    show(open_window(), loaded->scene, loaded->view);
    glfwTerminate();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
