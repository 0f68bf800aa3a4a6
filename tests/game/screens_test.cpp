// From screen to screen, with no window.

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include <game/app/screens/mode_screen.hpp>
#include <game/app/screens/replay_screen.hpp>
#include <game/app/screens/result_screen.hpp>
#include <game/app/screens/title_screen.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/rerun.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

constexpr Milliseconds whole_countdown = game::Countdown::beats * game::Countdown::beat;

game::GameChoice choice_of(const rules::Mode& mode, bool countdown = false, bool bot = false) {
    return {std::make_shared<game::GameFile>(test::file_of(mode)), 5, countdown, bot};
}

const game::Session& session_on_top(test::RunningApp& running) {
    REQUIRE(running.top<game::PlayScreen>() != nullptr);
    return running.top<game::PlayScreen>()->session();
}

void tap_pad(test::RunningApp& running, PadButton button) {
    running.send(PadChanged{button, true});
    running.send(PadChanged{button, false});
}

/// Clears two rows, the second after `time`, and waits for the result.
const game::ResultScreen& race_two_bars(test::RunningApp& running, Milliseconds time) {
    rules::Mode mode = test::bar_mode();
    mode.goal.lines = 2;
    mode.ranking = rules::Ranking::time;
    running.open<game::PlayScreen>(choice_of(mode));
    running.tap(Key::space);
    running.wait(time);
    running.tap(Key::space);
    running.wait(1s);
    REQUIRE(running.top<game::ResultScreen>() != nullptr);
    return *running.top<game::ResultScreen>();
}

}  // namespace

TEST_CASE("the title leads to a game and back by keyboard or pad") {
    test::RunningApp running;
    running.open<game::TitleScreen>();
    const bool pad = GENERATE(false, true);
    const auto press = [&](Key key, PadButton button) {
        if (pad) tap_pad(running, button);
        else running.tap(key);
    };
    press(Key::enter, PadButton::a);
    REQUIRE(running.top<game::ModeScreen>() != nullptr);
    press(Key::escape, PadButton::b);
    REQUIRE(running.top<game::TitleScreen>() != nullptr);
    press(Key::enter, PadButton::a);
    press(Key::enter, PadButton::a);
    running.wait(whole_countdown + 250ms);
    CHECK(session_on_top(running).game().mode().name == "Marathon");
    CHECK(session_on_top(running).game().time() == 250ms);
    press(Key::space, PadButton::up);

    press(Key::escape, PadButton::start);
    press(Key::up, PadButton::up);
    press(Key::up, PadButton::up);
    press(Key::enter, PadButton::a);
    REQUIRE(running.top<game::TitleScreen>() != nullptr);
    press(Key::enter, PadButton::a);
    running.wait(whole_countdown + 100ms);
    CHECK(session_on_top(running).game().time() == 350ms);
    CHECK(session_on_top(running).replay().interruptions == game::Interruptions{.continued = true});
}

TEST_CASE("the mouse alone starts a game, pauses it and goes on") {
    const HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    const Offscreen target{{640, 360}};
    test::RunningApp running;
    running.open<game::TitleScreen>();
    const auto click = [&](double x, double y) {
        running.wait(200ms);
        running.app.draw(painter, running.frame);
        running.send(ButtonChanged{PointerButton::left, true, {x, y}});
    };
    click(100, 211);
    REQUIRE(running.top<game::ModeScreen>() != nullptr);
    click(70, 23);
    REQUIRE(running.top<game::TitleScreen>() != nullptr);
    click(100, 211);
    click(100, 64);
    REQUIRE(running.top<game::PlayScreen>() != nullptr);
    click(610, 15);
    REQUIRE(running.top<game::PauseScreen>() != nullptr);
    click(220, 145);
    CHECK(running.top<game::PlayScreen>() != nullptr);
}

TEST_CASE("keys held through the countdown act as it ends, but for a hard drop") {
    test::RunningApp running;
    running.open<game::PlayScreen>(choice_of({}, true));
    if (GENERATE(false, true)) {
        running.wait(whole_countdown + 300ms);
        running.tap(Key::space);
        running.open<game::TitleScreen>();
        running.tap(Key::enter);
    }
    const rules::Game& game = session_on_top(running).game();
    const int pieces = game.tally().pieces;
    const rules::FigureIndex first = game.piece().value().figure;
    const rules::Piece second = rules::spawned(game.mode(), game.previews().front());

    running.tap(Key::right);
    for (const Key key : {Key::left, Key::space, Key::x, Key::c}) running.press(key);
    running.wait(whole_countdown - 1ms);
    CHECK_FALSE(game.held());
    running.wait(70ms);  // Two repeats, and far less than DAS.
    CHECK(game.held() == first);
    CHECK(game.tally().pieces == pieces);
    CHECK(game.piece().value().orientation == rules::Orientation::right);
    CHECK(game.piece().value().position.x == second.position.x - 3);
    const Result<game::Replay> stored = game::decode_replay(game::encode_replay(session_on_top(running).replay()));
    CHECK(game::recompute(*stored).piece() == game.piece());
}

TEST_CASE("a pause during the countdown begins it again") {
    test::RunningApp running;
    const game::Session& session = running.open<game::PlayScreen>(choice_of({}, true)).session();
    running.wait(whole_countdown - 10ms);
    running.tap(Key::escape);
    running.wait(10s);
    running.tap(Key::escape);
    running.wait(whole_countdown + 5ms);
    CHECK(session.game().time() == 5ms);
    CHECK_FALSE(session.replay().interruptions.paused);
}

TEST_CASE("a direction that is tapped across the end of the countdown moves one cell") {
    test::RunningApp running;
    const rules::Game& game = running.open<game::PlayScreen>(choice_of({}, true)).session().game();
    const int column = game.piece().value().position.x;
    running.wait(whole_countdown - 20ms);
    running.press(Key::left);
    running.wait(100ms);
    running.release(Key::left);
    running.wait(100ms);
    CHECK(game.piece().value().position.x == column - 1);
}

TEST_CASE("a game goes on after a pause with a short countdown, but at once if the focus only flickered") {
    test::RunningApp running;
    running.wait(1s);
    running.tap(Key::escape);
    running.tap(Key::escape);
    running.tap(Key::space);
    running.wait(game::Countdown::beats * game::Countdown::quick_beat + 5ms);
    CHECK(running.game().time() == 1005ms);
    CHECK(running.session().replay().interruptions.paused);
    CHECK(running.game().tally().pieces == 0);

    running.send(FocusChanged{false});
    running.send(FocusChanged{true});
    running.wait(5ms);
    CHECK(running.game().time() == 1010ms);
}

TEST_CASE("a restart keeps a game that was long or continued, and forgets a short one") {
    test::RunningApp running{test::file_of({.gravity = {0us}})};
    const game::Archive& archive = running.app.context().archive;
    running.tap(Key::space);
    running.wait(20s);
    running.tap(Key::r);
    CHECK(archive.kept().empty());

    running.tap(Key::space);
    running.wait(3min);
    if (GENERATE(false, true)) running.tap(Key::escape);
    running.tap(Key::r);
    REQUIRE(archive.kept().size() == 1);
    CHECK(archive.kept().front().outcome.time == 3min);

    running.tap(Key::space);
    running.wait(2s);
    CHECK(session_on_top(running).game().time() == 2s);
    running.open<game::TitleScreen>();
    game::continue_game(running.app.context(), *std::ranges::find(archive.kept(), 2s, [](const game::Record& kept) {
                            return kept.outcome.time;
                        }));
    running.wait(1ms);
    running.tap(Key::r);
    CHECK(archive.kept().size() == 2);
}

TEST_CASE("a continued game restarts with its seed, if the player chose that") {
    test::RunningApp running;
    const std::optional<rules::Seed> seed = GENERATE(std::optional<rules::Seed>{}, std::optional<rules::Seed>{5});
    const rules::Seed dealt =
        running.open<game::PlayScreen>(game::GameChoice{choice_of({}).file, seed}).session().replay().seed;
    running.tap(Key::space);
    running.wait(1s);
    running.open<game::TitleScreen>();
    CHECK(running.app.context().archive.flush().empty());
    running.tap(Key::enter);
    running.tap(Key::r);
    CHECK((session_on_top(running).replay().seed == dealt) == seed.has_value());
}

TEST_CASE("only a faster game is a new best, and its replay is the game") {
    test::RunningApp running;
    CHECK(race_two_bars(running, 3s).is_new_best());
    CHECK_FALSE(race_two_bars(running, 4s).is_new_best());
    CHECK_FALSE(race_two_bars(running, 3s).is_new_best());
    CHECK(race_two_bars(running, 2s).is_new_best());
    CHECK(running.app.context().archive.history().size() == 4);

    running.tap(Key::right);
    running.tap(Key::enter);
    REQUIRE(running.top<game::ReplayScreen>() != nullptr);
    running.wait(3s);
    CHECK(running.top<game::ReplayScreen>()->game().tally().pieces == 2);
    running.tap(Key::escape);
    CHECK(running.top<game::ResultScreen>() != nullptr);
}

TEST_CASE("an endless game can be ended from the pause menu") {
    test::RunningApp running;
    running.wait(1s);
    for (const Key key : {Key::space, Key::escape, Key::down, Key::down, Key::enter}) running.tap(key);
    REQUIRE(running.top<game::ResultScreen>() != nullptr);
    CHECK(running.app.close().empty());
    CHECK(running.app.context().archive.kept().empty());
    REQUIRE(running.app.context().archive.history().size() == 1);
    CHECK(running.app.context().archive.history().front().outcome.pieces == 1);
}

TEST_CASE("the bot plays on without the focus, ignores keys, and is never kept") {
    test::RunningApp running;
    const game::Session& session = running.open<game::PlayScreen>(choice_of({}, false, true)).session();
    running.tap(Key::space);
    CHECK(session.game().tally().pieces == 0);
    running.send(FocusChanged{false});
    running.wait(4s);
    CHECK(session.game().tally().pieces > 3);
    CHECK(session.replay().bot);
    CHECK(game::recompute(session.replay()).tally() == session.game().tally());
    CHECK(running.app.close().empty());
    CHECK(running.app.context().archive.kept().empty());
}

TEST_CASE("the user's modes are listed last, and a bad one stops nothing") {
    test::RunningApp running;
    running.home.write("modes/bad.xml", "<Game>\n<Figure");
    running.home.write("modes/mine.xml", R"(<Game Name="Mine" Columns="3" Rows="4">
        <Figure Name="Dot"><Block PosX="0" PosY="0"/></Figure></Game>)");
    running.open<game::TitleScreen>();
    const game::Requests requests = running.tap(Key::enter);
    REQUIRE(requests.problems.size() == 1);
    CHECK(requests.problems.front().file.filename() == "bad.xml");

    for (const Key key : {Key::up, Key::up, Key::enter}) running.tap(key);
    REQUIRE(running.top<game::ModeScreen>() != nullptr);
    for (const Key key : {Key::down, Key::enter}) running.tap(key);
    CHECK(session_on_top(running).game().mode().name == "Mine");
}

TEST_CASE("a paused game lets the window idle, and a running one does not") {
    test::RunningApp running;
    const auto settle = [&] {
        running.app.context().archive.finish_reading();
        running.wait(1s);
        CHECK(running.app.context().archive.flush().empty());
        running.wait(1ms);
    };
    settle();
    CHECK_FALSE(running.app.idle());
    running.tap(Key::escape);
    CHECK_FALSE(running.app.idle());
    settle();
    CHECK(running.app.idle());
}

TEST_CASE("settings apply at once, and a theme that will not load is reported") {
    test::RunningApp running;
    game::Context& context = running.app.context();
    context.settings.angle_degrees = 135;
    running.wait(1ms);
    CHECK(context.view_style.projection.angle_degrees == 135);

    const int revision = context.view_style.revision();
    context.settings.theme = "plaid";
    CHECK(test::eventually([&] { return !running.frame_at(running.frame.time).problems.empty(); }));
    CHECK(context.view_style.revision() == revision);
    CHECK(context.settings.theme == "default");

    context.settings.theme = "contrast";
    CHECK(test::eventually([&] {
        running.wait(1ms);
        return context.view_style.revision() != revision;
    }));
    CHECK(context.view_style.projection.angle_degrees == 135);
}
