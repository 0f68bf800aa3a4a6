#pragma once

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/gl_loader.hpp>

namespace skewfall::detail {

/// Owns an OpenGL 3.3 core context, however it was come by.
class Context {
public:
    Context() = default;
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    virtual ~Context() = default;

    [[nodiscard]] virtual GlLoader gl_loader() const = 0;
};

/// The error for a driver that works, but refuses such a context.
[[nodiscard]] inline Error driver_too_old() {
    return Error{{.message = "the graphics driver does not offer OpenGL 3.3",
                  .remedy = "update it, or draw in software with Mesa's llvmpipe (LIBGL_ALWAYS_SOFTWARE=1)"}};
}

/// The error for a system with no OpenGL at all.
[[nodiscard]] inline Error driver_missing() {
    return Error{{.message = "there is no OpenGL driver",
                  .remedy = "install your GPU's, or Mesa (on Debian: libgl1-mesa-dri, libegl-mesa0, libglx-mesa0)"}};
}

}  // namespace skewfall::detail
