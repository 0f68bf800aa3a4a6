#include <utility>
#include <vector>

#include <glad/gl.h>

#include <tools/bench/floor.hpp>
#include <tools/bench/recipes.hpp>
#include <tools/bench/scenes.hpp>

namespace skewfall::bench {

namespace {

constexpr const char* floor_vertices = R"(#version 330 core
    out vec2 place;
    void main() {
        place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
        gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
    })";

constexpr const char* floor_pixels = R"(#version 330 core
    uniform sampler2D tile;
    in vec2 place;
    out vec4 color;
    void main() { color = texture(tile, place); })";

}  // namespace

Floor::Floor() : program_{glCreateProgram()} {
    for (const auto& [stage, source] :
         {std::pair{GL_VERTEX_SHADER, floor_vertices}, {GL_FRAGMENT_SHADER, floor_pixels}}) {
        const GLuint shader = glCreateShader(static_cast<GLenum>(stage));
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program_);
    glGenVertexArrays(1, &vertex_array_);

    constexpr int side = recipes::tile_side;
    std::vector<std::array<std::uint8_t, 4>> texels(std::size_t{side} * side);
    for (int index = 0; index < side * side; ++index)
        texels[index] = recipes::texel(recipes::Kind::stone, 0, index % side, index / side);
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
}

Floor::~Floor() {
    glDeleteTextures(1, &texture_);
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteProgram(program_);
}

void Floor::draw() const {
    glViewport(0, 0, bench_target.width, bench_target.height);
    glClear(GL_COLOR_BUFFER_BIT);
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace skewfall::bench
