#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/profile/profiler.hpp>
#include <skewfall/profile/slow_path.hpp>
#include <skewfall/render/detail/gl/pass.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>
#include <skewfall/scene/pick.hpp>

#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

/// A profiler whose clock the test turns, with a budget of 10 ms.
struct Clockwork {
    explicit Clockwork(const LogPaths& logs = {}, std::size_t history = 2000)
        : profiler{ProfileLogs{logs}, {.history = history, .clock = [this] { return now; }}} {}

    void spend(std::string_view name, Nanoseconds time) {
        const Scope scope{name};
        now += time;
    }

    void frame(Nanoseconds time, std::string_view name = "work") {
        profiler.begin_frame(10ms);
        spend(name, time);
        profiler.end_frame();
    }

    [[nodiscard]] FrameStatistics exact() const {
        std::vector<Nanoseconds> scratch;
        return statistics_of(profiler.history(), scratch);
    }

    Nanoseconds now = 5h;
    Profiler profiler;
};

}  // namespace

TEST_CASE("the statistics of a known series are MangoHud's") {
    Clockwork run;
    CHECK(run.exact().fps() == 0);
    for (int index = 0; index < 2000; ++index) run.frame(Milliseconds{(index * 7 % 2000) + 1});
    const FrameStatistics statistics = run.exact();
    CHECK(statistics.worst == 2000ms);
    CHECK(statistics.p99_9 == 1999ms);
    CHECK(statistics.p99 == 1981ms);
    CHECK(statistics.median == 1'000'500us);
    CHECK(statistics.stutters == 1985);
    CHECK(std::abs(statistics.fps() - (1000 / 1000.5)) < 1e-9);
    CHECK(std::abs(statistics.low_1_percent() - (1000 / 1981.0)) < 1e-9);
    CHECK(std::abs(statistics.low_0_1_percent() - (1000 / 1999.0)) < 1e-9);

    std::array<std::size_t, 3> bins{};
    detail::fill_histogram(run.profiler.history(), 100ms, bins);
    CHECK(bins == std::array<std::size_t, 3>{99, 100, 1801});
}

TEST_CASE("the summary remembers a stall that the history has forgotten") {
    Clockwork run{{}, 20};
    run.frame(3h);
    for (int index = 0; index < 99; ++index) run.frame(10ms);
    CHECK(run.profiler.history()[0].number == 80);
    CHECK(run.exact().worst == 10ms);
    CHECK(run.profiler.summary().worst == 3h);
    CHECK(run.profiler.summary().p99 == 3h);
    CHECK(run.profiler.summary().stutters == 1);
}

TEST_CASE("the summary's percentiles are within 0.1% at any scale") {
    for (int seed = 0; seed < 30; ++seed) {
        test::Dice dice{seed};
        Clockwork run;
        for (int left = dice.whole(1, 2000); left > 0; --left) run.frame(Nanoseconds{dice.whole(1, 2 << seed)});
        const FrameStatistics exact = run.exact();
        for (const auto field : {&FrameStatistics::median, &FrameStatistics::p99, &FrameStatistics::p99_9})
            CHECK(std::chrono::abs(run.profiler.summary().*field - exact.*field) <= exact.*field / 1000);
    }
}

TEST_CASE("a frame runs from swap to swap, and knows its scopes and its latency") {
    Clockwork run;
    run.frame(10ms);
    run.spend("between frames", 4ms);
    run.profiler.begin_frame(10ms, 3ms);
    {
        const Scope draw{"draw"};
        run.now += 1ms;
        run.spend("upload", 2ms);
    }
    run.spend(swap_scope, 5ms);
    run.profiler.end_frame();

    const FrameRecord& frame = run.profiler.history().back();
    CHECK(frame.start == 10ms);
    CHECK(frame.duration == 12ms);
    CHECK(frame.idle == 4ms);
    CHECK(frame.cpu == 3ms);
    CHECK(frame.latency == std::optional{11ms});
    REQUIRE(frame.scopes.size() == 3);
    CHECK(frame.scopes[0].duration == 3ms);
    CHECK(frame.scopes[1].start == 5ms);
    CHECK(frame.scopes[1].depth == 1);
    CHECK(frame.scopes[2].depth == 0);
}

TEST_CASE("a flood of scopes is counted, and leaves room for the swap") {
    Clockwork run;
    run.profiler.begin_frame();
    {
        const Scope draw{"draw"};
        for (int index = 0; index < 1000; ++index) run.spend("small", 1us);
    }
    run.spend(swap_scope, 5ms);
    run.profiler.end_frame();
    const FrameRecord& frame = run.profiler.history().back();
    CHECK(frame.cpu == 1ms);
    CHECK(frame.scopes.size() + frame.dropped_scopes == 1002);
}

TEST_CASE("time spent minimised is no stall") {
    Clockwork run;
    run.frame(10ms);
    run.profiler.begin_frame();
    run.now += 1h;
    run.frame(10ms);
    CHECK(run.profiler.summary().total == 20ms);
}

TEST_CASE("the logs are valid all along, and hold every frame in the end") {
    const test::Scratch scratch;
    constexpr std::string_view name = "a \"quoted\\\" naïve\nname";
    {
        Clockwork run{{scratch / "log.csv", scratch / "trace.json"}, 1};
        for (int index = 0; index < 300; ++index) {
            run.frame(index == 1 ? 300ms : 10ms, name);
            if (index % 100 == 0) CHECK(nlohmann::json::accept(scratch.read("trace.json")));
        }
    }
    const std::string log = scratch.read("log.csv");
    CHECK(log.starts_with("time_s,frame_ms,cpu_ms,gpu_ms,"));
    CHECK(log.find("\n0.310000,300.000,300.000,,,1,1,") != std::string::npos);
    CHECK(std::ranges::count(log, '\n') == 301);
    const nlohmann::json events = nlohmann::json::parse(scratch.read("trace.json"))["traceEvents"];
    REQUIRE(events.size() == 601);
    CHECK(events[4]["name"].get<std::string>() == name);
    CHECK(events[4]["dur"].get<double>() == 300'000);
}

TEST_CASE("a log that cannot be written is refused at once") {
    const test::Scratch scratch;
    CHECK_THROWS_AS(ProfileLogs({.frame_log = scratch / "absent" / "log.csv"}), Error);
    CHECK_THROWS_AS(ProfileLogs({.trace = scratch.path()}), Error);
    CHECK_THROWS_AS(ProfileLogs({scratch / "log", scratch / "." / "log"}), Error);
}

TEST_CASE("GPU times come by pass, and only when wanted") {
    const HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    Scene scene;
    scene.spawn({});
    const auto start = std::chrono::steady_clock::now();
    const Offscreen target{{8, 8}};
    Profiler profiler;
    for (const bool wanted : {false, true, false}) {
        profiler.want_gpu_times(wanted);
        profiler.begin_frame();
        {
            const detail::Pass idle{"idle"};
        }
        {
            const detail::Pass outer{"outer"};
            renderer.draw(scene, {}, target);
        }
        profiler.end_frame();
        wait_for_gpu();
    }
    const FrameHistory& history = profiler.history();
    CHECK(!history[0].gpu);
    CHECK(!history[2].gpu);
    CHECK(std::ranges::count(history[1].passes, "chunks", &PassTime::name) == 1);
    Nanoseconds sum{0};
    for (const PassTime& pass : history[1].passes) sum += pass.duration;
    CHECK(history[1].gpu == std::optional{sum});
    // No more than can be true, though llvmpipe answers for a pass that draws nothing with the age of its clock.
    CHECK(sum / 3 < std::chrono::steady_clock::now() - start);
}

TEST_CASE("a frame knows its overdraw and its picking, and why it is off the fast path") {
    const HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    const Offscreen target{{64, 64}};
    const View view{.camera = {{-0.5, 7.5, 7.5, -0.5}}, .projection = Cabinet{.depth_scale = 0}};
    Scene scene;
    Profiler profiler;
    profiler.want_gpu_times(true);
    const auto measured = [&] {
        for (int frame = 0; frame < 2; ++frame) {
            profiler.begin_frame();
            CHECK(pick(scene, view, {1, 1}));
            profiler.count(renderer.draw(scene, view, target));
            wait_for_gpu();
            profiler.end_frame();
        }
        return profiler.history().back();
    };
    for (int cell = 0; cell < 32; ++cell) scene.spawn({.position = {cell % 8, cell / 8, 0}});
    FrameRecord frame = measured();
    CHECK(frame.overdraw == std::optional{0.5});
    CHECK(frame.drawn.picking_time > 0ns);
    frame.drawn.picking_time = 0ns;
    CHECK(slow_path_cause(frame).empty());

    for (int layer = 1; layer <= 3; ++layer)
        scene.spawn({.position = {3.5f, 3.5f, layer}, .size = {8, 8, 1}, .color = {9, 9, 9, 99}});
    frame = measured();
    CHECK(frame.overdraw == std::optional{3.5});
    CHECK(frame.drawn.loose_blocks == 3);
    CHECK(frame.drawn.translucent_blocks == 3);
    CHECK(frame.drawn.styles == 2);
    frame.drawn.picking_time = 0ns;
    CHECK(slow_path_cause(frame).starts_with("Cut-out or translucent faces"));

    for (int block = 0; block < 40000; ++block)
        scene.spawn({.position = {block % 7 + 0.3f, block % 5, -1}, .size = glm::vec3{0.01f}});
    frame = measured();
    frame.drawn.picking_time = 0ns;
    CHECK(slow_path_cause(frame).starts_with("Many blocks are off the grid"));
}
