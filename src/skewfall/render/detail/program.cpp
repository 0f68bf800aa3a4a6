#include <array>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/program.hpp>

namespace skewfall::detail {

/// Generated from shaders/ at build time.
std::string_view embedded_shader(std::string_view name);

namespace {

std::string with_includes(std::string_view file) {
    constexpr std::string_view directive = "#include \"";
    std::string text{embedded_shader(file)};
    for (std::size_t at = text.find(directive); at != std::string::npos; at = text.find(directive, at)) {
        const std::size_t name = at + directive.size();
        const std::size_t quote = text.find('"', name);
        text.replace(at, quote + 1 - at, embedded_shader(text.substr(name, quote - name)));
    }
    return text;
}

[[noreturn]] void throw_log(GLuint object, PFNGLGETSHADERINFOLOGPROC read_log, const std::string& file) {
    std::array<char, 2048> log{};
    read_log(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw Error{{.file = file, .message = fmt::format("the graphics driver refused this shader: {}", log.data())}};
}

void attach_stage(GLuint program, GLenum stage, const std::string& file, const std::string& defines) {
    const std::string text = fmt::format("#version 330 core\n{}\n{}", defines, with_includes(file));
    const char* const characters = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It now lives exactly as long as the program.
    glShaderSource(shader, 1, &characters, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) throw_log(shader, glGetShaderInfoLog, file);
}

}  // namespace

Program::Program(const ProgramSource& source, std::initializer_list<const char*> samplers) : Program{} {
    attach_stage(name_, GL_VERTEX_SHADER, source.vertex, source.defines);
    if (source.captured != nullptr) glTransformFeedbackVaryings(name_, 1, &source.captured, GL_INTERLEAVED_ATTRIBS);
    if (!source.fragment.empty()) attach_stage(name_, GL_FRAGMENT_SHADER, source.fragment, source.defines);
    glLinkProgram(name_);
    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) throw_log(name_, glGetProgramInfoLog, source.vertex);

    use();
    for (GLint unit = 0; const char* sampler : samplers) glUniform1i(uniform(sampler), unit++);
}

}  // namespace skewfall::detail
