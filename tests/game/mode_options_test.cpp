#include <game/app/screens/mode_screen.hpp>
#include <game/app/screens/title_screen.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"

namespace skewfall::game {

using namespace std::chrono_literals;

namespace {

GameFile file_with_options(const std::string& name) {
    return load_mode(test::source_path("data/modes/" + name + ".xml")).value();
}

rules::Mode mode_with_picks(const std::string& name, std::string_view picks, Date date = {}) {
    return picked_mode(file_with_options(name), parse_picks(picks).value(), date);
}

const Replay& replay_in_play(test::RunningApp& running) {
    REQUIRE(running.top<PlayScreen>() != nullptr);
    return running.top<PlayScreen>()->session().replay();
}

}  // namespace

TEST_CASE("Options: the defaults are the mode as written, and every other choice has its own bests") {
    for (const std::string name : {"marathon", "sprint", "ultra", "dig", "classic", "master"}) {
        const GameFile file = file_with_options(name);
        CHECK(picked_mode(file, {}, {}) == file.mode);
        for (const ModeOption& option : file.options) {
            for (const ModeChoice& choice : option.choices) {
                CAPTURE(name, option.name, choice.name);
                const rules::Mode mode = picked_mode(file, parse_picks(option.name + '=' + choice.name).value(), {});
                CHECK_FALSE(rules::find_fault(mode));
                CHECK((key_of(mode) == key_of(file.mode)) == (&choice == &option.choices[option.usual]));
            }
        }
    }
}

TEST_CASE("Options: choices change their part of the mode, and name it") {
    const rules::Mode marathon = mode_with_picks("marathon", "Level=5, lines=ENDLESS");
    CHECK(marathon.start_level == 5);
    CHECK(marathon.goal == rules::Goal{});
    CHECK(rules::title_of(marathon) == "Marathon · Level 5 · Endless");
    CHECK(mode_with_picks("sprint", "lines=20").ranking == rules::Ranking::time);

    const rules::Mode classic = mode_with_picks("classic", "level=18");
    CHECK(rules::shown_level(classic, rules::level_after(classic, 129)) == 18);
    CHECK(rules::shown_level(classic, rules::level_after(classic, 130)) == 19);
}

TEST_CASE("Options: a chosen seed and each day have their own bests") {
    const Date day{std::chrono::sys_days{std::chrono::year{2027} / 1 / 2}};
    const auto key = [](std::string_view picks, Date date) { return key_of(mode_with_picks("sprint", picks, date)); };
    CHECK(seed_of_day(day + 24h - 1ms) == 20'270'102);
    CHECK(key("seed=daily", day) == key("seed=daily", day + 23h));
    CHECK(key("seed=daily", day) != key("seed=daily", day + 24h));
    CHECK(key("seed=7", day) != key("seed=8", day));
    CHECK(key("seed=7", day) != key("", day));
}

TEST_CASE("Options: a mode that starts from another inherits none") {
    const test::Scratch folder;
    const auto file = load_mode(folder.write("mine.xml", "<Game Filename='sprint.xml'><Goal Lines='7'/></Game>"));
    CHECK(file.diagnostics() == std::vector<Diagnostic>{});
    CHECK(picked_mode(file.value(), {{"lines", "20"}}, {}).goal.lines == 7);
}

TEST_CASE("Options: a mistake is reported at its line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"\n<Option Name='A'><Choice Name='1'><Goal/></Choice></Option>", "no default"},
        {"<Option Name='A'><Choice Name='1'/>\n<Choice Name='2'/></Option>", "changes nothing"},
        {"<Option Name='A'><Choice Name='x'/>\n<Choice Name='X'><Goal/></Choice></Option>", "used twice"},
        {"\n<Option Name='Seed'><Choice Name='1'/></Option>", "every mode"},
        {"<Option Name='A'><Choice Name='1'/>\n<Choice Name='2'><Garbage Rows='0'/></Choice></Option>", "no garbage"},
        {"<Option Name='A'><Choice Name='1'/><Choice Name='2'><Goal/></Choice></Option>"
         "<Option Name='B'><Choice Name='1'/><Choice Name='2'>\n<Goal Lines='2'/></Choice></Option>",
         "changes this part"},
    }));
    const test::Scratch folder;
    const auto file = load_mode(folder.write("mine.xml", "<Game Filename='dig.xml'>" + text + "</Game>"));
    REQUIRE(file.diagnostics().size() == 1);
    CHECK(file.diagnostics().front().line == 2);
    CHECK(file.diagnostics().front().message.find(message) != std::string::npos);
}

TEST_CASE("Options: the menu's choices are remembered, and last through continuing and restarting") {
    test::RunningApp running;
    running.open<ModeScreen>();
    for (const Key key : {Key::right, Key::right, Key::up, Key::left, Key::down, Key::right, Key::enter})
        running.tap(key);
    running.send(TextTyped{U'7'});
    for (const Key key : {Key::enter, Key::up, Key::enter}) running.tap(key);
    const std::string title = "Marathon · Level 2 · Seed 7";
    CHECK(rules::title_of(replay_in_play(running).mode) == title);

    running.open<ModeScreen>();
    running.tap(Key::enter);
    CHECK(record_of(replay_in_play(running)).mode_name == title);

    running.wait(5s);
    running.tap(Key::space);
    running.open<TitleScreen>();
    running.tap(Key::enter);
    CHECK(replay_in_play(running).outcome.pieces == 1);
    running.tap(Key::r);
    CHECK(replay_in_play(running).outcome.pieces == 0);
    CHECK(rules::title_of(replay_in_play(running).mode) == title);
    CHECK(replay_in_play(running).seed == 7);
}

}  // namespace skewfall::game
