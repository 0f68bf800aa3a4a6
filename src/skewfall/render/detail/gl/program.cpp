#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/program.hpp>

namespace skewfall::detail {

namespace {

[[noreturn]] void throw_log(GLuint object, PFNGLGETSHADERINFOLOGPROC read_log,
                            const std::vector<std::filesystem::path>& files) {
    std::array<char, 2048> log{};
    read_log(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
    Diagnostic problem{.file = files.front(),
                       .message = fmt::format("the graphics driver refused this shader: {}", log.data())};
    problem.message.erase(problem.message.find_last_not_of(" \n") + 1);
    std::ranges::replace(problem.message, '\n', ' ');
    for (std::size_t number = 1; number < files.size(); ++number)
        problem.remedy +=
            fmt::format("{}file {} is {}", number > 1 ? ", " : "", number, files[number].filename().string());
    throw Error{problem};
}

void attach_stage(GLuint program, GLenum stage, const ShaderFiles::Expanded& source, const std::string& defines) {
    const std::array parts{"#version 330 core\n", defines.c_str(), "\n", source.text.c_str()};
    const GLuint shader = glCreateShader(stage);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It now lives exactly as long as the program.
    glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.data(), nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) throw_log(shader, glGetShaderInfoLog, source.files);
}

}  // namespace

Program::Program(const ProgramSource& source, std::initializer_list<const char*> samplers, const ShaderFiles& files)
    : Program{} {
    attach_stage(name_, GL_VERTEX_SHADER, files.expand(source.vertex), source.defines);
    if (source.captured != nullptr) glTransformFeedbackVaryings(name_, 1, &source.captured, GL_INTERLEAVED_ATTRIBS);
    if (!source.fragment.empty())
        attach_stage(name_, GL_FRAGMENT_SHADER, files.expand(source.fragment), source.defines);
    glLinkProgram(name_);
    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) throw_log(name_, glGetProgramInfoLog, {source.vertex});
    set_label(GL_PROGRAM, name_, source.vertex.c_str());

    use();
    for (GLint unit = 0; const char* sampler : samplers) glUniform1i(uniform(sampler), unit++);
}

GLint Program::location_of(const char* name) const {
    for (const auto& [known, location] : locations_)
        if (known == name) return location;
    return locations_.emplace_back(name, uniform(name)).second;
}

}  // namespace skewfall::detail
