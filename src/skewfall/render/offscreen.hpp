#pragma once

#include <memory>

#include <skewfall/core/image.hpp>

namespace skewfall {

/// A framebuffer with colour and depth, for drawing with no window. Make a Renderer first: it loads OpenGL.
class Offscreen {
public:
    /// Makes it and binds it. Throws Error if `size` is more than the GPU allows.
    explicit Offscreen(PixelSize size);
    Offscreen(Offscreen&&) noexcept;
    Offscreen& operator=(Offscreen&&) noexcept;
    ~Offscreen();

    /// Makes it the target of drawing and of `read_pixels`.
    void bind() const;

    [[nodiscard]] PixelSize size() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The picture in the bound framebuffer, which is `size` pixels in size. Waits for the GPU.
[[nodiscard]] Image read_pixels(PixelSize size);

/// Waits until the GPU has drawn everything asked of it. For timing; a frame loop has no need of it.
void wait_for_gpu();

}  // namespace skewfall
