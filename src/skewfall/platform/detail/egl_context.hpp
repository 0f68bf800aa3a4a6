#pragma once

#include <memory>

#include <skewfall/platform/detail/gl_context.hpp>

namespace skewfall::detail {

/// A current context that needs no display, or null if the system has no EGL driver that can do without one.
/// Throws Error if there are such drivers, but none offers OpenGL 3.3.
[[nodiscard]] std::unique_ptr<GlContext> make_egl_context();

}  // namespace skewfall::detail
