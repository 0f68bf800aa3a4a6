#pragma once

#include <memory>

#include <skewfall/core/image.hpp>

namespace skewfall {

class Offscreen;

namespace detail {
/// The GL name of its picture: premultiplied, with its bottom row first.
[[nodiscard]] unsigned texture_of(const Offscreen& offscreen);
}  // namespace detail

/// A framebuffer with colour and depth, to draw in instead of the window. Make a Renderer first: it loads OpenGL.
/// To show its picture, give it to `Canvas::image`, or give what `read` returns to `Art::replace`.
class Offscreen {
public:
    /// Makes it and binds it. Throws Error if `size` is more than the GPU allows.
    explicit Offscreen(PixelSize size);
    Offscreen(Offscreen&&) noexcept;
    Offscreen& operator=(Offscreen&&) noexcept;
    /// If it is bound, the framebuffer that was bound before it is bound again.
    ~Offscreen();

    /// Makes it the target of drawing and of `read_pixels`. A Window binds its own at the start of each frame.
    void bind() const;
    [[nodiscard]] PixelSize size() const;

    /// Its picture. Waits for the GPU.
    [[nodiscard]] Image read() const;
    /// Copies its pixels, with no blending, to the bound framebuffer, which is `target` pixels in size. Its top-left
    /// corner goes to (x, y). This is the cheapest way to show it.
    void copy_to(PixelSize target, int x, int y) const;

private:
    friend unsigned detail::texture_of(const Offscreen& offscreen);

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Makes the window the target of drawing.
void bind_window();

/// When it ends, the framebuffer that was bound at its start is bound again.
class TargetScope {
public:
    TargetScope();
    /// Binds `target` meanwhile.
    explicit TargetScope(const Offscreen& target) : TargetScope{} { target.bind(); }
    TargetScope(const TargetScope&) = delete;
    TargetScope& operator=(const TargetScope&) = delete;
    ~TargetScope();

private:
    unsigned drawn_;
    unsigned read_;
};

/// The picture in the bound framebuffer, which is `size` pixels in size. Waits for the GPU.
[[nodiscard]] Image read_pixels(PixelSize size);

/// Waits until the GPU has drawn everything asked of it. For timing; a frame loop has no need of it.
void wait_for_gpu();

}  // namespace skewfall
