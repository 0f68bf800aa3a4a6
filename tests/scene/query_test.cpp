#include <random>
#include <set>

#include <glm/geometric.hpp>

#include <skewfall/scene/easing.hpp>
#include <skewfall/scene/fill.hpp>
#include <skewfall/scene/pick.hpp>
#include <skewfall/scene/voxels.hpp>

#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

TEST_CASE("the block in a cell is found, however it is stored") {
    Scene scene;
    const Entity resting = scene.spawn({.position = {-40, 3, -2}});
    const Entity glass = scene.spawn({.position = {1, 0, 0}, .color = {9, 9, 9, 99}});
    const Entity wide = scene.spawn({.position = {10, 0, 0}, .size = {3, 1, 1}});
    CHECK(scene.block_at({-40, 3, -2}) == resting);
    CHECK(scene.block_at({1, 0, 0}) == glass);
    CHECK(scene.block_at({11, 0, 0}) == wide);
    CHECK_FALSE(scene.block_at({12, 0, 0}));
    scene.move_to(resting, {5, 5, 5});
    CHECK(scene.block_at({5, 5, 5}) == resting);
    CHECK_FALSE(scene.block_at({-40, 3, -2}));
    scene.advance_to(1s);
    scene.advance_to(2s);
    CHECK(scene.block_at({5, 5, 5}) == resting);
}

TEST_CASE("fills and voxels name the blocks that they made") {
    Scene scene;
    std::vector<Entity> made;
    CHECK(*spawn(scene, Voxels{{{}}, {{{4, 4, 0}, 2}}}, {0, 0, 9}, &made) == 2);
    CHECK(scene.position(made.at(1)) == glm::vec3{4, 4, 10});
    CHECK(*spawn(scene, Fill{.region = rectangle(2, 2)}, &made) == 9);
    const std::vector<Entity> all = scene.blocks();
    CHECK(std::set(made.begin(), made.end()) == std::set(all.begin(), all.end()));
}

TEST_CASE("a ray from any direction meets the block that small steps along it would") {
    std::mt19937 random{GENERATE(1U, 2U, 3U)};
    const auto between = [&](double low, double high) {
        return low + (high - low) * static_cast<double>(random() % 9973) / 9973;
    };
    Scene scene;
    for (int count = 0; count < 9000; ++count) {
        const glm::ivec3 cell{between(-50, 50), between(-40, 40), between(-12, 12)};
        if (!scene.block_at(cell)) scene.spawn({.position = cell});
    }
    const PickFilter even = [](Entity block) { return block.index % 2 == 0; };
    const auto block_round = [&](glm::dvec3 point) {
        return scene.block_at(glm::floor(point + glm::dvec3{0.5, 0.5, 1}));
    };
    int hits = 0;
    for (int shot = 0; shot < 60; ++shot) {
        const Ray ray{{between(-40, 40), between(-40, 40), between(-14, 14)},
                      glm::normalize(glm::dvec3{between(-1, 1), between(-1, 1), shot % 3 == 0 ? 0 : between(-1, 1)}),
                      0,
                      40};
        const std::optional<Pick> hit = pick(scene, ray, even);
        const double reach = hit ? glm::distance(hit->point, ray.origin) : ray.to;
        int passed = 0;
        for (int step = 1; step * 0.05 < reach; ++step) {
            const Entity block = block_round(ray.origin + step * 0.05 * ray.direction);
            if (block && even(block) && block != block_round(ray.origin)) ++passed;
        }
        CHECK(passed == 0);
        if (!hit) continue;
        ++hits;
        CHECK(even(hit->block));
        CHECK(glm::dot(hit->normal, ray.direction) < 0);
        CHECK(block_round(hit->point - 0.5 * hit->normal) == hit->block);
        CHECK(block_round(hit->point + 1e-6 * hit->normal) != hit->block);
    }
    CHECK(hits > 10);
}

TEST_CASE("the ray at a place passes through what is drawn there") {
    const View view{.projection = GENERATE(Projection{Cabinet{}}, Projection{Perspective{}}, Projection{Isometric{}})};
    const Ray ray = ray_at(view, {0.3, -0.4});
    const UserPoint place = project(view, ray.origin + 2.0 * ray.direction).value();
    CHECK(std::hypot(place.x - 0.3, place.y + 0.4) < 1e-9);
    CHECK(ray.direction.z < 0);
}

TEST_CASE("an interpolated clip moves toward its next frame, and holds its last") {
    const Clip<float> clip{.frames = {{0, 100ms}, {8, 200ms}}};
    CHECK(interpolate(clip, -5ms) == 0);
    CHECK(interpolate(clip, 25ms) == 2);
    CHECK(interpolate(clip, 50ms, Easing::in) == 1);
    CHECK(interpolate(clip, 50ms, Easing::out) == 7);
    CHECK(interpolate(clip, 200ms) == 8);
    CHECK(interpolate(clip, 200ms, Easing::linear, {.loops = 2}) == 4);
    CHECK(interpolate(clip, 9s) == 8);
    CHECK(interpolate(Clip<Color>{{{{0, 0, 0}}, {{200, 0, 0}}}}, 50ms) == Color{100, 0, 0});
    CHECK(interpolate(Clip<glm::dvec3>{{{{0, 0, 0}}, {{2, 4, 6}}}}, 50ms) == glm::dvec3{1, 2, 3});
    for (const Easing easing : {Easing::in_out, Easing::overshoot}) {
        CHECK(std::abs(ease(easing, 0)) < 1e-6f);
        CHECK(ease(easing, 1) == 1);
    }
}

TEST_CASE("blocks follow a clip that is replaced or removed") {
    Scene scene;
    const ClipId clip = scene.add_clip({.frames = {{{}, 100ms}}});
    const ClipSetId set = scene.add_clip_set({{"idle", clip}});
    const Entity block = scene.spawn({.color = {1, 2, 3}, .clips = set});
    scene.art().replace(clip, {.frames = {{{}, 100ms}, {{}, 200ms}}});
    scene.advance_to(299ms);
    CHECK(scene.finished().empty());
    CHECK(scene.progress(block).frame == 1);
    scene.advance_to(300ms);
    CHECK(scene.finished().size() == 1);

    scene.art().remove(clip);
    scene.art().remove(set);
    const ClipId next = scene.add_clip({.frames = {{}}});
    CHECK(next != clip);
    CHECK(scene.art().clips() == std::vector{next});
    CHECK_FALSE(scene.describe(block).clip);
    CHECK_FALSE(scene.describe(block).clips);
    CHECK(scene.describe(block).color == Color{1, 2, 3});
}
