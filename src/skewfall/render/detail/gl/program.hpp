#pragma once

#include <initializer_list>
#include <string>

#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/detail/gl/shader_files.hpp>

namespace skewfall::detail {

/// Names files in shaders/. They leave out `#version`, and may `#include "another.glsl"`.
struct ProgramSource {
    std::string vertex;
    std::string fragment;            ///< Empty for a program that only captures.
    std::string defines;             ///< Lines put at the top of both.
    const char* captured = nullptr;  ///< The output that transform feedback catches, if any.
};

/// A linked shader program.
class Program {
public:
    /// Gives `samplers` the texture units 0, 1, ... and leaves the program in use.
    /// Throws Error, with the driver's log, if it does not compile.
    explicit Program(const ProgramSource& source, std::initializer_list<const char*> samplers = {},
                     const ShaderFiles& files = {});
    Program(Program&& other) noexcept : name_{std::exchange(other.name_, 0)} {}
    Program& operator=(Program&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Program() {
        if (name_ != 0) glDeleteProgram(name_);
    }

    void use() const { glUseProgram(name_); }
    [[nodiscard]] GLuint name() const { return name_; }
    [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

private:
    Program() : name_{glCreateProgram()} {}

    GLuint name_ = 0;
};

}  // namespace skewfall::detail
