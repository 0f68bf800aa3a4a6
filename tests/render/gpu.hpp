#pragma once

#include <glad/gl.h>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>

#include "support/catch.hpp"

namespace skewfall::test {

/// Draws scenes into pictures, and fails the test on any GL error.
struct Gpu {
    HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    DrawStats stats;  ///< Of the last picture.

    Image picture(const Scene& scene, const View& view, PixelSize size) {
        const Offscreen target{size};
        stats = renderer.draw(scene, view, size);
        Image image = read_pixels(size);
        REQUIRE(glGetError() == GL_NO_ERROR);
        return image;
    }
};

}  // namespace skewfall::test
