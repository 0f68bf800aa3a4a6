#pragma once

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/gl_loader.hpp>

namespace skewfall::detail {

/// Owns an OpenGL 3.3 core context, from GLFW or EGL.
class GlContext {
public:
    GlContext() = default;
    GlContext(const GlContext&) = delete;
    GlContext& operator=(const GlContext&) = delete;
    virtual ~GlContext() = default;

    [[nodiscard]] virtual GlLoader gl_loader() const = 0;
};

#ifdef _WIN32
inline constexpr const char* old_driver_remedy = "install the newest from your GPU's maker";
inline constexpr const char* no_driver_remedy = "install the one from your GPU's maker, such as AMD, Intel or NVIDIA";
#else
inline constexpr const char* old_driver_remedy =
    "update it, or draw in software with Mesa's llvmpipe (LIBGL_ALWAYS_SOFTWARE=1)";
inline constexpr const char* no_driver_remedy =
    "install your GPU's, or Mesa (on Debian: libgl1-mesa-dri, libegl-mesa0, libglx-mesa0)";
#endif

/// The error for a driver that works, but refuses such a context.
[[nodiscard]] inline Error driver_too_old() {
    return Error{{.message = "the graphics driver does not offer OpenGL 3.3", .remedy = old_driver_remedy}};
}

/// The error for a system with no OpenGL at all.
[[nodiscard]] inline Error driver_missing() {
    return Error{{.message = "there is no OpenGL driver", .remedy = no_driver_remedy}};
}

}  // namespace skewfall::detail
