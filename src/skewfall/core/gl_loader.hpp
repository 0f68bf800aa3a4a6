#pragma once

namespace skewfall {

/// An OpenGL function, before it is cast to its own type.
using GlFunction = void (*)();

/// Finds an OpenGL function of the current context by name. `glfwGetProcAddress` and `eglGetProcAddress` both fit.
using GlLoader = GlFunction (*)(const char* name);

}  // namespace skewfall
