#include "support/least_gpu.hpp"

#include <skewfall/geometry/picture.hpp>

#include "gpu.hpp"

namespace skewfall::test {
namespace {

constexpr PixelSize least_target{256, 256};
const View least_view{.camera = {{-1, 256, 256, -1}}};

Image drawn_by_least_gpu(const Scene& scene) {
    const LeastGpu least;
    Renderer renderer{least.gl_loader()};
    const Offscreen target{least_target};
    renderer.draw(scene, least_view, least_target);
    return read_pixels(least_target);
}

void check_least_gpu_draws(const Scene& scene) {
    const Image usual = Gpu{}.picture(scene, least_view, least_target);
    REQUIRE(usual != Image{least_target, usual.at(0, 0)});
    CHECK(drawn_by_least_gpu(scene) == usual);
}

ClipId add_red(Scene& scene, PixelSize size = {2, 2}) {
    return scene.add_clip({.frames = {{{scene.add_texture({Image{size, {255, 0, 0}}})}}}});
}

/// In rows of 256.
void spawn_rows(Scene& scene, int count, float offset) {
    const ClipId clip = add_red(scene);
    for (int index = 0; index < count; ++index)
        scene.spawn({.position = glm::vec3{glm::ivec3{index % 256, index / 256, 0}} + offset, .clip = clip});
}

}  // namespace

TEST_CASE("the least GPU draws as many loose blocks as a buffer has texels, and refuses one more") {
    Scene scene;
    spawn_rows(scene, LeastGpu::buffer_texels, 0.25f);
    check_least_gpu_draws(scene);
    spawn_rows(scene, 1, 0.25f);
    CHECK_THROWS_WITH(drawn_by_least_gpu(scene), ContainsSubstring("this GPU allows 1048576"));
}

TEST_CASE("the least GPU draws chunks while their faces in view fit a buffer, and then refuses") {
    Scene scene;
    spawn_rows(scene, 240 * 256, 0);
    check_least_gpu_draws(scene);
    Scene larger;
    spawn_rows(larger, 256 * 256, 0);
    CHECK_THROWS_WITH(drawn_by_least_gpu(larger), ContainsSubstring("chunk meshes, but this GPU allows 262144"));
}

TEST_CASE("the least GPU draws a picture whose code fills many buffers") {
    Picture picture;
    for (int ring = 0; ring < 100; ++ring)
        picture.regions.push_back(
            {translate(ellipse(125 - 1.2 * ring, 120 - ring), 128, 128), ring % 2 == 0 ? Color{} : Color{0, 0, 0}});
    Scene scene;
    scene.set_picture(picture);
    check_least_gpu_draws(scene);
}

TEST_CASE("the least GPU refuses a frame or a target past its limit, and says what that is") {
    Scene scene;
    scene.spawn({.clip = add_red(scene, {LeastGpu::side + 1, 1})});
    CHECK_THROWS_WITH(drawn_by_least_gpu(scene), ContainsSubstring("this GPU allows 1024 on a side"));

    const LeastGpu least;
    const Renderer renderer{least.gl_loader()};
    CHECK_THROWS_WITH(Offscreen({1, LeastGpu::side + 1}), ContainsSubstring("at most 1024 pixels"));
}

}  // namespace skewfall::test
