#include <cmath>

#include <skewfall/geometry/view.hpp>

#include "support/catch.hpp"
#include "support/dice.hpp"

namespace skewfall {

TEST_CASE("a camera maps its window's corners to the target's") {
    const Camera camera{.window = {0.5, 10.5, 15.5, 0.5}};
    CHECK(to_pixel(camera, {200, 300}, {0.5, 15.5}) == PixelPoint{0, 0});
    CHECK(to_pixel(camera, {200, 300}, {10.5, 0.5}) == PixelPoint{200, 300});
}

TEST_CASE("a window of another shape is centred, unless stretched") {
    Camera camera{.window = {0, 10, 10, 0}};
    CHECK(visible_rect(camera, {200, 100}) == UserRect{-5, 15, 10, 0});
    CHECK(visible_rect(camera, {100, 400}) == UserRect{0, 10, 25, -15});
    CHECK(visible_rect({.window = {10, 0, 0, 10}}, {200, 100}) == UserRect{15, -5, 0, 10});
    camera.fit = Fit::stretch;
    CHECK(visible_rect(camera, {200, 100}) == camera.window);
}

TEST_CASE("pixels and user coordinates convert both ways") {
    test::Dice dice{1};
    for (int i = 0; i < 200; ++i) {
        const Camera camera{{dice.real(-99, 99), dice.real(-99, 99), dice.real(-99, 99), dice.real(-99, 99)},
                            dice.one_of({Fit::contain, Fit::stretch})};
        const PixelSize target{dice.whole(1, 4000), dice.whole(1, 4000)};
        const UserPoint point{dice.real(-99, 99), dice.real(-99, 99)};
        const UserPoint back = to_user(camera, target, to_pixel(camera, target, point));
        REQUIRE(back.x == Approx(point.x));
        REQUIRE(back.y == Approx(point.y));
    }
}

TEST_CASE("a projection along an axis has no part across it") {
    for (const float angle : {90.0f, -90.0f, 270.0f, 450.0f}) CHECK(recession({.angle_degrees = angle}).x == 0);
    for (const float angle : {0.0f, 180.0f, -180.0f, 720.0f}) CHECK(recession({.angle_degrees = angle}).y == 0);
    CHECK(project({.projection = Cabinet{.angle_degrees = 90, .depth_scale = 0.5f}}, glm::dvec3{1, 2, -4}) ==
          UserPoint{1, 4});
}

TEST_CASE("a framing camera holds a box's sides as well as its front") {
    const UserRect window =
        camera_framing({{0, 0, -4}, {1, 1, 0}}, Cabinet{.angle_degrees = 180, .depth_scale = 1}).window;
    CHECK(window == UserRect{-4.25, 1.25, 1.25, -0.25});
}

TEST_CASE("an isometric draws the axes one unit long and 120 degrees apart") {
    const View view{.projection = Isometric{}};
    const auto drawn_at = [&](glm::dvec3 point, double x, double y) {
        const UserPoint place = project(view, point).value_or(UserPoint{});
        return place.x == Approx(x).margin(1e-9) && place.y == Approx(y).margin(1e-9);
    };
    CHECK(drawn_at({1, 0, 0}, std::sqrt(0.75), -0.5));
    CHECK(drawn_at({0, 1, 0}, 0, 1));
    CHECK(drawn_at({0, 0, 1}, -std::sqrt(0.75), -0.5));
}

TEST_CASE("a perspective doubles what is half way to its eye, and cuts off what is behind it") {
    const View view{.camera = {.window = {0, 20, 10, 0}, .height = 3}, .projection = Perspective{90}};
    const UserPoint place = project(view, {12, 4, 8}).value_or(UserPoint{});
    CHECK(place.x == Approx(14));
    CHECK(place.y == Approx(3));
    CHECK(!project(view, {12, 4, 14}));
}

TEST_CASE("a framing camera shows every corner of a box, and unproject finds it again") {
    const Box box{{3, -8, -20}, {9, 1, 5}};
    for (const Projection& projection : {Projection{}, {Perspective{100}}, {Isometric{}}, {Isometric{UpAxis::z}}}) {
        const View view{camera_framing(box, projection), projection};
        const UserRect& window = view.camera.window;
        for (unsigned bits = 0; bits < 8; ++bits) {
            const glm::dvec3 corner = glm::mix(box.low, box.high, glm::bvec3{bits & 1U, bits & 2U, bits & 4U});
            const UserPoint place = project(view, corner).value_or(UserPoint{1e9, 1e9});
            CHECK((window.left < place.x && place.x < window.right && window.bottom < place.y && place.y < window.top));
            CHECK(unproject(view, place, corner.z).x == Approx(corner.x));
            CHECK(unproject(view, place, corner.z).y == Approx(corner.y));
        }
    }
}

}  // namespace skewfall
