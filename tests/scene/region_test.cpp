#include <skewfall/geometry/detail/flat_region.hpp>
#include <skewfall/geometry/picture.hpp>

#include "random_region.hpp"
#include "support/catch.hpp"

namespace skewfall {
namespace {

UserPoint random_spot(test::Dice& dice) { return {test::quarters(dice, -7, 7), test::quarters(dice, -7, 7)}; }

bool alike(const Region& first, const Region& second) {
    test::Dice dice{7};
    for (int trial = 0; trial < 16; ++trial)
        if (const UserPoint point = random_spot(dice); first.contains(point) != second.contains(point)) return false;
    return first.bounds().unbounded() == second.bounds().unbounded();
}

Bounds within(double left, double right, double top, double bottom) {
    return {Bounds::Kind::bounded, {left, right, top, bottom}};
}

}  // namespace

TEST_CASE("any nesting contains what its definition says, within its bounds") {
    for (int seed = 0; seed < 400; ++seed) {
        test::Dice dice{seed};
        const auto [region, holds] = test::random_region(dice, seed % 7);
        const Bounds bounds = region.bounds();
        CAPTURE(seed);
        REQUIRE(bounds.unbounded() == holds(1e6, 1e6));
        for (int trial = 0; trial < 60; ++trial) {
            const auto [x, y] = random_spot(dice);
            const UserRect& box = bounds.rect;
            const bool bounded = bounds.bounded() && x >= box.left && x <= box.right && y >= box.bottom && y <= box.top;
            if (region.contains({x, y}) != holds(x, y) || (holds(x, y) && !bounded && !bounds.unbounded()))
                FAIL("at " << x << "," << y);
        }
    }
}

TEST_CASE("regions are a Boolean algebra, over which transforms distribute") {
    for (int seed = 0; seed < 40; ++seed) {
        test::Dice dice{seed};
        const Region a = test::random_region(dice, 3).region;
        const Region b = test::random_region(dice, 2).region;
        const Region c = test::random_region(dice, 2).region;
        const Region none;
        CAPTURE(seed);
        CHECK((alike(a | b, b | a) && alike(a & b, b & a) && alike(a ^ b, b ^ a)));
        CHECK((alike((a | b) | c, a | (b | c)) && alike((a & b) & c, a & (b & c)) && alike((a ^ b) ^ c, a ^ (b ^ c))));
        CHECK((alike(a & (b | c), (a & b) | (a & c)) && alike(a | (b & c), (a | b) & (a | c))));
        CHECK((alike(~(a | b), ~a & ~b) && alike(~(a & b), ~a | ~b) && alike(~~a, a)));
        CHECK((alike(a | ~a, ~none) && alike(a & ~a, none) && alike(a | (a & b), a)));
        CHECK((alike(a | none, a) && alike(a & ~none, a) && alike(a ^ ~none, ~a)));
        CHECK(alike(a ^ b, (a & ~b) | (b & ~a)));
        CHECK(alike(rotate_left(rotate_left(a)), scale(a, -1, -1)));
        CHECK(alike(translate(translate(a, 0.1, 0.7), -0.1, -0.7), a));
        CHECK(alike(scale(scale(a, 3, -0.1), 1.0 / 3, -10), a));
        CHECK(alike(rotate_left(a ^ ~b), rotate_left(a) ^ ~rotate_left(b)));
    }
}

TEST_CASE("edges are contained, wherever ordinary decimals put them") {
    for (int tenths = -300; tenths <= 300; tenths += 7) {
        for (int size = 1; size < 30; ++size) {
            const UserPoint corner{(tenths + size) / 10.0, 3 * size / 100.0};
            const auto placed = [&](const Region& shape) {
                return translate(scale(shape, size / 10.0, size / 10.0), tenths / 10.0, 0);
            };
            CAPTURE(tenths, size);
            REQUIRE(placed(rectangle(2, 0.6)).contains(corner));
            REQUIRE_FALSE((~placed(rectangle(2, 0.6))).contains(corner));
            REQUIRE_FALSE(placed(rectangle(2, 0.6)).contains({corner.x + 1e-11, corner.y}));
            REQUIRE(placed(ellipse(1, 0.3)).contains({corner.x, 0}));
            REQUIRE(placed(right_triangle(2, 0.6)).contains(corner));
            REQUIRE(placed(polyline({{0, 0}, {2, 0}}, 0.6)).contains(corner));
        }
    }
    CHECK((translate(rectangle(0.2, 1), 0.7, 0) & translate(rectangle(0.2, 1), 0.9, 0)).contains({0.8, 0}));
    CHECK(translate(translate(rectangle(0.2, 1), 1000.1, 0), -1000, 0).contains({0.2, 0}));
}

TEST_CASE("a flat shape is its edge, and a hairline is nothing") {
    CHECK(rectangle(0, 2).contains({0, 1}));
    CHECK(ellipse(2, 0).contains({-2, 0}));
    CHECK_FALSE(ellipse(2, 0).contains({0, 1e-9}));
    CHECK(polyline({{1, 1}, {1, 1}}, 2).contains({2, 1}));
    CHECK_FALSE(polyline({{0, 0}, {2, 0}}).contains({1, 0}));
}

TEST_CASE("bounds are tight through transforms and complements") {
    const Region bar = rectangle(4, 2);
    const Region dot = translate(ellipse(1, 1), 10, 0);
    CHECK(rotate_left(right_triangle(3, -1)).bounds() == within(0, 1, 3, 0));
    CHECK(scale(dot, -2, 3).bounds() == within(-22, -18, 3, -3));
    CHECK(polyline({{0, 0}, {4, 1}}, 2).bounds() == within(-1, 5, 2, -1));
    CHECK((bar | dot).bounds() == within(-2, 11, 1, -1));
    CHECK((~~bar).bounds() == bar.bounds());
    CHECK((bar & ~dot).bounds() == bar.bounds());
    CHECK((~(~bar | dot)).bounds() == bar.bounds());
    CHECK((~bar ^ ~dot).bounds() == (bar | dot).bounds());
    CHECK((bar & dot).bounds().empty());
    CHECK((bar | ~dot).bounds().unbounded());
    CHECK(Region{}.bounds().empty());
}

TEST_CASE("a region of a hundred thousand parts works") {
    Region all;
    for (int x = 0; x < 100'000; ++x) all |= translate(ellipse(0.25, 0.25), x, 0);
    CHECK(all.contains({0, 0}));
    CHECK(all.contains({99'999.25, 0}));
    CHECK_FALSE(all.contains({500.5, 0}));
    CHECK(detail::term_of(all).node->depth < 40);
}

TEST_CASE("no depth of nesting overflows the stack") {
    const Region hole = ellipse(1, 1);
    Region deep = rectangle(4, 4);
    for (int level = 0; level < 100'000; ++level) deep = ~(deep ^ hole);
    CHECK(deep.contains({0, 0}));
    CHECK(deep.contains({2, 2}));
    CHECK_FALSE(deep.contains({3, 0}));
}

TEST_CASE("shared parts are visited once") {
    Region shared = rectangle(2, 2);
    for (int level = 0; level < 200; ++level) shared = (shared ^ ellipse(1, 1)) ^ (shared & ~~shared) ^ shared;
    CHECK(shared.contains({1, 1}));
    CHECK(detail::flatten(shared, {{-2, -2}, {2, 2}}).value().steps.size() < 2000);

    Region dust = rectangle(1, 1);  // 2^30 squares.
    for (int level = 0; level < 30; ++level) dust |= translate(dust, std::ldexp(2.0, level), 0);
    CHECK(dust.contains({123'456, 0}));
    CHECK_FALSE(dust.contains({123'457, 0}));
    CHECK_FALSE(detail::flatten(dust, {{0, 0}, {1e12, 1}}, 1000));
}

TEST_CASE("the last region that contains a point is on top") {
    const Picture picture{{{rectangle(4, 4)}, {ellipse(1, 1)}, {~rectangle(8, 8)}}};
    CHECK(picture.top_at({0, 1}) == 1U);
    CHECK(picture.top_at({2, 2}) == 0U);
    CHECK(picture.top_at({9, 0}) == 2U);
    CHECK_FALSE(picture.top_at({3, 0}));
    CHECK(picture.outline_bounds() == within(-4, 4, 4, -4));
}

}  // namespace skewfall
