#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/geometry/picture.hpp>

#include "gpu.hpp"
#include "support/dice.hpp"

namespace skewfall::test {
namespace {

constexpr Color ink{255, 255, 255};
constexpr Color paper{0, 0, 0};
constexpr PixelSize page{48, 40};
/// One unit to a pixel of the page.
constexpr UserRect page_window{-24, 24, 20, -20};

Image drawing(Gpu& gpu, const Picture& picture, UserRect window = page_window, PixelSize size = page) {
    Scene scene;
    scene.set_picture(picture);
    return gpu.picture(scene, {.camera = {window, Fit::stretch}, .background = paper}, size);
}

Image inked(Gpu& gpu, const Region& region, UserRect window = page_window, PixelSize size = page) {
    return drawing(gpu, {{{region, ink}}}, window, size);
}

double inked_area(const Image& image) {
    double sum = 0;
    for (const Color pixel : image.pixels()) sum += pixel.r;
    return sum / 255;
}

bool is_all(const Image& image, Color color) {
    return std::ranges::all_of(image.pixels(), [&](Color pixel) { return pixel == color; });
}

/// The red at a place, by asking each region whether it contains it.
double contained_red(const Picture& picture, UserPoint point) {
    double red = 0;
    for (const ColoredRegion& each : picture.regions)
        if (each.region.contains(point)) red += (each.color.r - red) * each.color.a / 255;
    return red;
}

/// Where the middle of a pixel does not account for its colour, the mean of many points of it must.
void check_drawn_is_contained(Gpu& gpu, const Picture& picture, UserRect window, PixelSize size) {
    const Image image = drawing(gpu, picture, window, size);
    const auto mean = [&](int x, int y, int points) {
        double sum = 0;
        for (int index = 0; index < points; ++index) {
            const PixelPoint at{x + (index + 0.5) / points, y + std::fmod(0.5 + index * std::numbers::sqrt2, 1)};
            sum += contained_red(picture, to_user({window, Fit::stretch}, size, at));
        }
        return sum / points;
    };
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double red = image.at(x, y).r;
            if (std::abs(red - mean(x, y, 1)) <= 2 || std::abs(red - mean(x, y, 8)) <= 24) continue;
            CAPTURE(x, y, red);
            REQUIRE(std::abs(red - mean(x, y, 128)) <= 40);
        }
    }
}

std::vector<UserPoint> scattered_points(Dice& dice, int count) {
    std::vector<UserPoint> points(static_cast<std::size_t>(count));
    for (UserPoint& point : points) point = {dice.real(-20, 20), dice.real(-20, 20)};
    return points;
}

Region any_shape(Dice& dice) {
    const double width = dice.whole(4, 24);
    const double height = dice.real(4, 24);
    switch (dice.whole(0, 4)) {
        case 0: return rectangle(width, height);
        case 1: return ellipse(width, height);
        case 2: return right_triangle(dice.one_of({width, -width}), dice.one_of({height, -height}));
        case 3: return polygon(scattered_points(dice, dice.whole(3, 7)));
        default: return polyline(scattered_points(dice, dice.whole(2, 4)), width / 3);
    }
}

Region any_nesting(Dice& dice, int depth) {
    if (depth == 0) return any_shape(dice);
    const Region inner = any_nesting(dice, depth - 1);
    const double across = dice.real(0.6, 1.6);
    const double up = dice.real(0.6, 1.6);
    switch (dice.whole(0, 7)) {
        case 0: return translate(inner, 20 * across - 22, 20 * up - 22);
        case 1: return scale(inner, dice.one_of({across, -across}), up);
        case 2: return rotate_left(inner);
        case 3: return ~inner;
        case 4: return inner | any_nesting(dice, depth - 1);
        case 5: return inner & any_nesting(dice, depth - 1);
        default: return any_nesting(dice, depth - 1) ^ inner;
    }
}

}  // namespace

TEST_CASE("what a picture draws is what its regions contain, under any nesting") {
    Gpu gpu;
    for (int seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        Picture picture;
        for (int count = dice.whole(1, 3); count > 0; --count) {
            const Color color{static_cast<std::uint8_t>(dice.whole(40, 255)), 0, 0,
                              dice.one_of<std::uint8_t>({255, 110})};
            picture.regions.push_back({any_nesting(dice, dice.whole(0, 5)), color});
        }
        const auto window = dice.one_of<UserRect>({page_window, {30, -25, 12, -19}, {-9.3, 14, -20, 20}});
        check_drawn_is_contained(gpu, picture, window, {29, 23});
    }
}

TEST_CASE("an edge pixel takes the share of it that is covered") {
    Gpu gpu;
    const Image whole = inked(gpu, rectangle(10, 6));
    CHECK(inked_area(whole) == 60);
    CHECK(std::ranges::count(whole.pixels(), ink) == 60);

    const Image shifted = inked(gpu, rectangle(10.5, 7.5));
    CHECK(std::abs(shifted.at(29, 20).r - 64) <= 9);
    CHECK(std::abs(shifted.at(24, 16).r - 191) <= 1);
    CHECK(std::abs(inked_area(inked(gpu, ellipse(20, 9))) - 180 * std::numbers::pi) < 1);
    CHECK(std::abs(inked_area(inked(gpu, right_triangle(16, 16))) - 128) < 1);
    CHECK(std::abs(inked_area(inked(gpu, polyline({{-8, -6}, {8, 6}}, 4))) - (80 + 4 * std::numbers::pi)) < 1);
}

TEST_CASE("shapes that abut leave no seam, and those of one region do not blend twice") {
    Gpu gpu;
    const Region half = right_triangle(200, 170);
    const Region halves = translate(half | translate(scale(half, -1, -1), 200, 170), -100.3, -85);
    CHECK(is_all(inked(gpu, halves), ink));

    const Region blob = translate(ellipse(13.3, 9.1), 0.37, 0.2);
    CHECK(is_all(drawing(gpu, {{{blob, ink}, {~blob, ink}}}), ink));
    CHECK(is_all(drawing(gpu, {{{blob, ink}, {blob, paper}}}), paper));
    CHECK(is_all(drawing(gpu, {{{blob | halves, {255, 255, 255, 100}}}}), {100, 100, 100}));
}

TEST_CASE("a hairline is one pixel wide at any zoom") {
    Gpu gpu;
    for (const double zoom : {1e-6, 1.0, 1e6}) {
        const Region line = scale(polyline({{-12, -9}, {12, 9}}), zoom, zoom);
        CHECK(std::abs(inked_area(inked(gpu, line, {-24 * zoom, 24 * zoom, 20 * zoom, -20 * zoom})) - 30.8) < 1);
    }
}

TEST_CASE("edges stay true when magnified a millionfold, far from the origin") {
    Gpu gpu;
    constexpr double far = 3e6;
    constexpr double reach = 1e-5;
    const UserRect window{far + 6 - reach, far + 6 + reach, 4 - far + reach, 4 - far - reach};
    for (const Region& shape : {ellipse(10, 5), polygon({{0, 0}, {12, 8}, {0, 9}}), polyline({{0, 0}, {3, 0}}, 10)}) {
        const Region placed = translate(shape, far, -far);
        check_drawn_is_contained(gpu, {{{placed, ink}}}, window, {24, 24});
        CHECK(std::abs(inked_area(inked(gpu, placed, window, {24, 24})) - 288) < 1);
    }
    CHECK(is_all(inked(gpu, scale(rectangle(1e300, 1e300), 1e7, 1e7)), ink));
    CHECK(is_all(inked(gpu, ellipse(1e300, 1e300)), ink));
    CHECK(is_all(inked(gpu, ellipse(1e-300, 1e-300)), paper));
}

TEST_CASE("a polygon of thousands of points is drawn, however they crowd") {
    Gpu gpu;
    std::vector<UserPoint> fan;
    constexpr int blades = 1500;
    for (int index = 0; index < 2 * blades; ++index) {
        const double angle = index * std::numbers::pi / blades;
        if (index % 2 == 0) fan.push_back({0.3, 0.4});
        fan.push_back({0.3 + 18 * std::cos(angle), 0.4 + 18 * std::sin(angle)});
    }
    const Image image = inked(gpu, polygon(fan));
    CHECK(std::abs(inked_area(image) - 18 * 18 * std::numbers::pi / 2) < 12);
    CHECK(image.at(24, 19).r > 30);
    CHECK(image.at(24, 19).r < 225);

    Dice dice{1};
    check_drawn_is_contained(gpu, {{{polygon(scattered_points(dice, 2000)), ink}}}, {3, 3.01, 2.01, 2}, {12, 12});
}

TEST_CASE("deep and shared regions are drawn, and one that is too tangled is an error") {
    Gpu gpu;
    Region rings;
    for (int step = 1; step <= 80; ++step) rings = ellipse(step * 0.3, step * 0.3) & ~rings;
    // Every edge is in the one pixel: the rings take turns to be in and out.
    CHECK(std::abs(inked(gpu, rings, {0, 24, 0.01, 0}, {1, 1}).at(0, 0).r - 128) < 48);
    check_drawn_is_contained(gpu, {{{rings, ink}}}, {0.1, 0.9, 0.3, 0}, {12, 4});

    // Written out in full, this would have 2^24 parts.
    Region spelled_out;
    Region plain;
    for (int step = 0; step < 24; ++step) {
        const Region dot = translate(ellipse(3, 3), step % 8 * 5 - 18, step * 1.4 - 16);
        spelled_out = (spelled_out & ~dot) | (~spelled_out & dot);
        plain ^= dot;
    }
    CHECK(std::abs(inked_area(inked(gpu, spelled_out)) - inked_area(inked(gpu, plain))) < 0.1);
    CHECK_THROWS_AS(inked(gpu, spelled_out, page_window, {1, 1}), Error);
}

TEST_CASE("pictures lie behind the blocks or in front, whatever the projection") {
    Gpu gpu;
    Scene scene;
    const Color red{255, 0, 0};
    const Color blue{0, 0, 255};
    scene.spawn({.size = glm::vec3{16}, .color = red});
    scene.set_picture({{{rectangle(44, 38), blue}}});
    scene.set_picture({{{rectangle(2, 2), {0, 255, 0, 51}}}}, PictureLayer::front);
    const Image image = gpu.picture(scene, {.camera = {page_window}, .background = paper}, page);
    CHECK(image.at(0, 0) == paper);
    CHECK(image.at(2, 1) == blue);
    CHECK(image.at(20, 24) == red);
    CHECK(image.at(24, 20) == Color{204, 51, 0});

    const Image turned = gpu.picture(scene, {{page_window, Fit::contain, 3}, Isometric{}, clear_color}, page);
    CHECK(turned.at(1, 1) == clear_color);
    CHECK(turned.at(2, 1) == blue);
}

TEST_CASE("a picture is drawn afresh only when it, the camera or the target changes") {
    Gpu gpu;
    Scene scene;
    View view{.camera = {page_window}, .background = paper};
    const auto area = [&](PixelSize size) { return inked_area(gpu.picture(scene, view, size)); };
    scene.set_picture({{{rectangle(4, 4), ink}}});
    CHECK(area(page) == 16);
    CHECK(area(page) == 16);
    CHECK(gpu.stats.draw_calls == 1);
    CHECK(area({96, 80}) == 64);
    view.camera.window = {0, 48, 40, 0};
    CHECK(area({96, 80}) == 16);
    scene.set_picture({{{rectangle(2, 2), ink}}});
    CHECK(area({96, 80}) == 4);
    scene.set_picture({});
    CHECK(area({96, 80}) == 0);
    CHECK(gpu.stats.draw_calls == 0);
}

TEST_CASE("drawing a picture leaves the host's framebuffer and state as they were") {
    Gpu gpu;
    Scene scene;
    scene.set_picture({{{ellipse(99, 99), ink}}}, PictureLayer::front);
    const Offscreen target{page};
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glEnable(GL_BLEND);
    const auto state = [] {
        std::vector<GLint> values;
        for (const GLenum name :
             std::initializer_list<GLenum>{GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING, GL_SCISSOR_TEST,
                                           GL_BLEND, GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_ACTIVE_TEXTURE})
            glGetIntegerv(name, &values.emplace_back());
        return values;
    };
    const std::vector<GLint> before = state();
    gpu.renderer.draw(scene, {}, page);
    CHECK(state() == before);
    CHECK(is_all(read_pixels(page), ink));
}

}  // namespace skewfall::test
