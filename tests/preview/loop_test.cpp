#include <tools/preview/loop.hpp>

#include "support/catch.hpp"
#include "support/dice.hpp"

namespace skewfall::test {
namespace {

using namespace std::chrono_literals;

Entity add_blinker(Scene& scene, const std::vector<Milliseconds>& times, const Playback& playback) {
    SpriteClip clip{.loops = forever};
    for (const Milliseconds time : times) clip.frames.push_back({{}, time});
    return scene.spawn({.clip = scene.add_clip(clip), .playback = playback});
}

std::vector<std::int64_t> durations_of(const preview::LoopPlan& plan) {
    std::vector<std::int64_t> durations;
    durations.reserve(plan.frames.size());
    for (const auto& frame : plan.frames) durations.push_back(frame.duration.count());
    return durations;
}

Milliseconds end_of(const preview::LoopPlan& plan) { return plan.frames.back().time + plan.frames.back().duration; }

TEST_CASE("a GIF has a frame for each change, until all loops end together") {
    preview::PreviewScene preview_scene;
    add_blinker(preview_scene.scene, {100ms, 100ms}, {});
    add_blinker(preview_scene.scene, {250ms, 50ms}, {});
    CHECK(durations_of(preview::plan_loop(preview_scene)) ==
          std::vector<std::int64_t>{100, 100, 50, 50, 100, 100, 50, 50});
}

TEST_CASE("a GIF of a still scene is one frame") {
    preview::PreviewScene preview_scene;
    preview_scene.scene.spawn({});
    add_blinker(preview_scene.scene, {20'000ms}, {});
    CHECK(preview::plan_loop(preview_scene).frames.size() == 1);
}

TEST_CASE("a GIF shows what plays once to its end, and holds it") {
    preview::PreviewScene preview_scene;
    add_blinker(preview_scene.scene, {100ms, 100ms}, {.delay = 50ms, .loops = 2});
    CHECK(durations_of(preview::plan_loop(preview_scene)) == std::vector<std::int64_t>{150, 100, 100, 800});
}

TEST_CASE("a GIF follows sides that have a clip of their own") {
    preview::PreviewScene preview_scene;
    const ClipId sides = preview_scene.scene.add_clip({.frames = {{{}, 60ms}, {{}, 40ms}}, .loops = forever});
    preview_scene.scene.spawn(
        {.clip = preview_scene.scene.add_clip({.frames = {{{}, 100ms}}, .loops = forever}, sides)});
    CHECK(durations_of(preview::plan_loop(preview_scene)) == std::vector<std::int64_t>{60, 40});
}

TEST_CASE("a GIF of something endless is cut short, and says so") {
    preview::PreviewScene preview_scene;
    add_blinker(preview_scene.scene, {1ms, 2ms, 4ms}, {.loops = 4'000'000'000});
    const preview::LoopPlan plan = preview::plan_loop(preview_scene);
    CHECK(plan.cut_short);
    CHECK(end_of(plan) == preview::longest_loop);
    CHECK(plan.frames.size() <= 1000);
}

TEST_CASE("a retimed GIF ends as it began, whatever the lengths, delays and speeds") {
    Dice dice{GENERATE(range(1, 21))};
    preview::PreviewScene preview_scene;
    for (int count = 0; count < 4; ++count) {
        const auto time = [&] { return Milliseconds{dice.whole(7, 400)}; };
        add_blinker(preview_scene.scene, {time(), time(), time()},
                    {.delay = Milliseconds{dice.whole(-900, 900)}, .speed = dice.whole(2, 8) / 4.0});
    }
    const preview::LoopPlan plan = preview::plan_loop(preview_scene, {.retime = true});
    const Milliseconds length = end_of(plan) - plan.frames.front().time;
    CHECK(length <= 12s);
    const auto frames_at = [&](Milliseconds time) {
        preview_scene.seek(time);
        std::vector<std::size_t> frames;
        for (const Entity block : preview_scene.scene.blocks())
            frames.push_back(preview_scene.scene.progress(block).frame);
        return frames;
    };
    for (std::size_t index = 0; index < plan.frames.size(); index += 16) {
        CHECK(plan.frames[index].duration >= 20ms);
        CHECK(frames_at(plan.frames[index].time) == frames_at(plan.frames[index].time + length));
    }
}

TEST_CASE("a GIF keeps true speeds, unless retiming is asked for") {
    preview::PreviewScene preview_scene;
    add_blinker(preview_scene.scene, {3500ms, 3500ms}, {});
    add_blinker(preview_scene.scene, {2500ms, 2500ms}, {});
    const preview::LoopPlan plan = preview::plan_loop(preview_scene);
    CHECK(end_of(plan) == 35s);
    CHECK(plan.frames.at(1).time == 2500ms);
    CHECK(plan.frames.at(2).time == 3500ms);
    CHECK(!plan.out_of_step);
    CHECK(end_of(preview::plan_loop(preview_scene, {.retime = true})) <= 8s);
}

TEST_CASE("a GIF of loops that never end together stops where they nearly do, and says so") {
    preview::PreviewScene preview_scene;
    add_blinker(preview_scene.scene, {3500ms, 3510ms}, {});
    add_blinker(preview_scene.scene, {2500ms, 2500ms}, {});
    const preview::LoopPlan plan = preview::plan_loop(preview_scene);
    CHECK(end_of(plan) == 35'050ms);
    CHECK(plan.frames.at(1).time == 2500ms);
    CHECK(plan.out_of_step);
}

TEST_CASE("a GIF of a preview that arranges itself lasts whole periods, and undoes their fitting") {
    preview::PreviewScene preview_scene{.period = 7s, .arrange = [](Scene&) {}};
    const Entity block = add_blinker(preview_scene.scene, {2500ms, 2500ms}, {.loops = forever, .speed = 5.0 / 7});
    preview::keep_true_speeds(preview_scene);
    const preview::LoopPlan plan = preview::plan_loop(preview_scene);
    CHECK(end_of(plan) == 35s);
    CHECK(plan.frames.size() <= 1000);
    preview_scene.seek(7600ms);
    CHECK(preview_scene.scene.progress(block).frame == 1);
}

}  // namespace
}  // namespace skewfall::test
