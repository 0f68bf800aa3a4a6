#include <tools/studio/navigator.hpp>
#include <tools/studio/transport.hpp>

#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

const studio::TimeSpan uneven_span{Clip<int>{.frames = {{0, 100ms}, {1, 30ms}, {2, 200ms}}}};

}  // namespace

TEST_CASE("stepping pauses, and visits the start of each frame in both directions") {
    studio::Transport transport;
    transport.advance(50ms);
    for (const Milliseconds expected : {100ms, 130ms, 330ms, 430ms}) {
        transport.step_forward(uneven_span);
        CHECK(transport.time() == expected);
    }
    transport.advance(1000ms);
    for (const Milliseconds expected : {330ms, 130ms, 100ms, 0ms, 130ms}) {
        transport.step_back(uneven_span);
        CHECK(transport.time() == expected);
    }
}

TEST_CASE("slow motion loses no time to rounding") {
    studio::Transport transport;
    transport.speed = 0.25;
    for (int frame = 0; frame < 400; ++frame) transport.advance(1ms);
    CHECK(transport.time() == 100ms);
}

TEST_CASE("a timeline with no frames is cut evenly, and a still cannot be stepped") {
    const studio::TimeSpan even{50ms};
    CHECK(even.steps() == 3);
    CHECK(even.period() == 50ms);
    CHECK(even.step_at(99ms) == 2);
    CHECK(studio::TimeSpan{longest_clip}.steps() <= 1001);

    studio::Transport transport;
    transport.step_back(studio::TimeSpan{0ms});
    transport.step_forward(studio::TimeSpan{0ms});
    CHECK(transport.time() == 0ms);
}

TEST_CASE("zooming keeps the point under the pointer, and panning follows it, under any camera") {
    const Camera home = GENERATE(Camera{{-3, 5, 2, -1}}, Camera{{0, 64, 0, 32}}, Camera{{9, 1, 7, 0}, Fit::stretch});
    constexpr PixelSize target{400, 300};
    constexpr PixelPoint pointer{310, 40};
    const UserPoint point = to_user(home, target, pointer);

    studio::Navigator navigator;
    navigator.zoom_about(home, target, pointer, GENERATE(1e-9, 0.5, 1.939, 1e9));
    navigator.pan(home, target, {-25, 60});
    const PixelPoint now = to_pixel(navigator.camera(home), target, point);
    CHECK(now.x == Approx(285));
    CHECK(now.y == Approx(100));
    CHECK(visible_rect(navigator.camera(home), target).width() * navigator.zoom() ==
          Approx(visible_rect(home, target).width()));
}
