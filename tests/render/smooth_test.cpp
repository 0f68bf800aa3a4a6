#include <numbers>

#include <glm/trigonometric.hpp>

#include <skewfall/scene/framing.hpp>

#include "gpu.hpp"
#include "reference/ray_caster.hpp"

namespace skewfall::test {
using namespace std::chrono_literals;

namespace {

/// A floor, and a slab that hangs four cells over its left half.
Scene slab_over_floor() {
    Scene scene;
    scene.set_up(UpAxis::z);
    scene.spawn({.size = {40, 40, 1}, .color = {200, 200, 200}});
    scene.spawn({.position = {-12, 0, 4.1f}, .size = {20, 40, 0.1f}});
    return scene;
}

}  // namespace

TEST_CASE("samples give the mean of the rays through a pixel") {
    const Projection projection =
        GENERATE(Projection{Cabinet{33}}, Projection{Isometric{}}, Projection{Perspective{}}, Projection{Orbit{}});
    const RayScene reference{{{.color = {255, 60, 40}},
                              {.position = {1, 0, 0}, .color = {40, 90, 255, 140}},
                              {.position = {-1, 0.5, 1}, .color = {90, 255, 90}, .rotation = {10, 20, 30}}}};
    Scene scene;
    for (const RayBlock& block : reference.blocks)
        scene.spawn({.position = block.position, .color = block.color, .rotation = block.rotation});
    View view{camera_framing(scene, projection), projection};
    const Image expected = smooth_picture(reference, view, {32, 24}, 24);
    Gpu gpu;
    CHECK(differences(gpu.picture(scene, view, expected.size()), expected).first > 60);
    view.samples = 64;
    const auto [most, mean] = differences(gpu.picture(scene, view, expected.size()), expected);
    CHECK(most < 26);
    CHECK(mean < 0.7);
}

TEST_CASE("pixel art at a whole zoom is exact with any number of samples") {
    const Filter filter = GENERATE(Filter::crisp, Filter::nearest);
    const int zoom = GENERATE(1, 3);
    Image art{{4, 4}};
    for (std::uint8_t level = 0; Color & texel : art.pixels())
        texel = {level += 95, 200, static_cast<std::uint8_t>(~level)};
    art.at(2, 1) = clear_color;
    Scene scene;
    scene.spawn({.clip = scene.add_clip({{{{scene.add_texture({art, filter})}}}})});
    View view{{{-1, 1, 1, -1}}, Cabinet{.depth_scale = 0}};
    Gpu gpu;
    const Image single = gpu.picture(scene, view, {8 * zoom, 8 * zoom});
    REQUIRE(single.at(2 * zoom, 2 * zoom) == art.at(0, 0));
    view.samples = GENERATE(2, 4, 16, 64);
    CHECK(gpu.picture(scene, view, single.size()) == single);
}

TEST_CASE("a sun with a radius gives a penumbra as wide as its disc") {
    // The slab's edge is at x = -2, so its shadow ends at x = 2. A pixel is a tenth of a cell.
    View view{{{0, 4, 0.5, -0.5}}, Cabinet{.depth_scale = 0}};
    view.light = {.sun = {-1, 0, 1}, .shadow = 0.5f, .softness_degrees = GENERATE(0.0f, 5.0f)};
    view.samples = 64;
    const Image picture = Gpu{}.picture(slab_over_floor(), view, {40, 10});
    CHECK(picture.at(0, 5).r == 100);
    CHECK(picture.at(39, 5).r == 200);
    int partly = 0;
    for (int x = 0; x < 40; ++x) partly += picture.at(x, 5).r > 101 && picture.at(x, 5).r < 199 ? 1 : 0;
    const double softness = glm::radians(view.light->softness_degrees);
    const double width = 4 * (std::tan(std::numbers::pi / 4 + softness) - std::tan(std::numbers::pi / 4 - softness));
    CHECK(partly == Approx(10 * width).margin(2.5));
}

TEST_CASE("light from the sky is dimmer where less of the sky shows") {
    View view{{{-2, 18, 0.5, -0.5}}, Cabinet{.depth_scale = 0}};
    view.light = {.sun = {0, 0, -1}, .shadow = 0.5f, .sky = 1};
    view.samples = 128;
    const Image picture = Gpu{}.picture(slab_over_floor(), view, {200, 10});
    CHECK(picture.at(2, 5).r < picture.at(40, 5).r - 5);
    CHECK(picture.at(40, 5).r < picture.at(195, 5).r - 5);
    CHECK(picture.at(195, 5).r == Approx(100).margin(5));

    view.light = {.sun = {1, 0, 1}, .sun_color = {255, 200, 100}, .shadow_color = {100, 120, 255}, .sky = 1};
    const Color in_sun = Gpu{}.picture(slab_over_floor(), view, {200, 10}).at(195, 5);
    CHECK(in_sun.r == Approx(200).margin(3));
    CHECK(in_sun.b == Approx(78).margin(7));
}

TEST_CASE("shadows do not crawl as the camera pans") {
    Scene scene = slab_over_floor();
    for (int block = 0; block < 20; ++block) scene.spawn({.position = {block, block % 5, 1 + block % 3}});
    const auto view_at = [](int pixels) {
        View view{{{pixels / 8.0, 16 + pixels / 8.0, 6, -6}}, Cabinet{}};
        view.light = {.sun = {-0.7f, 0.4f, 1}};
        return view;
    };
    Gpu gpu;
    const Image first = gpu.picture(scene, view_at(0), {128, 96});
    for (const int pixels : {1, 7, 40}) {
        const Image panned = gpu.picture(scene, view_at(pixels), first.size());
        int most = 0;
        for (int y = 0; y < 96; ++y)
            for (int x = pixels; x < 128; ++x)
                most = std::max(most, std::abs(first.at(x, y).r - panned.at(x - pixels, y).r));
        CHECK(most <= 2);
    }
}

}  // namespace skewfall::test
