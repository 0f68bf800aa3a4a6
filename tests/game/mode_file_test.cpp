#include <game/modes/mode_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

namespace skewfall::game {

using namespace std::chrono_literals;

namespace {

const std::string dot_figure = "<Figure><Block/></Figure>";

Result<GameFile> mode_from(const std::string& xml) {
    const test::Scratch scratch;
    return load_mode(scratch.write("mine.xml", xml));
}

GameFile clean_mode_from(const std::string& xml) {
    Result<GameFile> file = mode_from(xml);
    CHECK(file.diagnostics() == std::vector<Diagnostic>{});
    return std::move(file).value();
}

/// An animation that a test can tell by its length.
std::string lasting(int ms, const std::string& attributes = "") {
    return "<Animation " + attributes + "><Frame Color='#ff0000' Time='" + std::to_string(ms) + "'/></Animation>";
}

}  // namespace

TEST_CASE("the Marathon file is the standard rules with a goal of 150 lines") {
    const Result<GameFile> file = load_mode(test::source_path("data/modes/marathon.xml"));
    CHECK(file.diagnostics() == std::vector<Diagnostic>{});
    CHECK(file->mode == rules::Mode{.name = "Marathon", .description = file->mode.description, .goal = {.lines = 150}});
    CHECK(file->block_size == 1);
    CHECK_FALSE(file->sweep_step);
    CHECK_FALSE(file->figures.at(0).blocks.at(3).idle);
}

TEST_CASE("a figure can be a region, beside any blocks, and turn about any pivot") {
    const GameFile file = clean_mode_from(
        "<Game><Figure PivotX='1'><RightTriangle Width='1' Height='1'/><Block PosX='2'/></Figure></Game>");
    CHECK(file.mode.figures.at(0).blocks == std::vector<rules::Point>{{-1, 0}, {0, 0}, {-1, 1}, {1, 0}});
    CHECK(file.figures.at(0).blocks.size() == 4);

    const auto error_of = [](const std::string& region) {
        return mode_from("<Game><Figure>" + region + "</Figure></Game>").error().message;
    };
    CHECK(error_of("<Complement><Empty/></Complement>") == "the figure's region has no end");
    CHECK(error_of("<Ellipse RadiusX='1e12' RadiusY='1'/>") == "the figure's region is too large");
    CHECK(error_of("<Empty/>") == "the figure has no blocks");
}

TEST_CASE("a well is wall wherever its region is not") {
    const auto with_well = [](const std::string& region) {
        return mode_from("<Game Columns='4' Rows='4'>" + dot_figure + "\n<Well>" + region + "</Well></Game>");
    };
    CHECK(with_well("<Complement><RightTriangle Width='1' Height='1'/></Complement>")->mode.walls ==
          std::vector<std::vector<int>>{{0, 1}, {0}});
    CHECK(with_well("<Complement><Empty/></Complement>")->mode.walls.empty());
    const Diagnostic closed = with_well("<Ellipse RadiusX='2' RadiusY='2'/>").error();
    CHECK(closed.line == 2);
    CHECK(closed.message.starts_with("the well is closed at the top"));
}

TEST_CASE("the tutorial's game loads unchanged") {
    const auto path = test::corpus_path("tutorial/game.xml");
    if (!path) return;
    const Result<GameFile> file = load_mode(*path);
    CHECK(file.diagnostics() == std::vector<Diagnostic>{});
    CHECK(file->mode.figures.size() == 4);
    CHECK(file->mode.figures.at(1).blocks == std::vector<rules::Point>{{0, 0}, {1, 0}, {0, -1}});
    CHECK(file->mode.clear_pause == 19 * file->sweep_step.value() + 400ms);
    const BlockArt& block = file->figures.at(3).blocks.at(4);
    CHECK(block.idle.value().loops == forever);
    CHECK(block.shine.value().loops == 2);
    CHECK(block.clear.value().frames.size() == 10);
}

TEST_CASE("a window gives the board as many cells as fit, unless its size is given") {
    const std::string window = "<Game BlockSize='20' BlockSpacing='1' Window='0,420,300,0'";
    const GameFile file = clean_mode_from(window + ">" + dot_figure + "</Game>");
    CHECK(file.mode.name == "mine");
    CHECK(file.mode.columns == 20);
    CHECK(file.mode.rows == 14);
    CHECK(file.block_size == Approx(20.0 / 21));

    const GameFile narrow = clean_mode_from(window + " Columns='7'>" + dot_figure + "</Game>");
    CHECK(narrow.mode.columns == 7);
    CHECK(narrow.mode.rows == 14);
}

TEST_CASE("a block takes animations by name or order, and inherits the rest from its figure, then the game") {
    const GameFile file = clean_mode_from("<Game><Figure>" + lasting(20, "Name='Shine'") + "<Block/><Block PosX='1'>" +
                                          lasting(32) + lasting(30, "Name='idle' Loops='3'") + "</Block></Figure>" +
                                          lasting(10) + lasting(11) + "</Game>");
    const auto& blocks = file.figures.at(0).blocks;
    CHECK(blocks[0].idle.value().duration() == 10ms);
    CHECK(blocks[0].idle.value().loops == forever);
    CHECK(blocks[0].shine.value().duration() == 20ms);
    CHECK(blocks[0].shine.value().loops == 1);
    CHECK(blocks[1].idle.value().loops == 3);
    CHECK(blocks[1].shine.value().duration() == 32ms);
    CHECK_FALSE(blocks[1].clear);
}

TEST_CASE("a game pauses for its own sweep, unless it gives a pause") {
    const std::string start = "<Game>" + dot_figure + lasting(100, "Name='clear' Loops='2'");
    const GameFile own = clean_mode_from(start + "<Clear Step='30'/></Game>");
    CHECK(own.sweep_step == 30ms);
    CHECK(own.mode.clear_pause == 9 * 30ms + 200ms);

    const GameFile fitted = clean_mode_from(start + "<Clear Pause='0'/></Game>");
    CHECK_FALSE(fitted.sweep_step);
    CHECK(fitted.mode.clear_pause == 0ms);
}

TEST_CASE("every setting reaches the mode") {
    const GameFile file = clean_mode_from(R"(
        <Game Name="Odd" Columns="5" Rows="9" HiddenRows="4" Previews="1" Hold="no" Ghost="no">
          <Figure Name="Pair" Color="#102030" Kicks="none" Spins="yes" SpawnX="1" SpawnY="-1">
            <Block PosX="-0.5" PosY="0.5"/> <Block PosX="0.5" PosY="0.5"/>
            <Kick From="0" To="L"><Try/><Try X="2" Y="-1"/></Kick>
          </Figure>
          <Goal Time="9000"/> <Levels Start="2" Lines="0" FirstLines="4" Gravity="0, 2.5"/> <Lock Delay="7" Resets="3"/>
          <Clear Pause="11"/>
          <Scoring Lines="1" MiniSpin="2" Spin="3" ExtraLine="4" PerfectClear="5,6" BackToBackPerfectClear="7"
                   BackToBackPercent="8" Combo="9" SoftDrop="10" HardDrop="11"/>
        </Game>)");
    rules::Figure pair{"Pair", {{0, 1}, {1, 1}}, {1, 1}, rules::no_kicks(), {1, -1}, true};
    pair.kicks.at(rules::Orientation::spawn, rules::Turn::anticlockwise) = {{0, 0}, {2, -1}};
    CHECK(file.mode == rules::Mode{.name = "Odd",
                                   .columns = 5,
                                   .rows = 9,
                                   .hidden_rows = 4,
                                   .figures = {pair},
                                   .previews = 1,
                                   .hold = false,
                                   .ghost = false,
                                   .gravity = {0us, 2500us},
                                   .start_level = 2,
                                   .lines_per_level = 0,
                                   .first_level_lines = 4,
                                   .lock_delay = 7ms,
                                   .lock_resets = 3,
                                   .clear_pause = 11ms,
                                   .scoring = {{1}, {2}, {3}, 4, {5, 6}, 7, 8, 9, 10, 11},
                                   .goal = {.time = 9s}});
    CHECK(file.figures.at(0).color == Color{16, 32, 48});
}

TEST_CASE("a mode can start from another and replace parts of it") {
    const std::string marathon = test::source_path("data/modes/marathon.xml").string();
    const GameFile file = clean_mode_from("<Game Filename='" + marathon + "' Name='Short'><Goal Lines='5'/></Game>");
    CHECK(file.mode == rules::Mode{.name = "Short", .description = file.mode.description, .goal = {.lines = 5}});
}

TEST_CASE("a mode that cannot be played gets one error, at the line that is at fault") {
    const auto [xml, cause] = GENERATE(table<std::string, std::string>({
        {"\n<Game/>", "no figures"},
        {"<Game>\n<Figure Name='Air'/></Game>", "\"Air\" has no blocks"},
        {"<Game>\n<Figure><Block/><Block/></Figure></Game>", "two blocks"},
        {"<Game Columns='2'>\n<Figure><Block/><Block PosX='2'/></Figure></Game>", "3 wide"},
        {"<Game HiddenRows='0'>\n" + dot_figure + "</Game>", "hidden rows"},
        {"<Game><Figure><Block/>\n<Block PosX='1.5' PosY='0.5'/></Figure></Game>", "whole and half"},
        {"<Game><Figure>\n<Block PosX='0.3'/></Figure></Game>", "off the grid"},
        {"<Game>\n<Figures Filename='nowhere.xml'/></Game>", "nowhere.xml"},
        {"\n<Game BlockSize='50' Window='0,40,300,0'>" + dot_figure + "</Game>", "Columns=0"},
        {"\n<Game Window='0,420,300,0'>" + dot_figure + "</Game>", "BlockSize"},
        {"\n<Game BlockSize='0' Window='0,420,300,0'>" + dot_figure + "</Game>", "BlockSize"},
        {"<Game>" + dot_figure + "\n<Levels Gravity='5,-1'/></Game>", "Gravity"},
        {"<Game>" + dot_figure + "\n<Garbage Rows='20'/></Game>", "Rows"},
        {"<Game>" + dot_figure + "\n<Goal Garbage='5'/></Game>", "no garbage"},
        {"<Game>" + dot_figure + "\n<Goal Time='5000' Rank='time'/></Game>", "needs a goal"},
        {"\n<Game Columns='500' Rows='400' Undo='999'>" + dot_figure + "</Game>", "undo"},
        {"\n<Game Version='99'>" + dot_figure + "</Game>", "99"},
    }));
    const Result<GameFile> file = mode_from(xml);
    CAPTURE(xml, file.diagnostics());
    REQUIRE_FALSE(file);
    CHECK(file.diagnostics().size() == 1);
    CHECK(file.error().line == 2);
    CHECK(file.error().message.find(cause) != std::string::npos);
    CHECK_FALSE(file.error().remedy.empty());
}

}  // namespace skewfall::game
