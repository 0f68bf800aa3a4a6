#include <skewfall/geometry/picture.hpp>
#include <skewfall/scene/pick.hpp>

#include <tools/preview/framing.hpp>
#include <tools/preview/presets.hpp>

#include "support/catch.hpp"

using namespace skewfall;

namespace {

/// A slope, far from the origin along every axis.
Scene far_slope() {
    Scene scene;
    for (int y = 0; y < 20; ++y)
        for (int x = 0; x < 30; ++x) scene.spawn({.position = {500 + x, y - 300, 70 + x / 5}});
    return scene;
}

Projection some_projection() {
    return GENERATE(as<Projection>{}, Cabinet{}, Cabinet{.depth_scale = 0}, Cabinet{200, 1}, Perspective{}, Isometric{},
                    upright_isometric(UpAxis::z));
}

UserPoint middle_of_window(const Camera& camera) { return to_user(camera, {2, 2}, {1, 1}); }

}  // namespace

TEST_CASE("a camera that shows every block still does under another projection") {
    const Scene scene = far_slope();
    const Projection from = some_projection();
    const View own{.camera = camera_framing(scene.bounds(), from), .projection = from};
    for (const Projection& to : std::vector<Projection>{Cabinet{}, Cabinet{130, 1.5f}, Perspective{20}, Isometric{}}) {
        const View view{.camera = preview::Framing{scene, own}.camera(to), .projection = to};
        double farthest = 0;
        for (const Entity block : scene.blocks()) {
            const UserPoint place = project(view, scene.position(block)).value_or(UserPoint{});
            const PixelPoint pixel = to_pixel(view.camera, {100, 100}, place);
            farthest = std::max({farthest, std::abs(pixel.x - 50), std::abs(pixel.y - 50)});
        }
        CHECK(farthest < 50);
        CHECK(farthest > 30);
    }
}

TEST_CASE("a close-up keeps its block in the middle, and its size") {
    const Scene scene = far_slope();
    const View own{.camera = {.window = {520, 524, -291, -295}, .height = 74}};
    const std::optional<Pick> opened_file = pick(scene, own, middle_of_window(own.camera));
    REQUIRE(opened_file);

    const Projection to = some_projection();
    const View view{.camera = preview::Framing{scene, own}.camera(to), .projection = to};
    const UserPoint place = project(view, opened_file.value_or(Pick{}).point).value_or(UserPoint{});
    CHECK(place.x == Approx(middle_of_window(view.camera).x));
    CHECK(place.y == Approx(middle_of_window(view.camera).y));
    CHECK(view.camera.window.width() == Approx(4));
}

TEST_CASE("a slight change of angle barely moves a camera that the file states") {
    Scene scene;
    scene.spawn({});
    const View own{.camera = {.window = {9, -3, 2, -2}, .fit = Fit::stretch}};
    const Camera camera = preview::Framing{scene, own}.camera(Cabinet{.angle_degrees = 46});
    CHECK(camera.window.left == Approx(9).margin(0.1));
    CHECK(camera.window.right == Approx(-3).margin(0.1));
    CHECK(camera.fit == Fit::stretch);
}

TEST_CASE("a picture stays in view beside the blocks") {
    Scene scene;
    scene.set_picture({{{.region = rectangle(20, 10)}}});
    const View own{.camera = {.window = {-11, 11, 6, -6}}};
    CHECK(preview::Framing{scene, own}.camera(Isometric{}) == own.camera);
    scene.spawn({});
    CHECK(preview::Framing{scene, own}.camera(Isometric{}).window.width() >= 20);
}

TEST_CASE("an isometric lays a terrain down, and stands a figure up") {
    const auto up_of = [](glm::vec3 size) {
        return std::get<Isometric>(projection_for(preview::Preset::isometric, Cabinet{}, {Box{glm::vec3{0}, size}})).up;
    };
    CHECK(up_of({64, 48, 12}) == UpAxis::z);
    CHECK(up_of({20, 21, 20}) == UpAxis::y);
    CHECK(up_of({16, 16, 1}) == UpAxis::y);
}
