#include <array>

#include <skewfall/render/detail/gl/program.hpp>
#include <skewfall/render/detail/gl/raster_step.hpp>
#include <skewfall/render/detail/gl/texture_target.hpp>
#include <skewfall/render/offscreen.hpp>

namespace skewfall::detail {

double raster_step() {
    constexpr double finest = 1.0 / 256;
    const int bits = gl_integer(GL_SUBPIXEL_BITS);
    if (bits >= 8) return finest;

    const TargetScope scope;
    const TextureTarget target{"a probe", {1, 1}, {GL_RGBA8}};
    const Program program{{"probe.vert", "probe.frag"}};
    const GlVertexArray no_attributes;
    target.bind({1, 1});
    glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
    glBindVertexArray(no_attributes.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    // A coarse rasteriser rounds the edge back on to the pixel's centre, and so covers it.
    return read_pixels({1, 1}).at(0, 0).a == 0 ? finest : 1.0 / (1 << bits);
}

}  // namespace skewfall::detail
