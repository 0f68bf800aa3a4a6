#include <algorithm>
#include <set>

#include "gpu.hpp"
#include "support/dice.hpp"

namespace skewfall::test {
namespace {

constexpr Color pure_green{0, 255, 0};

ClipId add_still(Scene& scene, Image image, Filter filter, std::optional<TexelRect> rect = {}, ClipId sides = {}) {
    return scene.add_clip({.frames = {{{scene.add_texture({std::move(image), filter}), rect}}}}, sides);
}

/// `first` where `pattern(x, y)` holds, and `second` elsewhere.
template <class Pattern> Image two_tone(int side, Color first, Color second, Pattern pattern) {
    Image image{{side, side}};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) image.at(x, y) = pattern(x, y) ? first : second;
    return image;
}

Image checkers(int side) {
    return two_tone(side, {0, 0, 0}, {}, [](int x, int y) { return (x + y) % 2 == 0; });
}

const View one_front{.camera = {{-0.5, 0.5, 0.5, -0.5}}};

}  // namespace

TEST_CASE("no filter shows a neighbouring frame or a seam, at any zoom or offset") {
    const Filter filter = GENERATE(Filter::crisp, Filter::nearest, Filter::linear);
    const float inset = GENERATE(0.0f, 0.25f);  // In chunks, then loose.
    Gpu gpu;
    Scene scene;
    const auto in_frame = [](int x, int y) { return x >= 5 && x < 18 && y >= 3 && y < 13; };
    const ClipId clip = add_still(scene, two_tone(24, pure_green, {255, 0, 255}, in_frame), filter, {{5, 3, 13, 10}});
    Dice dice{3};
    for (int y = -45; y <= 45; ++y) {
        for (int x = -45; x <= 45; ++x) {
            const bool raised = dice.one_in(4);
            scene.spawn({.position = {static_cast<float>(x) + inset, y, 0}, .clip = clip});
            if (raised) scene.spawn({.position = {static_cast<float>(x) + inset, y, 1}, .clip = clip});
        }
    }
    for (int i = 0; i < 12; ++i) {
        const double reach = std::exp(dice.real(-1, 3.6));
        const glm::dvec2 at{dice.real(-2, 2), dice.real(-2, 2)};
        const View view{.camera = {{at.x - reach, at.x + reach, at.y + reach, at.y - reach}},
                        .projection = Cabinet{static_cast<float>(dice.real(0, 360)), 0.6f, 1, 1}};
        const Image picture = gpu.picture(scene, view, {128, 128});
        REQUIRE(std::ranges::count(picture.pixels(), pure_green) == 128 * 128);
    }
}

TEST_CASE("a colour key leaves no fringe") {
    const Filter filter = GENERATE(Filter::crisp, Filter::linear);
    Gpu gpu;
    Scene scene;
    const Image disc = two_tone(9, pure_green, {255, 0, 255}, [](int x, int y) { return x * x + y * y < 50; });
    scene.spawn({.clip = add_still(scene, with_color_key(disc, {255, 0, 255}), filter)});
    const Image picture =
        gpu.picture(scene, {one_front.camera, Cabinet{.depth_scale = 0}, pure_green}, {GENERATE(5, 47), 47});
    const auto pixels = picture.pixels();
    CHECK(std::ranges::max(pixels, {}, &Color::r).r == 0);
    CHECK(+std::ranges::min(pixels, {}, &Color::g).g >= 253);
}

TEST_CASE("the default filter keeps texels exact at a whole zoom, and averages them when small") {
    Gpu gpu;
    Scene scene;
    scene.spawn({.clip = add_still(scene, checkers(16), Filter::crisp)});
    CHECK(gpu.picture(scene, one_front, {16, 16}) == checkers(16));
    CHECK(gpu.picture(scene, one_front, {48, 48}) ==
          two_tone(48, {0, 0, 0}, {}, [](int x, int y) { return (x / 3 + y / 3) % 2 == 0; }));
    const Image small = gpu.picture(scene, one_front, {5, 5});
    for (const Color pixel : small.pixels()) CHECK(std::abs(pixel.r - 128) <= 1);
}

TEST_CASE("a thin side stays sharp along its length") {
    Gpu gpu;
    Scene scene;
    const auto stripes = [](int /*x*/, int y) { return y % 2 == 0; };
    scene.spawn({.clip = add_still(scene, two_tone(32, {0, 0, 0}, {}, stripes), Filter::crisp)});
    const View side{.camera = {{0.5, 1.5, 0.5, -0.5}}, .projection = Cabinet{0, 0.125f, 1, 1}};
    const Image picture = gpu.picture(scene, side, {32, 32});
    for (int y = 0; y < 32; ++y) CHECK(picture.at(2, y).r == (y % 2 == 0 ? 0 : 255));
}

TEST_CASE("sides can have a clip of their own") {
    const float x = GENERATE(0.0f, 0.01f);
    Gpu gpu;
    Scene scene;
    const ClipId sides = add_still(scene, Image{{2, 2}, pure_green}, Filter::crisp);
    scene.spawn(
        {.position = {x, 0, 0}, .clip = add_still(scene, Image{{2, 2}, {255, 0, 0}}, Filter::crisp, {}, sides)});
    const Image picture =
        gpu.picture(scene, {.camera = {{-1, 1, 1, -1}}, .projection = Cabinet{45, 0.5f, 1, 0.2f}}, {20, 20});
    CHECK(picture.at(10, 10) == Color{255, 0, 0});
    CHECK(picture.at(16, 8) == pure_green);
    CHECK(picture.at(12, 3) == Color{0, 51, 0});
}

TEST_CASE("of two faces that coincide, one shows all over, wherever the camera is") {
    Gpu gpu;
    Scene scene;
    scene.spawn({.position = {0, 0, 0}, .color = {255, 0, 0}});
    scene.spawn({.position = {0.25f, 0, 0}, .color = pure_green});
    scene.spawn({.position = {0.125f, 0, 0}, .color = {0, 0, 255}});
    Dice dice{4};
    std::set<std::uint32_t> seen;
    for (int i = 0; i < 20; ++i) {
        const double shift = dice.real(0, 0.02);
        const View tops{.camera = {{0.1 + shift, 0.4 + shift, 0.8 + shift, 0.51 + shift}},
                        .projection = Cabinet{45, 0.5f, 1, 1}};
        const Image picture = gpu.picture(scene, tops, {32, 32});
        for (const Color pixel : picture.pixels()) seen.insert(std::bit_cast<std::uint32_t>(pixel));
    }
    CHECK(seen.size() == 1);
}

TEST_CASE("pixel centres on the edges between loose blocks show no hidden face") {
    const float angle = GENERATE(0.0f, 180.0f);
    Gpu gpu;
    Scene scene;
    const ClipId sides = add_still(scene, Image{{1, 1}, pure_green}, Filter::nearest);
    const ClipId clip = add_still(scene, Image{{1, 1}, {255, 0, 0}}, Filter::nearest, {}, sides);
    for (const int x : {1, -1, 0})
        for (const int z : {-1, 0, -2}) scene.spawn({.position = {x, 0.25f, z}, .clip = clip});

    // Eight pixels a cell, with every edge on a centre: one run of fronts, and one of sides.
    const View row{.camera = {{-4.0625, 3.9375, 0.125, 0}}, .projection = Cabinet{angle, 0.5f, 1, 1}};
    const Image picture = gpu.picture(scene, row, {64, 1});
    std::vector<Color> runs;
    std::ranges::unique_copy(picture.pixels(), std::back_inserter(runs));
    CHECK(runs.size() == 4);
}

TEST_CASE("slanted edges through pixel centres show no hidden side") {
    const float angle = GENERATE(45.0f, 135.0f, 225.0f, 315.0f);
    Gpu gpu;
    const auto picture_at = [&](float x) {
        Scene scene;
        for (const int row : {1, -1, 0})
            for (const int column : {0, 1, -1}) scene.spawn({.position = {x + static_cast<float>(column), row, 0}});
        return gpu.picture(scene, {.camera = {{x - 2, x + 2, 2, -2}}, .projection = Cabinet{angle}}, {64, 64});
    };
    const Image in_chunks = picture_at(0);
    CHECK(picture_at(0.5f) == in_chunks);
}

TEST_CASE("a frame with no room for its rip-map is still drawn") {
    Gpu gpu;
    Scene scene;
    scene.spawn({.clip = add_still(scene, Image{{9000, 1}, pure_green}, Filter::crisp)});
    CHECK(gpu.picture(scene, one_front, {8, 8}) == Image{{8, 8}, pure_green});
}

TEST_CASE("a frame larger than the GPU allows is refused with its size") {
    Gpu gpu;
    Scene scene;
    scene.spawn({.clip = add_still(scene, Image{{20000, 1}, pure_green}, Filter::nearest)});
    CHECK_THROWS_WITH(gpu.picture(scene, one_front, {8, 8}), Catch::Matchers::StartsWith("error: a frame of 20000x1"));
}

TEST_CASE("a host's GL state neither spoils the picture nor is changed") {
    Gpu gpu;
    Scene scene;
    scene.spawn({.position = {0.01f, 0, 0}, .clip = add_still(scene, checkers(6), Filter::crisp)});
    glEnable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glDepthFunc(GL_NEVER);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    glPixelStorei(GL_PACK_ROW_LENGTH, 99);
    glActiveTexture(GL_TEXTURE2);
    const Image picture = gpu.picture(scene, {.camera = {{-0.49, 0.51, 0.5, -0.5}}}, {6, 6});
    CHECK(picture == checkers(6));

    const auto state = [](GLenum name) {
        GLint value = 0;
        glGetIntegerv(name, &value);
        return value;
    };
    CHECK(state(GL_CULL_FACE) == GL_TRUE);
    CHECK(state(GL_SCISSOR_TEST) == GL_TRUE);
    CHECK(state(GL_DEPTH_TEST) == GL_FALSE);
    CHECK(state(GL_DEPTH_FUNC) == GL_NEVER);
    CHECK(state(GL_UNPACK_ROW_LENGTH) == 3);
    CHECK(state(GL_PACK_ROW_LENGTH) == 99);
    CHECK(state(GL_ACTIVE_TEXTURE) == GL_TEXTURE2);
    CHECK(state(GL_CURRENT_PROGRAM) == 0);
}

}  // namespace skewfall::test
