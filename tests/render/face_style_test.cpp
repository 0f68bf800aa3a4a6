#include <algorithm>
#include <array>
#include <cstdlib>

#include <skewfall/scene/pick.hpp>

#include "gpu.hpp"
#include "reference/ray_caster.hpp"
#include "support/dice.hpp"

namespace skewfall::test {
namespace {

const std::array<Projection, 4> every_projection{Cabinet{135, 1}, Perspective{90}, Isometric{},
                                                 Isometric{UpAxis::z, Isometric::Corner::bottom_left}};

/// One grey block whose front fills a picture of 100 by 100.
Image front_with(Gpu& gpu, FaceStyle faces, PixelSize size = {100, 100}) {
    Scene scene;
    scene.spawn({.color = {100, 100, 100}});
    return gpu.picture(scene, {.camera = {{-0.5, 0.5, 0.5, -0.5}}, .faces = faces}, size);
}

}  // namespace

TEST_CASE("wire sides match the ray-caster, and picking looks between the wires") {
    Gpu gpu;
    Scene scene;
    // They are far enough from the middle that no wire is under a pixel wide. The last is loose.
    const std::vector<RayBlock> blocks{{.position = {2, 2, 0}, .color = {250, 40, 40}},
                                       {.position = {2, 2, -1}, .color = {40, 250, 40}},
                                       {.position = {-2, 2, 0}, .color = {40, 40, 250}},
                                       {.position = {-2.25, -2, 0}, .color = {250, 250, 40}}};
    for (const RayBlock& block : blocks) scene.spawn({.position = block.position, .color = block.color});
    for (const Projection& projection : every_projection) {
        CAPTURE(projection.index());
        const View view{.camera = {{-3.91, 3.93, 3.92, -3.9}},
                        .projection = projection,
                        .faces = {.sides = Sides::wire, .edge_width = 0.4f}};
        const Image picture = gpu.picture(scene, view, {128, 128});
        CHECK(wrong_pixels(picture, {blocks}, view).empty());
        int differing = 0;
        for (int y = 0; y < 128; y += 3)
            for (int x = 0; x < 128; x += 3) {
                const bool picked =
                    pick(scene, view, to_user(view.camera, picture.size(), {x + 0.5, y + 0.5})).has_value();
                if (picked != (picture.at(x, y) != view.background)) ++differing;
            }
        CHECK(differing <= 2);  // On an edge.
    }
}

TEST_CASE("an outline darkens a face's rim and nothing else") {
    Gpu gpu;
    const Image picture = front_with(gpu, {.edges = Edges::outlined, .edge_width = 0.1f});
    for (const auto& [x, y] : {std::pair{0, 50}, {9, 50}, {90, 50}, {50, 9}, {50, 99}, {0, 0}})
        CHECK(std::abs(picture.at(x, y).r - 40) <= 1);
    for (const auto& [x, y] : {std::pair{10, 50}, {89, 89}, {50, 50}}) CHECK(std::abs(picture.at(x, y).r - 100) <= 1);

    // A face of one pixel is its average: 36% rim.
    CHECK(std::abs(front_with(gpu, {.edges = Edges::outlined, .edge_width = 0.1f}, {1, 1}).at(0, 0).r - 78) <= 1);
}

TEST_CASE("a bevel is light above and to the left, and dark below and to the right") {
    Gpu gpu;
    const Image picture = front_with(gpu, {.edges = Edges::bevelled, .edge_width = 0.1f});
    for (const auto& [x, y] : {std::pair{5, 50}, {50, 5}, {92, 2}}) CHECK(picture.at(x, y).r == 162);
    for (const auto& [x, y] : {std::pair{95, 50}, {50, 95}, {97, 7}}) CHECK(picture.at(x, y).r == 60);
    CHECK(picture.at(50, 50).r == 100);
}

TEST_CASE("no crack opens between merged faces, under any projection") {
    Gpu gpu;
    Dice dice{5};
    Scene scene;
    for (int y = -60; y < 60; ++y)
        for (int x = -60; x < 60; ++x)
            for (int z = dice.one_in(9) ? 1 : 0; z >= 0; --z) scene.spawn({.position = {x, y, z}});
    for (int round = 0; round < 24; ++round) {
        const double reach = dice.real(3, 22);
        const double x = dice.real(-4, 4);
        const View view{.camera = {{x - reach, x + reach, reach - x, -reach - x}, Fit::contain, 2},
                        .projection = every_projection[static_cast<std::size_t>(round) % every_projection.size()],
                        .background = Color{255, 0, 0}};
        CAPTURE(round);
        const Image picture = gpu.picture(scene, view, {384, 384});
        REQUIRE(std::ranges::count(picture.pixels(), Color{255, 0, 0}) == 0);
    }
}

}  // namespace skewfall::test
