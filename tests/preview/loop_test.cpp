#include <preview/loop.hpp>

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

std::vector<std::int64_t> durations_of(const preview::Film& film) {
    std::vector<std::int64_t> durations;
    durations.reserve(film.shots.size());
    for (const auto& shot : film.shots) durations.push_back(shot.duration.count());
    return durations;
}

Milliseconds end_of(const preview::Film& film) { return film.shots.back().time + film.shots.back().duration; }

TEST_CASE("a film has a shot for each change, until all that loops comes round") {
    preview::Exhibit exhibit;
    add_blinker(exhibit.scene, {100ms, 100ms}, {});
    add_blinker(exhibit.scene, {250ms, 50ms}, {});
    CHECK(durations_of(preview::plan_film(exhibit)) == std::vector<std::int64_t>{100, 100, 50, 50, 100, 100, 50, 50});
}

TEST_CASE("a film of a still scene is one shot") {
    preview::Exhibit exhibit;
    exhibit.scene.spawn({});
    add_blinker(exhibit.scene, {20'000ms}, {});
    CHECK(preview::plan_film(exhibit).shots.size() == 1);
}

TEST_CASE("a film shows what plays once to its end, and holds it") {
    preview::Exhibit exhibit;
    add_blinker(exhibit.scene, {100ms, 100ms}, {.delay = 50ms, .loops = 2});
    CHECK(durations_of(preview::plan_film(exhibit)) == std::vector<std::int64_t>{150, 100, 100, 800});
}

TEST_CASE("a film follows sides that have a clip of their own") {
    preview::Exhibit exhibit;
    const ClipId sides = exhibit.scene.add_clip({.frames = {{{}, 60ms}, {{}, 40ms}}, .loops = forever});
    exhibit.scene.spawn({.clip = exhibit.scene.add_clip({.frames = {{{}, 100ms}}, .loops = forever}, sides)});
    CHECK(durations_of(preview::plan_film(exhibit)) == std::vector<std::int64_t>{60, 40});
}

TEST_CASE("a film of something endless is cut short, and says so") {
    preview::Exhibit exhibit;
    add_blinker(exhibit.scene, {1ms, 2ms, 4ms}, {.loops = 4'000'000'000});
    const preview::Film film = preview::plan_film(exhibit);
    CHECK(film.cut_short);
    CHECK(end_of(film) == preview::longest_film);
    CHECK(film.shots.size() <= 1000);
}

TEST_CASE("a retimed film ends as it began, whatever the lengths, delays and speeds") {
    Dice dice{GENERATE(range(1, 21))};
    preview::Exhibit exhibit;
    for (int count = 0; count < 4; ++count) {
        const auto time = [&] { return Milliseconds{dice.whole(7, 400)}; };
        add_blinker(exhibit.scene, {time(), time(), time()},
                    {.delay = Milliseconds{dice.whole(-900, 900)}, .speed = dice.whole(2, 8) / 4.0});
    }
    const preview::Film film = preview::plan_film(exhibit, {.retime = true});
    const Milliseconds length = end_of(film) - film.shots.front().time;
    CHECK(length <= 12s);
    const auto frames_at = [&](Milliseconds time) {
        exhibit.seek(time);
        std::vector<std::size_t> frames;
        for (const Entity block : exhibit.scene.blocks()) frames.push_back(exhibit.scene.progress(block).frame);
        return frames;
    };
    for (std::size_t index = 0; index < film.shots.size(); index += 16) {
        CHECK(film.shots[index].duration >= 20ms);
        CHECK(frames_at(film.shots[index].time) == frames_at(film.shots[index].time + length));
    }
}

TEST_CASE("a film keeps true speeds, unless retiming is asked for") {
    preview::Exhibit exhibit;
    add_blinker(exhibit.scene, {3500ms, 3500ms}, {});
    add_blinker(exhibit.scene, {2500ms, 2500ms}, {});
    const preview::Film film = preview::plan_film(exhibit);
    CHECK(end_of(film) == 35s);
    CHECK(film.shots.at(1).time == 2500ms);
    CHECK(film.shots.at(2).time == 3500ms);
    CHECK(!film.out_of_step);
    CHECK(end_of(preview::plan_film(exhibit, {.retime = true})) <= 8s);
}

TEST_CASE("a film of loops that never end together stops where they nearly do, and says so") {
    preview::Exhibit exhibit;
    add_blinker(exhibit.scene, {3500ms, 3510ms}, {});
    add_blinker(exhibit.scene, {2500ms, 2500ms}, {});
    const preview::Film film = preview::plan_film(exhibit);
    CHECK(end_of(film) == 35'050ms);
    CHECK(film.shots.at(1).time == 2500ms);
    CHECK(film.out_of_step);
}

TEST_CASE("a film of an exhibit that arranges itself lasts whole periods, and undoes their fitting") {
    preview::Exhibit exhibit{.period = 7s, .arrange = [](Scene&) {}};
    const Entity block = add_blinker(exhibit.scene, {2500ms, 2500ms}, {.loops = forever, .speed = 5.0 / 7});
    preview::keep_true_speeds(exhibit);
    const preview::Film film = preview::plan_film(exhibit);
    CHECK(end_of(film) == 35s);
    CHECK(film.shots.size() <= 1000);
    exhibit.seek(7600ms);
    CHECK(exhibit.scene.progress(block).frame == 1);
}

}  // namespace
}  // namespace skewfall::test
