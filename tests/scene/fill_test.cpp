#include <array>
#include <set>

#include <skewfall/scene/fill.hpp>

#include "random_region.hpp"
#include "support/catch.hpp"

namespace skewfall {
namespace {

std::string refusal_of(const Fill& fill) {
    Scene scene;
    const Result<std::size_t> result = spawn(scene, fill);
    CHECK(scene.block_count() == 0);
    return result ? "" : result.error().message;
}

std::size_t blocks_in(const Region& region) {
    Scene scene;
    return spawn(scene, {.region = region}).value();
}

}  // namespace

TEST_CASE("a fill has one block on each whole point of its region, at each height") {
    for (int seed = 0; seed < 100; ++seed) {
        test::Dice dice{seed};
        const auto [region, holds] = test::random_region(dice, seed % 5);
        const bool cut = region.bounds().unbounded();
        const int reach = cut ? 5 : 12;
        std::multiset<std::array<float, 3>> expected;
        for (int y = -reach; y <= reach; ++y)
            for (int x = -reach; x <= reach; ++x)
                for (const float z : {-1.0f, 0.0f})
                    if (holds(x, y)) expected.insert({static_cast<float>(x), static_cast<float>(y), z});

        Scene scene;
        const Fill fill{
            .region = cut ? region : region & rectangle(24, 24), .from = -1, .window = {{5, -5.9, 5.5, -5}}};
        const std::size_t count = spawn(scene, fill).value();
        std::multiset<std::array<float, 3>> found;
        for (const Entity block : scene.blocks())
            found.insert({scene.position(block).x, scene.position(block).y, scene.position(block).z});
        CAPTURE(seed);
        REQUIRE(count == expected.size());
        REQUIRE((found == expected));
    }
}

TEST_CASE("a fill takes the points that rounding leaves on its edge") {
    CHECK(blocks_in(ellipse(5, 5)) == 81);
    CHECK(blocks_in(scale(ellipse(0.5, 0.5), 10, 10)) == 81);
    CHECK(blocks_in(scale(translate(rectangle(0.2, 0.2), 0.7, 0.1), 10, 10)) == 9);
}

TEST_CASE("a fill's animation starts later along and outward") {
    Scene scene;
    const ClipId clip = scene.add_clip({.frames = {{}}});
    const Fill fill{.region = ellipse(5, 5),
                    .block = {.clip = clip, .playback = {.delay = Milliseconds{7}}},
                    .to = 1,
                    .ripple = {.along = {10, -1, 500}, .outward = 100, .center = {1, 0}}};
    REQUIRE(spawn(scene, fill).value() == 162);
    for (const Entity block : scene.blocks()) {
        const glm::dvec3 at = scene.position(block);
        CHECK(scene.describe(block).playback.delay.count() ==
              7 + std::llround(10 * at.x - at.y + 500 * at.z + 100 * std::hypot(at.x - 1, at.y)));
    }
}

TEST_CASE("a sparse fill costs what it holds, not what it spans") {
    CHECK(blocks_in(translate(ellipse(1, 1), -1e7, -1e7) | translate(ellipse(1, 1), 1e7, 1e7)) == 10);
    CHECK(blocks_in(polyline({{0, 0}, {5000, 5000}}, 0.1)) == 5001);
    CHECK(blocks_in(polyline({{-1e7, -1e7}, {1e7, 1e7}})) == 0);
    const Region vast = ellipse(1e7, 1e7);
    CHECK(blocks_in(vast & ~vast) == 0);
}

TEST_CASE("a fill past the limit is refused before any block is made") {
    const std::string limit = "limit of 16,777,216 blocks";
    CHECK(refusal_of({.region = rectangle(4096, 4096)}).ends_with(limit));
    CHECK(refusal_of({.region = ellipse(1e6, 1e6)}).ends_with(limit));
    CHECK(refusal_of({.region = ellipse(5, 5), .to = 1'000'000}).ends_with(limit));
    CHECK(refusal_of({.region = ~Region{}, .window = {{0, 1e5, 1e5, 0}}}).ends_with(limit));
    CHECK(refusal_of({.region = rectangle(1e300, 1)}).ends_with("from the origin"));
    CHECK(refusal_of({.region = ~ellipse(1, 1)}).starts_with("the fill has no end"));
}

}  // namespace skewfall
