#include <game/replay/playhead.hpp>
#include <game/replay/replay_file.hpp>

#include "games.hpp"
#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

TEST_CASE("a recording gives the game that was played, through pauses and continuing") {
    test::Dice dice{GENERATE(range(1, 9))};
    const rules::Mode mode{.undo = 5, .top_out = dice.one_of({rules::TopOut::lose, rules::TopOut::wipe})};
    const rules::Handling handling{
        .das = 60ms, .arr = dice.one_of({0ms, 20ms}), .soft_drop_factor = dice.one_of({0, 20})};
    game::Replay stored = game::new_game(mode, handling, 77);
    for (int sitting = 0; sitting < 3; ++sitting) {
        game::Session session{stored};
        for (const rules::Action action : rules::actions)
            CHECK((session.game().ending() || !session.game().is_down(action)));
        session.resume(500ms);
        const Milliseconds paused = test::mash(session, dice, 500ms, 6s);
        session.pause(paused);
        session.resume(paused + 1h);
        test::mash(session, dice, paused + 1h, 6s);

        stored = game::decode_replay(game::encode_replay(session.replay())).value();
        CHECK(test::alike(game::recompute(stored), session.game()));
        CHECK(stored.outcome == game::outcome_of(session.game()));
    }
    CHECK(stored.outcome.time > 5s);
}

TEST_CASE("pausing with both directions held does not move the piece") {
    using rules::Action;
    const bool left_first = GENERATE(true, false);
    game::Session session{game::new_game({}, {.das = 0ms, .arr = 0ms}, 1)};
    session.resume(0ms);
    session.apply({left_first ? Action::left : Action::right, true}, 10ms);
    session.apply({left_first ? Action::right : Action::left, true}, 20ms);
    session.advance(30ms);
    const auto before = session.game().piece();
    session.pause(30ms);
    CHECK(session.game().piece() == before);
}

TEST_CASE("playing and seeking in any order never change a replay's game") {
    const game::Replay replay = test::mashed_game(3, 20s, {.undo = 3, .top_out = rules::TopOut::wipe});
    game::Playhead<game::Rerun> playhead{replay};
    test::Dice dice{4};
    for (int jump = 0; jump < 20; ++jump) {
        const Milliseconds time =
            dice.one_in(2) ? replay.inputs[dice.index(replay.inputs.size())].time : Milliseconds{dice.whole(0, 21'000)};
        playhead.seek(time - Milliseconds{dice.whole(0, 400)});
        CHECK(playhead.run().game().events().empty());
        playhead.play_to(time);
        game::Rerun straight{replay};
        straight.skip_to(time);
        CHECK(test::alike(playhead.run().game(), straight.game()));
    }
    playhead.seek(1h);
    CHECK(game::outcome_of(playhead.run().game()) == replay.outcome);
}

TEST_CASE("the pace runs from nothing to the result") {
    const game::Replay replay = test::mashed_game(5, 15s);
    game::PaceTracer tracer{replay};
    while (!tracer.done()) tracer.work();
    const std::vector<game::PacePoint>& pace = tracer.points();
    REQUIRE(replay.outcome.score > 0);
    CHECK(pace.front() == game::PacePoint{});
    CHECK(pace.back() == game::PacePoint{replay.outcome.time, replay.outcome.score});
    CHECK(std::ranges::is_sorted(pace, {}, &game::PacePoint::progress));
}

TEST_CASE("rules too heavy to keep up with slow the game down, and its recording stays true") {
    game::Session session{game::new_game(
        {.columns = 500, .rows = 400, .gravity = {1us}, .lock_delay = 0ms, .top_out = rules::TopOut::wipe}, {}, 1)};
    session.resume(0ms);
    session.advance(1h);
    const Milliseconds reached = session.game().time();
    CHECK(reached < 1min);
    CHECK(session.time(1h) == reached);
    session.clear_events();
    session.advance(1h + 5ms);
    CHECK(session.game().time() == reached + 5ms);
    CHECK(test::alike(game::recompute(session.replay()), session.game()));
}
