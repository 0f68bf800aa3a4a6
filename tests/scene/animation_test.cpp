#include <string>

#include <skewfall/scene/scene.hpp>

#include "support/catch.hpp"
#include "support/dice.hpp"

namespace skewfall {
using namespace std::chrono_literals;

namespace {

ClipId add_two_frames(Scene& scene, Loops loops = 1) { return scene.add_clip({{{{}, 30ms}, {{}, 70ms}}, loops}); }

std::vector<AnimationFinished> finishes_at(Scene& scene, Milliseconds time) {
    scene.advance_to(time);
    return {scene.finished().begin(), scene.finished().end()};
}

}  // namespace

TEST_CASE("every frame of a clip of any payload shows for its whole time") {
    const Clip<std::string> clip{{{"a", 30ms}, {"b", 70ms}}, 2};
    CHECK(progress_at(clip, -1ms) == Progress{AnimationState::not_started, 0, 0});
    CHECK(progress_at(clip, 0ms) == Progress{AnimationState::running, 0, 0});
    CHECK(sample(clip, 29ms) == "a");
    CHECK(sample(clip, 30ms) == "b");
    CHECK(progress_at(clip, 100ms) == Progress{AnimationState::running, 0, 1});
    CHECK(progress_at(clip, 199ms) == Progress{AnimationState::running, 1, 1});
    CHECK(progress_at(clip, 200ms) == Progress{AnimationState::finished, 1, 1});
}

TEST_CASE("delay, loops and speed are exact after a year") {
    const Clip<int> clip{{{1, 30ms}, {2, 70ms}}};
    const Playback playback{.delay = 5ms, .loops = forever, .speed = 1.0 / 3};
    const Milliseconds year = 365 * 24h;
    CHECK(progress_at(clip, year + 5ms + 89ms, playback) == Progress{AnimationState::running, 0, year / 300ms});
    CHECK(progress_at(clip, year + 5ms + 90ms, playback) == Progress{AnimationState::running, 1, year / 300ms});
}

TEST_CASE("a finish is reported once, with its own time") {
    Scene scene;
    const ClipId clip = add_two_frames(scene);
    const Entity late = scene.spawn({.clip = clip, .playback = {.delay = 10ms, .loops = 2}});
    const Entity early = scene.spawn({.clip = clip, .playback = {.speed = 3}});
    scene.spawn({.clip = clip, .playback = {.loops = forever}});
    scene.set_color(late, {1, 2, 3, 4});

    CHECK(finishes_at(scene, 33ms).empty());
    CHECK(finishes_at(scene, 1000ms) == std::vector<AnimationFinished>{{early, clip, 34ms}, {late, clip, 210ms}});
    CHECK(finishes_at(scene, 2000ms).empty());
}

TEST_CASE("a play that was replaced or destroyed never finishes") {
    Scene scene;
    const ClipId clip = add_two_frames(scene);
    const Entity replayed = scene.spawn({.clip = clip});
    scene.destroy(scene.spawn({.clip = clip}));
    scene.spawn({});
    scene.advance_to(50ms);
    scene.play(replayed, clip);
    CHECK(finishes_at(scene, 149ms).empty());
    CHECK(finishes_at(scene, 150ms) == std::vector<AnimationFinished>{{replayed, clip, 150ms}});
}

TEST_CASE("finishes are reported exactly when progress says that they happen") {
    test::Dice dice{2};
    Scene scene;
    const ClipId clip = add_two_frames(scene);
    std::vector<Entity> blocks(60);
    std::vector<bool> reported(blocks.size(), true);
    for (Entity& block : blocks) block = scene.spawn({});
    for (Milliseconds now{0}; now < 1500ms; ++now) {
        const std::size_t chosen = dice.index(blocks.size());
        if (dice.one_in(3)) {
            scene.play(blocks[chosen], clip,
                       {Milliseconds{dice.whole(-50, 50)}, Loops(dice.whole(1, 3)), dice.real(0.5, 4)});
            reported[chosen] = false;
        }
        std::vector<bool> expected = reported;
        for (const AnimationFinished& finish : finishes_at(scene, now)) reported[finish.block.index] = true;
        for (const Entity block : blocks)
            if (scene.progress(block).state == AnimationState::finished) expected[block.index] = true;
        REQUIRE(reported == expected);
    }
}

TEST_CASE("a block starts with the first of its clips, and plays the others by name") {
    Scene scene;
    const ClipId idle = add_two_frames(scene, forever);
    const ClipId shine = add_two_frames(scene);
    const Entity block = scene.spawn({.clips = scene.add_clip_set({{"idle", idle}, {"shine", shine}})});
    CHECK(scene.describe(block).clip == idle);

    scene.advance_to(1040ms);
    CHECK(scene.progress(block) == Progress{AnimationState::running, 1, 10});
    scene.play(block, "shine", {.delay = 5ms});
    CHECK(scene.describe(block).clip == shine);
    CHECK(scene.progress(block).state == AnimationState::not_started);
}

}  // namespace skewfall
