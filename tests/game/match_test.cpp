#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include <game/app/screens/match/match_setup_screen.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/app/screens/title_screen.hpp>
#include <game/bot/level.hpp>
#include <game/sound/game_cues.hpp>
#include <game/storage/settings_file.hpp>

#include "running_app.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

using namespace skewfall;
using namespace std::chrono_literals;
using game::Occupant;

namespace {

/// Single blocks that never fall by themselves, in a well five wide. A row sends two lines.
rules::Mode dots_match() {
    return {.name = "Dots",
            .columns = 5,
            .rows = 4,
            .figures = {{.name = "Dot", .blocks = {{0, 0}}}},
            .gravity = {rules::Microseconds{0}},
            .lock_delay = 1h,
            .clear_pause = 0ms,
            .attack = {.lines = {0, 2}, .combo_percent = 0, .perfect_clear = 0},
            .match = rules::MatchRules{}};
}

/// The set-up screen, with a person in each of the first two seats.
struct Sofa : test::RunningApp {
    game::VersusSettings& versus = app.context().settings.versus;

    explicit Sofa(const rules::Mode& mode = dots_match()) {
        versus.seats[1].occupant = Occupant::person;
        open<game::MatchSetupScreen>(std::make_shared<game::GameFile>(test::file_of(mode)));
    }

    void start() {
        tap(Key::enter);
        REQUIRE(top<game::MatchScreen>() != nullptr);
        match = &top<game::MatchScreen>()->match();
    }
    void begin() {
        start();
        wait(game::LiveMatch::countdown);
    }
    void taps(std::initializer_list<Key> keys) {
        for (const Key key : keys) tap(key);
    }
    /// The left player tops out.
    void lose_round() {
        for (int piece = 0; piece < 6; ++piece) tap(Key::w);
        wait(10ms);
    }
    [[nodiscard]] const rules::Game& board(std::size_t index) const { return match->recorder().round().game(index); }
    [[nodiscard]] int column(std::size_t index) const { return board(index).piece().value().position.x; }

    const game::LiveMatch* match = nullptr;
};

game::LocalMatchChoice against(const protocol::BotName& bot, const rules::Mode& mode) {
    game::LocalMatchChoice choice{.mode = mode, .players = {{.name = "You"}, {}}, .seed = 1};
    game::give_to_bot(choice.players[1], bot);
    return choice;
}

/// A match whose clock is shared with other machines.
struct SharedMatch final : game::LiveMatch {
    game::MatchRecorder steps{{dots_match(), {{}, {}}}, {{"Ada"}, {"Bo"}}};

    void advance(Milliseconds now) override { steps.advance_to(now); }
    void apply(std::size_t board, rules::Input input, Milliseconds /*now*/) override { steps.apply(board, input); }
    void clear_events() override { steps.clear_events(); }
    const game::MatchRecorder& recorder() const override { return steps; }
    Milliseconds round_time(Milliseconds now) const override { return now; }
    bool over() const override { return steps.round_ended(); }
    bool set_paused(bool /*paused*/, Milliseconds /*now*/) override { return false; }
    void leave(Milliseconds /*now*/) override { steps.end_round(); }
    void ask_for_rematch(Milliseconds /*now*/) override {}
    std::string status() const override { return {}; }
    std::vector<std::string> take_news() override { return {}; }
};

}  // namespace

TEST_CASE("each half of the keyboard plays its own board, and Q and R do nothing", "[match]") {
    Sofa sofa;
    sofa.begin();
    sofa.taps({Key::a, Key::right, Key::right, Key::r});
    CHECK_FALSE(sofa.tap(Key::q).quit);
    CHECK(sofa.column(0) == 1);
    CHECK(sofa.column(1) == 4);
}

TEST_CASE("each pad plays its own board, and a match does not start without it", "[match]") {
    Sofa sofa;
    sofa.versus.seats[0].pad = 2;
    sofa.versus.seats[1].pad = 1;
    sofa.tap(Key::enter);
    REQUIRE(sofa.top<game::MatchSetupScreen>() != nullptr);

    sofa.app.context().joysticks = {{.slot = 3, .mapped = true}, {.slot = 5, .mapped = true}};
    sofa.begin();
    sofa.send(OnePadChanged{5, PadButton::left, true});
    sofa.send(PadChanged{PadButton::left, true});
    sofa.tap(Key::left);
    CHECK(sofa.column(0) == 1);
    CHECK(sofa.column(1) == 2);
}

TEST_CASE("a direction held through a match's countdown is charged, by the player's own handling", "[match]") {
    Sofa sofa;
    sofa.versus.seats[0].handling.arr = 0ms;
    sofa.versus.seats[1].handling.das = 4s;
    sofa.start();
    sofa.press(Key::a);
    sofa.press(Key::left);
    sofa.wait(game::LiveMatch::countdown + 20ms);
    CHECK(sofa.column(0) == 0);
    CHECK(sofa.column(1) == 1);
    CHECK(sofa.match->recorder().steps(0).front().time == 0ms);
}

TEST_CASE("a pause stops a local match, releases its keys, and ends in a countdown", "[match]") {
    Sofa sofa;
    sofa.begin();
    sofa.press(Key::s);
    sofa.wait(100ms);
    sofa.tap(Key::escape);
    sofa.release(Key::s);
    sofa.wait(5s);
    CHECK_FALSE(sofa.board(0).is_down(rules::Action::soft_drop));
    sofa.tap(Key::escape);
    sofa.wait(game::Countdown::beats * game::Countdown::quick_beat + 50ms);
    CHECK(sofa.board(0).time() == 150ms);
}

TEST_CASE("a match goes through its rounds to a result, is saved once, and one key plays it again", "[match]") {
    Sofa sofa;
    sofa.begin();
    sofa.lose_round();
    sofa.wait(game::LiveMatch::knock_out_time);
    sofa.wait(game::LiveMatch::countdown);
    sofa.lose_round();
    sofa.wait(2s);
    REQUIRE(sofa.top<game::MatchResultScreen>() != nullptr);

    sofa.tap(Key::enter);
    REQUIRE(sofa.top<game::MatchScreen>() != nullptr);
    CHECK(sofa.match->recorder().replay().standing.rounds == 0);
    CHECK(sofa.match->round_time(sofa.frame.time) == -game::LiveMatch::countdown);

    CHECK(sofa.app.close().empty());
    const std::span<const game::Record> history = sofa.app.context().archive.history();
    REQUIRE(history.size() == 1);
    CHECK(history.front().match.value().wins == std::vector{0, 2});
}

TEST_CASE("leaving a match saves what was played, and goes back to its set-up", "[match]") {
    Sofa sofa;
    sofa.begin();
    sofa.taps({Key::w, Key::escape, Key::left, Key::left, Key::enter});
    CHECK(sofa.top<game::MatchSetupScreen>() != nullptr);
    CHECK(sofa.app.context().archive.history().size() == 1);
}

TEST_CASE("a match that cannot pause goes on under any screen", "[match]") {
    test::RunningApp running;
    const auto match = std::make_shared<SharedMatch>();
    running.open<game::MatchScreen>(std::make_shared<game::GameFile>(test::file_of(dots_match())), match,
                                    std::vector<game::LocalSeat>{{.board = 1}});
    running.send(FocusChanged{false});
    REQUIRE(running.top<game::MatchScreen>() != nullptr);
    for (const Key key : {Key::escape, Key::right, Key::enter}) running.tap(key);
    REQUIRE(running.top<game::SettingsScreen>() != nullptr);
    running.wait(30s);
    CHECK(match->steps.round().time() == 30s);
    CHECK_FALSE(running.app.idle());

    for (const Key key : {Key::escape, Key::right, Key::enter}) running.tap(key);
    CHECK(running.top<game::TitleScreen>() != nullptr);
    CHECK(match->over());
}

TEST_CASE("the set-up's choices reach the match, and are kept in the settings file", "[match]") {
    Sofa sofa;
    // A third player who is bot 1, with 125% attack; three rounds; the first named table.
    sofa.taps({Key::down, Key::down, Key::down, Key::right, Key::right, Key::enter, Key::right, Key::escape});
    sofa.taps({Key::down, Key::down, Key::right, Key::down, Key::right, Key::down, Key::down, Key::down});
    sofa.start();
    const game::MatchReplay& replay = sofa.match->recorder().replay();
    CHECK(replay.players == std::vector<game::MatchPlayer>{{"Player 1"}, {"Player 2"}, {"Bot 1", true}});
    CHECK(replay.setup.entrants.at(2).handicap.attack_percent == 125);
    CHECK(replay.setup.mode.match.value().rounds_to_win == 3);
    CHECK(replay.setup.mode.attack == rules::AttackTable{});

    sofa.versus.seats[1].handling.das = 90ms;
    game::bind_buttons(sofa.versus.halves[1], rules::Action::hold, game::Device::keyboard,
                       std::array{game::Button{Key::comma}});
    const game::Settings& settings = sofa.app.context().settings;
    const auto loaded = game::load_settings(sofa.home.write("settings.xml", game::settings_text(settings)));
    CHECK(loaded.diagnostics().empty());
    CHECK(*loaded == settings);
    CHECK(game::settings_text({}).find("Versus") == std::string::npos);
}

TEST_CASE("a player cannot take a key of the other half of the keyboard", "[match]") {
    Sofa sofa;
    sofa.taps({Key::down, Key::enter, Key::tab, Key::tab, Key::down, Key::enter, Key::m});
    CHECK(sofa.versus == game::VersusSettings{.seats = sofa.versus.seats});
    sofa.tap(Key::z);
    CHECK(game::control_of(sofa.versus.halves[0], Key::z) == game::Control{rules::Action::left});
    CHECK(sofa.app.context().settings.bindings == game::default_bindings());
}

TEST_CASE("the first opponent suits the player's pace", "[match]") {
    const auto level_for = [](Milliseconds piece_time) {
        return game::fitting_level(std::array{game::Record{.outcome = {.pieces = 100, .time = 100 * piece_time}}});
    };
    CHECK(game::fitting_level({}) == 2);
    CHECK(level_for(5s) == 1);
    CHECK(level_for(50ms) == rules::best_level);
    CHECK(rules::level_at(level_for(500ms)).piece_time >= 750ms);
    CHECK(rules::level_at(level_for(500ms) + 1).piece_time < 750ms);
}

TEST_CASE("a bot plays its board of a local match, and wins if the person leaves", "[match]") {
    game::LocalMatch match{against({.level = 3}, {.match = rules::MatchRules{}})};
    Milliseconds now{0};
    match.set_paused(false, now);
    REQUIRE(test::eventually([&] {
        match.advance(now += 500ms);
        match.clear_events();
        return match.recorder().round().game(1).tally().pieces >= 2;
    }));
    CHECK(match.recorder().steps(0).empty());
    match.leave(now);
    CHECK(match.over());
    CHECK(match.recorder().replay().standing.winner == 1U);
}

TEST_CASE("leaving between two rounds resigns the match", "[match]") {
    game::LocalMatch match{against({.level = 3}, {.match = rules::MatchRules{}})};
    Milliseconds now{0};
    match.set_paused(false, now);
    while (!match.recorder().round_ended())
        for (const bool pressed : {true, false}) match.apply(0, {rules::Action::hard_drop, pressed}, now += 20ms);
    REQUIRE_FALSE(match.over());
    match.leave(now);
    CHECK(match.recorder().replay().standing.players[0].resigned);
    CHECK(match.recorder().replay().standing.winner == 1U);
}

#ifndef _WIN32
TEST_CASE("the players are told why an outside bot forfeits", "[match]") {
    game::LocalMatch match{against({.program = "true"}, {.match = rules::MatchRules{}})};
    Milliseconds now{0};
    match.set_paused(false, now);
    REQUIRE(test::eventually([&] {
        match.advance(now += 500ms);
        return match.over();
    }));
    CHECK(match.take_news().at(0).starts_with("true forfeits: "));
    CHECK(match.recorder().replay().standing.winner == 0U);
}
#endif

TEST_CASE("attacks fly and cancel as blocks, and are heard", "[match]") {
    game::ViewStyle style{test::shipped_theme()};
    const game::GameFile file = test::file_of({.columns = 5,
                                               .figures = test::bar_mode().figures,
                                               .clear_pause = 0ms,
                                               .attack = dots_match().attack,
                                               .match = rules::MatchRules{}});
    const rules::MatchSetup setup{file.mode, {{}, {}}};
    rules::Round round = next_round(setup, first_standing(setup));
    game::MatchView view{style, file, round, {"Ada", "Bo"}, first_standing(setup)};
    const auto drop = [&](std::size_t board, Milliseconds then) {
        round.clear_events();
        round.apply(board, rules::Input{rules::Action::hard_drop});
        round.advance_to(then);
        view.follow(then);
    };
    const auto hears = [&](std::size_t board, game::Cue cue) {
        return game::cues_for(round.game(board), false)[cue].has_value();
    };

    drop(0, 10ms);
    CHECK(view.flights().size() == 2);
    CHECK(hears(0, game::Cue::send));
    CHECK(hears(1, game::Cue::incoming));

    drop(1, 20ms);
    CHECK(view.flights().size() == 4);
    CHECK(hears(1, game::Cue::cancel));
    CHECK_FALSE(hears(1, game::Cue::send));
    CHECK(game::opponent_gain(game::Cue::hard_drop) == 0);

    round.clear_events();
    round.apply(1, rules::Resign{});
    CHECK(hears(1, game::Cue::knock_out));
    view.follow(2s);
    CHECK(view.flights().size() == 0);
}

TEST_CASE("a steady frame of a match allocates nothing", "[match]") {
    const HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    const Offscreen target{{320, 180}};
    Sofa sofa;
    sofa.frame.size = target.size();
    sofa.begin();
    const auto play = [&](int frames) {
        const std::size_t before = test::allocations();
        for (; frames > 0; --frames) {
            sofa.wait(1s);
            sofa.app.draw(painter, sofa.frame);
        }
        return test::allocations() - before;
    };
    using enum Key;
    sofa.taps({a, a, w, a, w, w, d, w, d, d, w});
    play(12);
    REQUIRE(sofa.board(1).incoming().lines() == 2);
    CHECK(play(10) == 0);
}
