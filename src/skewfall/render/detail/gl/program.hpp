#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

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

inline void set_uniform(GLint at, int value) { glUniform1i(at, value); }
inline void set_uniform(GLint at, float value) { glUniform1f(at, value); }
inline void set_uniform(GLint at, const glm::ivec2& value) { glUniform2iv(at, 1, &value.x); }
inline void set_uniform(GLint at, const glm::ivec3& value) { glUniform3iv(at, 1, &value.x); }
inline void set_uniform(GLint at, const glm::vec2& value) { glUniform2fv(at, 1, &value.x); }
inline void set_uniform(GLint at, const glm::vec3& value) { glUniform3fv(at, 1, &value.x); }
inline void set_uniform(GLint at, const glm::vec4& value) { glUniform4fv(at, 1, &value.x); }
inline void set_uniform(GLint at, const glm::mat3& value) { glUniformMatrix3fv(at, 1, GL_FALSE, &value[0].x); }
inline void set_uniform(GLint at, const glm::mat4& value) { glUniformMatrix4fv(at, 1, GL_FALSE, &value[0].x); }

/// A linked shader program.
class Program {
public:
    /// Gives `samplers` the texture units 0, 1, ... and leaves the program in use.
    /// Throws Error, with the driver's log, if it does not compile.
    explicit Program(const ProgramSource& source, std::initializer_list<const char*> samplers = {},
                     const ShaderFiles& files = {});
    Program(Program&& other) noexcept : name_{std::exchange(other.name_, 0)}, locations_{std::move(other.locations_)} {}
    Program& operator=(Program&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(locations_, other.locations_);
        return *this;
    }
    ~Program() {
        if (name_ != 0) glDeleteProgram(name_);
    }

    void use() const { glUseProgram(name_); }
    [[nodiscard]] GLuint name() const { return name_; }
    [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

    /// Sets a uniform of the program, which must be in use. `name` is a literal. One that it lacks is ignored.
    template <class T> void set(const char* name, const T& value) const {
        if (const GLint location = location_of(name); location >= 0) set_uniform(location, value);
    }

private:
    [[nodiscard]] GLint location_of(const char* name) const;

    Program() : name_{glCreateProgram()} {}

    GLuint name_ = 0;
    mutable std::vector<std::pair<const char*, GLint>> locations_;
};

}  // namespace skewfall::detail
