#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include <skewfall/formats/atlas_art.hpp>

#include "gpu.hpp"
#include "support/dice.hpp"

namespace skewfall::test {
namespace {

constexpr Color tile_color{40, 200, 90};
constexpr Color intruder{255, 0, 255};
constexpr int tile_texels = 16;
constexpr PixelSize wall_picture{72, 72};

/// One frame, "tile", hard against other art on every side.
template <class Paint> Atlas crowded_atlas(Paint paint, AtlasTurn turn = AtlasTurn::none, int trim = 0) {
    const int side = tile_texels - 2 * trim;
    Image page{{side + 7, side + 5}, intruder};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) page.at(3 + x, 1 + y) = paint(x, y);
    return {.pages = {{page}},
            .frames = {{"tile", 0, {3, 1, side, side}, turn, trim, trim, {tile_texels, tile_texels}}}};
}

/// Draws a wall of the tile, flat on, at 1.939 pixels a texel and at seeded zooms, each at seeded offsets. Returns the
/// furthest that any pixel's channel is from `wanted`.
int worst_error_on_wall(const Atlas& atlas, Color background, Color wanted) {
    const Filter filter = GENERATE(Filter::crisp, Filter::nearest, Filter::linear);
    Gpu gpu;
    Scene scene;
    const ClipId clip = AtlasArt{scene, atlas, filter}.clip("tile");
    for (int y = -14; y <= 14; ++y)
        for (int x = -14; x <= 14; ++x) scene.spawn({.position = {x, y, 0}, .clip = clip});

    Dice dice{11};
    int worst = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const double zoom = trial < 4 ? 1.939 : std::exp(dice.real(-1.6, 2));
        const double reach = wall_picture.width / (2 * zoom * tile_texels);
        const glm::dvec2 at{dice.real(-1, 1), dice.real(-1, 1)};
        const View view{
            {{at.x - reach, at.x + reach, at.y + reach, at.y - reach}}, Cabinet{.depth_scale = 0}, background};
        const Image picture = gpu.picture(scene, view, wall_picture);
        for (const Color pixel : picture.pixels())
            worst = std::max(
                {worst, std::abs(pixel.r - wanted.r), std::abs(pixel.g - wanted.g), std::abs(pixel.b - wanted.b)});
    }
    return worst;
}

/// A disc of the tile's colour that fades out, on clear texels of another colour.
Color soft_disc(int x, int y) {
    const double cover = std::clamp(2 - std::hypot(x - 5.5, y - 5.5) / 2.5, 0.0, 1.0);
    return faded(cover > 0 ? tile_color : intruder, static_cast<float>(cover));
}

}  // namespace

TEST_CASE("tiles from an atlas with no padding show no neighbour and no seam") {
    const AtlasTurn turn = GENERATE(AtlasTurn::none, AtlasTurn::clockwise);
    CHECK(worst_error_on_wall(crowded_atlas([](int, int) { return tile_color; }, turn), intruder, tile_color) == 0);
}

TEST_CASE("translucent tiles neither part nor overlap") {
    const Atlas glass = crowded_atlas([](int, int) { return Color{0, 200, 0, 102}; });
    CHECK(worst_error_on_wall(glass, {100, 0, 0}, {60, 80, 0}) <= 1);
}

// Over a ground of its own colour, a soft shape must vanish: anything that shows is a fringe.
TEST_CASE("soft edges leave no fringe, trimmed or not") {
    CHECK(worst_error_on_wall(crowded_atlas(soft_disc, AtlasTurn::none, GENERATE(0, 2)), tile_color, tile_color) <= 2);
}

TEST_CASE("a premultiplied page is not multiplied again") {
    const auto premultiplied = [](int x, int y) {
        const Color straight = soft_disc(x, y);
        return straight * Color{straight.a, straight.a, straight.a};
    };
    Atlas atlas = crowded_atlas(premultiplied, AtlasTurn::none, GENERATE(0, 2));
    atlas.pages.front().premultiplied = true;
    CHECK(worst_error_on_wall(atlas, tile_color, tile_color) <= 2);
}

TEST_CASE("a sheet larger than the GPU's largest texture is drawn all the same") {
    Gpu gpu;
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    Image sheet{{limit + 2, 1}, intruder};
    sheet.at(limit + 1, 0) = tile_color;
    const Atlas atlas{.pages = {{sheet}}, .frames = {{.name = "last", .rect = {limit + 1, 0, 1, 1}, .size = {1, 1}}}};
    Scene scene;
    scene.spawn({.clip = AtlasArt{scene, atlas}.clip("last")});
    CHECK(gpu.picture(scene, {.camera = {{-0.5, 0.5, 0.5, -0.5}}}, {4, 4}) == Image{{4, 4}, tile_color});
}

}  // namespace skewfall::test
