#include <string>

#include <game/modes/mode_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

namespace skewfall::game {
namespace {

Result<GameFile> mode_based_on(const std::string& base, const std::string& children) {
    const test::Scratch scratch;
    return load_mode(scratch.write("mine.xml", "<Game Filename='" + base + "'>" + children + "</Game>"));
}

rules::Mode clean_mode_based_on(const std::string& base, const std::string& children) {
    const Result<GameFile> file = mode_based_on(base, children);
    CHECK(file.diagnostics() == std::vector<Diagnostic>{});
    return file->mode;
}

TEST_CASE("a copy of a built-in mode plays the same from any folder") {
    const test::Scratch scratch;
    for (const auto& entry : std::filesystem::directory_iterator{test::source_path("data/modes")}) {
        if (!entry.is_regular_file()) continue;
        const std::filesystem::path copy = scratch / entry.path().filename();
        std::filesystem::copy_file(entry, copy);
        const Result<GameFile> loaded = load_mode(copy);
        REQUIRE(loaded.diagnostics() == std::vector<Diagnostic>{});
        CHECK(loaded->mode == load_mode(entry)->mode);
    }
    CHECK(load_mode(scratch.write("sprint.xml", "<Game Filename='sprint.xml' Rows='9'/>"))->mode.goal.lines == 40);
}

TEST_CASE("an element inherits the attributes that it does not give") {
    rules::Mode expected = clean_mode_based_on("classic.xml", "");
    expected.start_level = 19;
    expected.scoring.hard_drop = 7;
    expected.handling->das = Milliseconds{100};
    CHECK(clean_mode_based_on("classic.xml", "<Levels Start='19'/><Scoring HardDrop='7'/><Handling DAS='100'/>") ==
          expected);
    CHECK(clean_mode_based_on("classic.xml", "<Lock Delay='200'/>").locking == rules::Locking::delay);
    CHECK(clean_mode_based_on("classic.xml", "<Levels/>").gravity == rules::Mode{}.gravity);
}

TEST_CASE("a goal is inherited or replaced as one choice") {
    const rules::Mode shorter = clean_mode_based_on("sprint.xml", "<Goal Lines='20'/>");
    CHECK(shorter.goal == rules::Goal{.lines = 20});
    CHECK(shorter.ranking == rules::Ranking::time);

    const rules::Mode timed = clean_mode_based_on("sprint.xml", "<Goal Time='60000'/>");
    CHECK(timed.goal == rules::Goal{.time = Milliseconds{60'000}});
    CHECK(timed.ranking == rules::Ranking::score);

    CHECK(clean_mode_based_on("marathon.xml", "<Goal Rank='time'/>").goal.lines == 150);
    CHECK(clean_mode_based_on("marathon.xml", "<Goal/>").goal == rules::Goal{});
}

TEST_CASE("what is overridden or cannot be read gives no false warning") {
    CHECK(clean_mode_based_on("marathon.xml", "<Figure Name='Dot'><Block/></Figure>").figures.size() == 1);
    CHECK(mode_based_on("nothere.xml", "<Goal Lines='4'/>").diagnostics().size() == 1);

    const test::Scratch scratch;
    CHECK(load_mode(scratch.write("a.xml", "<Game Name='A'><Figures Filename='b.xml'/></Game>")).diagnostics().size() ==
          1);
}

TEST_CASE("a value that was more likely meant otherwise gets a warning that names the cause") {
    const auto [children, cause] = GENERATE(table<std::string, std::string>({
        {"<Levels Gravity='0,833'/>", "comma"},
        {"<Levels Gravity='1000, 793,5, 618'/>", "comma"},
        {"<Levels Gravity='1,000,793,618'/>", "comma"},
        {"<Scoring Lines='0, 100, 300, 500, 1,200'/>", "comma"},
        {"<Scoring Lines='0,100,300,500,1,200'/>", "comma"},
        {"<Levels Gravity='1, 0.8, 0.6'/>", "seconds"},
        {"<Goal Time='180'/>", "seconds"},
        {"<Goal Lines='1.000'/>", "thousands"},
        {"<Figure Color='255,0,0,1'><Block/></Figure>", "opacity"},
        {"<Figure Color='1,0,0'><Block/></Figure>", "255"},
        {"<Figure Name='T'><Block/></Figure><Figure Name='t'><Block/></Figure>", "another figure"},
    }));
    const Result<GameFile> file = mode_based_on("marathon.xml", children);
    CAPTURE(children, file.diagnostics());
    CHECK(file);
    REQUIRE(file.diagnostics().size() == 1);
    CHECK(to_string(file.diagnostics().front()).find(cause) != std::string::npos);
}

TEST_CASE("lists with no spaces are not taken for slips") {
    CHECK(clean_mode_based_on("marathon.xml", "<Scoring Lines='0,40,100,300,1200'/>").scoring.lines.size() == 5);
    CHECK(clean_mode_based_on("marathon.xml", "<Levels Gravity='1000,793,618,473'/>").gravity.size() == 4);
}

TEST_CASE("an idle that repeats by its role keeps fractions of a millisecond") {
    const Result<GameFile> file =
        mode_based_on("marathon.xml", "<Animation><Frame Color='#ff0000' Time='16.5'/></Animation>");
    const SharedClip& idle = file->figures.at(0).blocks.at(0).idle.value();
    CHECK(idle.loops == forever);
    CHECK(idle.frames.size() == 2);
    CHECK(idle.duration() == Milliseconds{33});
}

}  // namespace
}  // namespace skewfall::game
