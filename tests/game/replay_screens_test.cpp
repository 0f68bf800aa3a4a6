#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include <game/app/screens/history_screen.hpp>
#include <game/app/screens/match/match_dialogs.hpp>
#include <game/app/screens/practice/free_board_screen.hpp>
#include <game/app/screens/replay_screen.hpp>
#include <game/app/screens/result_screen.hpp>
#include <game/replay/replay_file.hpp>

#include "../storage/games.hpp"
#include "../storage/matches.hpp"
#include "running_app.hpp"
#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

/// The game with no window, and someone in front of it.
struct Watcher : test::RunningApp {
    HeadlessContext gl;
    game::Painter painter{gl.gl_loader()};
    game::Archive& archive = app.context().archive;

    Watcher() { frame.size = {760, 720}; }  // A unit of the interface is a pixel.

    /// The pointer finds a control only once it has been drawn.
    template <class Kind, class... Values> const Kind& show(Values&&... values) {
        const Kind& shown = open<Kind>(std::forward<Values>(values)...);
        look();
        return shown;
    }

    Image look() {
        const Offscreen target{frame.size};
        app.draw(painter, frame);
        return read_pixels(frame.size);
    }

    using RunningApp::tap;
    void tap(PadButton button) {
        for (const bool pressed : {true, false}) send(PadChanged{button, pressed});
    }
    void mouse(glm::vec2 at, bool pressed) { send(ButtonChanged{PointerButton::left, pressed, {at.x, at.y}}); }
    void click(glm::vec2 at) {
        for (const bool pressed : {true, false}) mouse(at, pressed);
    }
};

game::Replay forty_seconds() {
    const game::Replay replay = test::mashed_game(3, 39s, {.name = "Gone", .undo = 3, .top_out = rules::TopOut::wipe});
    game::Session session{replay};
    session.resume(replay.outcome.time);
    session.advance(40s);
    return session.replay();
}

/// A game that takes several frames' work to play again, as its board is so large.
game::Replay heavy_game() {
    const rules::Mode mode{
        .columns = 200, .rows = 200, .gravity = {1us}, .lock_delay = 10ms, .top_out = rules::TopOut::wipe};
    game::Replay replay = test::claimed_game(mode, {.time = 15s});
    replay.outcome = game::outcome_of(game::recompute(replay));
    return replay;
}

}  // namespace

TEST_CASE("the viewer pauses, changes speed and seeks by keys, pad and mouse, and ends with the recorded result") {
    const game::Replay replay = forty_seconds();
    Watcher watcher;
    const auto& viewer = watcher.show<game::ReplayScreen>(replay);
    const auto time_after = [&](Milliseconds wait) {
        watcher.wait(wait);
        return viewer.game().time();
    };
    CHECK(time_after(1s) == 1s);
    watcher.tap(Key::space);
    CHECK(time_after(1s) == 1s);
    CHECK_FALSE(viewer.animating(watcher.frame.time));
    watcher.tap(PadButton::a);
    watcher.tap(PadButton::up);
    CHECK(time_after(1s) == 3s);
    watcher.click(viewer.bar().slower.centre());
    watcher.tap(Key::down);
    CHECK(time_after(1s) == 3500ms);
    watcher.tap(PadButton::right);
    CHECK(time_after(0s) == 6500ms);
    watcher.tap(Key::digit_9);
    watcher.tap(Key::left);
    watcher.tap(Key::comma);
    CHECK(time_after(1s) == 32'980ms);
    watcher.click(viewer.bar().play.centre());

    watcher.mouse(viewer.bar().track.centre(), true);
    CHECK(time_after(1s) == 20s);
    watcher.send(PointerMoved{{-50, 0}});
    watcher.mouse({-50, 0}, false);
    CHECK(time_after(1s) == 500ms);

    for (int step = 0; step < 9; ++step) watcher.click(viewer.bar().faster.centre());
    for (int frame = 0; frame < 60; ++frame) CHECK(watcher.frame_at(watcher.frame.time + 100ms).problems.empty());
    CHECK(game::outcome_of(viewer.game()) == replay.outcome);
    watcher.tap(Key::enter);
    CHECK(time_after(100ms) == 800ms);
}

TEST_CASE("a long seek is spread over frames, and can be turned back or left") {
    const game::Replay replay = heavy_game();
    Watcher watcher;
    const auto& viewer = watcher.open<game::ReplayScreen>(replay);
    watcher.press(Key::end);
    REQUIRE(viewer.seeking());
    CHECK(viewer.animating(watcher.frame.time));

    SECTION("it arrives") {
        while (viewer.seeking()) CHECK(watcher.frame_at(watcher.frame.time + 16ms).problems.empty());
        CHECK(game::outcome_of(viewer.game()) == replay.outcome);
    }
    SECTION("another seek takes its place") {
        watcher.press(Key::home);
        CHECK_FALSE(viewer.seeking());
        CHECK(viewer.game().time() == 0s);
    }
    SECTION("Esc leaves") {
        watcher.press(Key::escape);
        CHECK(watcher.app.context().screens.empty());
    }
}

TEST_CASE("the result of a long game opens before its pace is worked out") {
    const game::Session session{heavy_game()};
    Watcher watcher;
    const auto& result = watcher.open<game::ResultScreen>(session, game::GameExits{});
    CHECK(result.animating(1h));
    for (int frame = 0; frame < 100; ++frame) watcher.wait(16ms);
    CHECK_FALSE(result.animating(1h));
}

TEST_CASE("the viewer says when a replay does not end as it claims") {
    Watcher watcher;
    watcher.show<game::ReplayScreen>(test::claimed_game({}, {.score = 5000, .time = 1s}));
    CHECK(watcher.tap(Key::end).problems.size() == 1);
}

TEST_CASE("the history scrolls, filters and opens a replay by keys, pad and mouse") {
    Watcher watcher;
    constexpr int games = 60;
    for (int index = 0; index < games; ++index) {
        const rules::Mode mode{.name = index % 3 == 0 ? "A" : "B"};
        watcher.archive.save(test::claimed_game(mode, {.score = index, .time = 1min}, games - index));
    }
    watcher.archive.finish_reading();
    const auto& history = watcher.show<game::HistoryScreen>();
    const auto chosen = [&] { return history.selected()->outcome.score; };

    watcher.tap(Key::end);
    CHECK(chosen() == games - 1);
    watcher.tap(Key::home);
    watcher.tap(PadButton::right);
    watcher.tap(PadButton::down);
    CHECK(chosen() == 3);
    watcher.tap(PadButton::a);
    CHECK(watcher.top<game::ReplayScreen>() != nullptr);
    watcher.tap(PadButton::b);
    CHECK(chosen() == 3);

    watcher.tap(Key::left);
    watcher.send(PadChanged{PadButton::down, true});
    for (int frame = 0; frame < 40; ++frame) watcher.wait(60ms);
    watcher.send(PadChanged{PadButton::down, false});
    CHECK(chosen() == games - 1);

    watcher.mouse({724, 300}, true);
    watcher.send(PointerMoved{{724, 0}});
    watcher.mouse({724, 0}, false);
    watcher.send(WheelTurned{.y = -2});
    watcher.click({300, 192});
    CHECK(chosen() == 6);
    CHECK(watcher.top<game::ReplayScreen>() != nullptr);
}

TEST_CASE("the history reports a game whose file has gone, and an empty one takes any key") {
    Watcher watcher;
    const bool empty = GENERATE(true, false);
    if (!empty) watcher.archive.save(test::claimed_game({}, {}));
    watcher.archive.finish_reading();
    CHECK(watcher.archive.flush().empty());
    std::filesystem::remove_all(watcher.home / "replays");
    watcher.show<game::HistoryScreen>();
    for (const Key key : {Key::down, Key::left, Key::end, Key::page_up}) watcher.tap(key);
    CHECK(watcher.tap(Key::enter).problems.size() == (empty ? 0 : 1));
    CHECK(watcher.top<game::HistoryScreen>() != nullptr);
}

TEST_CASE("the history sorts, lists a top ten, and deletes only after a question") {
    Watcher watcher;
    for (const int score : {20, 30, 10}) watcher.archive.save(test::claimed_game({}, {.score = score}, -score));
    for (const int second : {1, 2}) watcher.archive.keep(test::claimed_game({}, {.time = 2s}, second));
    watcher.archive.finish_reading();
    const auto& history = watcher.show<game::HistoryScreen>();
    const auto chosen = [&] { return history.selected()->outcome.score; };
    CHECK(chosen() == 10);
    watcher.tap(PadButton::y);
    CHECK(chosen() == 30);

    for (const Key key : {Key::del, Key::enter}) watcher.tap(key);
    CHECK(watcher.archive.history().size() == 3);
    for (const Key key : {Key::tab, Key::enter}) watcher.tap(key);
    watcher.look();
    CHECK(chosen() == 30);
    for (const PadButton button : {PadButton::x, PadButton::right, PadButton::a}) watcher.tap(button);
    CHECK(chosen() == 20);
    CHECK(watcher.archive.best({})->outcome.score == 20);

    for (const Key key : {Key::tab, Key::del, Key::right, Key::right, Key::enter}) watcher.tap(key);
    watcher.look();
    CHECK(history.selected() == nullptr);
    CHECK(watcher.archive.kept().empty());
    CHECK(watcher.archive.history().size() == 2);
}

TEST_CASE("the viewer steps by piece, and a game that is taken over restarts from the same moment") {
    Watcher watcher;
    const auto& viewer = watcher.show<game::ReplayScreen>(test::mashed_game(2, 30s, {.top_out = rules::TopOut::wipe}));
    watcher.tap(Key::right_bracket);
    watcher.tap(PadButton::right_bumper);
    watcher.click(viewer.review_bar().piece.on.centre());
    watcher.tap(Key::left_bracket);
    watcher.wait(1s);
    CHECK(viewer.game().tally().pieces == 2);
    const rules::Game moment = viewer.game();

    watcher.press(Key::t);
    for (int attempt = 0; attempt < 2; ++attempt) {
        REQUIRE(watcher.top<game::PlayScreen>() != nullptr);
        const rules::Game& game = watcher.top<game::PlayScreen>()->session().game();
        watcher.wait(1s);
        CHECK(test::alike(game, moment));
        watcher.wait(3s);
        watcher.tap(Key::space);
        CHECK(game.tally().pieces > 2);
        watcher.tap(Key::r);
    }
    CHECK(watcher.app.close().empty());
    CHECK(watcher.archive.kept().empty());
}

TEST_CASE("the history continues a game that was put aside") {
    Watcher watcher;
    watcher.archive.keep(test::claimed_game({}, {.time = 2s}));
    watcher.archive.finish_reading();
    watcher.show<game::HistoryScreen>();
    watcher.tap(Key::enter);
    REQUIRE(watcher.top<game::PlayScreen>() != nullptr);
    CHECK(watcher.top<game::PlayScreen>()->session().game().time() == 2s);
}

TEST_CASE("the history opens a match, which plays through its rounds and seeks by round") {
    const game::MatchReplay match = test::mashed_match(1, GENERATE(2U, 4U));
    const std::vector<Milliseconds> starts = game::round_starts(match);
    Watcher watcher;
    watcher.archive.save(match);
    watcher.archive.finish_reading();
    watcher.show<game::HistoryScreen>();
    watcher.tap(Key::enter);
    const auto* viewer = watcher.top<game::ReplayScreen>();
    REQUIRE(viewer != nullptr);
    watcher.wait(starts[1] + 300ms);
    CHECK(viewer->game(1).time() == 300ms);
    const std::uint64_t played_to = rules::hash_of(viewer->game(1));
    watcher.look();

    CHECK(watcher.tap(Key::end).problems.empty());
    watcher.look();
    for (const Key key : {Key::home, Key::page_down}) watcher.tap(key);
    watcher.wait(300ms);
    CHECK(rules::hash_of(viewer->game(1)) == played_to);
    watcher.tap(Key::page_up);
    watcher.wait(starts[1] - 1ms);
    CHECK((viewer->game(0).ending() || viewer->game(1).ending()));
}

TEST_CASE("a match's replay opens the free board, and comes back after it") {
    Watcher watcher;
    const auto& viewer = watcher.show<game::ReplayScreen>(test::mashed_match(1));
    for (const Key key : {Key::tab, Key::right_bracket, Key::t}) watcher.tap(key);
    CHECK(viewer.game(1).tally().pieces == 1);
    CHECK(watcher.top<game::FreeBoardScreen>() != nullptr);
    watcher.app.context().screens.pop();
    watcher.wait(1s);
    CHECK(watcher.top<game::ReplayScreen>() == &viewer);
}

TEST_CASE("the result of a match opens its replay, and comes back after it") {
    const std::string status;
    Watcher watcher;
    watcher.show<game::MatchResultScreen>(test::mashed_match(1), false, status, game::MatchExits{[] {}, [] {}});
    for (const Key key : {Key::right, Key::enter}) watcher.tap(key);
    CHECK(watcher.top<game::ReplayScreen>() != nullptr);
    watcher.tap(Key::escape);
    CHECK(watcher.top<game::MatchResultScreen>() != nullptr);
}

TEST_CASE("a dropped replay is shown in place of the one that was, and a damaged one is reported") {
    Watcher watcher;
    game::MatchReplay match = test::mashed_match(1);
    ++match.standing.players[0].sent;
    watcher.show<game::ReplayScreen>(forty_seconds());
    CHECK(watcher.send(FilesDropped{{watcher.home.write("bad.replay", "?")}}).problems.size() == 1);
    watcher.send(FilesDropped{{watcher.home.write("match.replay", game::encode_replay(match))}});
    CHECK(watcher.top<game::ReplayScreen>()->game(1).mode().name == "Scrappy");
    CHECK(watcher.tap(Key::end).problems.size() == 1);
    watcher.press(Key::escape);
    CHECK(watcher.app.context().screens.empty());
}
