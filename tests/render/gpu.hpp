#pragma once

#include <algorithm>
#include <utility>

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

/// The greatest difference in any channel, and the mean of each pixel's greatest.
inline std::pair<int, double> differences(const Image& first, const Image& second) {
    int most = 0;
    double sum = 0;
    for (std::size_t pixel = 0; pixel < first.pixels().size(); ++pixel) {
        const Color a = first.pixels()[pixel];
        const Color b = second.pixels()[pixel];
        const int apart = std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
        most = std::max(most, apart);
        sum += apart;
    }
    return {most, sum / static_cast<double>(first.pixels().size())};
}

}  // namespace skewfall::test
