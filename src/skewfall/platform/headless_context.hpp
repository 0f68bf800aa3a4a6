#pragma once

#include <memory>

#include <skewfall/core/gl_loader.hpp>

namespace skewfall {

namespace detail {
class GlContext;
}

/// An OpenGL 3.3 core context with no window, current on the thread that made it. Draw into an Offscreen.
/// Where the system has EGL it needs no display; elsewhere it is a hidden Window, to be made on the main thread.
class HeadlessContext {
public:
    /// Throws Error if no driver gives OpenGL 3.3.
    HeadlessContext();
    HeadlessContext(HeadlessContext&&) noexcept;
    HeadlessContext& operator=(HeadlessContext&&) noexcept;
    ~HeadlessContext();

    /// For making a Renderer.
    [[nodiscard]] GlLoader gl_loader() const;

private:
    std::unique_ptr<detail::GlContext> context_;
};

}  // namespace skewfall
