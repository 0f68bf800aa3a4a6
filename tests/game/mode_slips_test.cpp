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

TEST_CASE("a mode declares specials, where they appear, and how chains go") {
    const rules::Mode mode = clean_mode_based_on("dig.xml", R"(
        <Special Name="A" Points="5" Attack="2" Loosens="yes">
          <Blast Shape="box" Reach="1, 2, 3" ReachY="0"/> <InPieces AllEvery="8"/> <InGarbage Percent="30"/>
        </Special>
        <Special Name="B"/> <Special Name="C"><InPieces/></Special>
        <Figure><Block/><Block PosX="1" Special="b"/></Figure>
        <Chain Cascade="yes" FallStep="9"/> <Goal Specials="7"/>)");
    CHECK(mode.specials == std::vector<rules::Special>{{.name = "A",
                                                        .shape = rules::BlastShape::box,
                                                        .reach = {{1, 0}, {2, 0}, {3, 0}},
                                                        .points = 5,
                                                        .attack = 2,
                                                        .loosens = true,
                                                        .all_blocks_every = 8,
                                                        .garbage_percent = 30},
                                                       {.name = "B"},
                                                       {.name = "C", .one_block_every = 1}});
    CHECK(mode.figures.at(0).specials == std::vector{0, 2});
    CHECK(mode.chain == rules::ChainRules{.cascade = true, .fall_step = Milliseconds{9}});
    CHECK(mode.goal == rules::Goal{.specials = 7});
}

TEST_CASE("the longest time and a goal replace each other") {
    const rules::Mode endless = clean_mode_based_on("sprint.xml", "<Goal Rank='longest'/>");
    CHECK(endless.goal == rules::Goal{});
    CHECK(endless.ranking == rules::Ranking::longest);
    const rules::Mode finite = clean_mode_based_on("survival.xml", "<Goal Lines='9'/><GarbageTimer Quicken='2.5'/>");
    CHECK(finite.ranking == rules::Ranking::score);
    CHECK(finite.garbage_timer.value().quicken_permille == 25);
    CHECK(finite.garbage_timer.value().fastest == Milliseconds{400});
}

TEST_CASE("a mistake in specials or a timer is reported at its line") {
    const auto [children, cause] = GENERATE(table<std::string, std::string>({
        {"\n<Special/>", "Name"},
        {"\n<Special Name='A'/>", "never appears"},
        {"\n<Special Name='A'><InGarbage/></Special>", "never appears"},
        {"<Special Name='A'/>\n<Special Name='a'/>", "another special"},
        {"<Special Name='A'>\n<Blast Reach='17'/></Special>", "16"},
        {"<Special Name='A'>\n<Blast Shape='star'/></Special>", "cross"},
        {"<Figure>\n<Block Special='Nuke'/></Figure>", "Nuke"},
        {"\n<Goal Specials='3'/>", "no specials"},
        {"\n<Goal Lines='3' Rank='longest'/>", "topping out"},
        {"\n<Chain FallStep='0'/>", "FallStep"},
        {"\n<GarbageTimer Interval='5'/>", "100"},
        {"\n<GarbageTimer Interval='500' Fastest='600'/>", "longer"},
    }));
    const Result<GameFile> file = mode_based_on("marathon.xml", children);
    CAPTURE(children, file.diagnostics());
    REQUIRE(file.diagnostics().size() == 1);
    CHECK(file.diagnostics().front().line == 2);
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
