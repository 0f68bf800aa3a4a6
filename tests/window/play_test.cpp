// The real program, in a real window, worked by real key presses.

#include <algorithm>
#include <thread>

#include <game/theme.hpp>
#include <game/view/layout.hpp>

#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/display.hpp"
#include "support/scratch.hpp"

using namespace skewfall;

namespace {

const game::Theme& window_theme() {
    static const game::Theme theme = game::load_theme(test::source_path("assets/themes/default/theme.xml")).value();
    return theme;
}

bool shows_much(const Image& picture, Color color) { return std::ranges::count(picture.pixels(), color) > 400; }

/// Single red blocks in a well three wide and four high. None falls by itself, so no test depends on timing.
constexpr std::string_view dots_mode = R"(<Game Columns="3" Rows="4">
  <Levels Gravity="0"/> <Lock Delay="3600000"/> <Clear Pause="0"/>
  <Material RefID="red" Color="255,0,0"/>
  <Figure Name="Dot">
    <Block PosX="0" PosY="0"><Animation><Frame TextureUID="red" Time="100"/></Animation></Block>
  </Figure>
</Game>)";

struct Player {
    test::Scratch scratch;
    test::Display display{{800, 600}};
    test::Process program{
        test::skewfall_command({"play", "--size", "640x480", "--mode", scratch.write("dots.xml", dots_mode).string()}),
        {.environment = {{"DISPLAY", display.name()}, {"XDG_DATA_HOME", (scratch / "data").string()}},
         .folder = scratch.path()}};

    Player() {
        display.await_window();
        REQUIRE(sees(".#./.../.../..."));
    }

    /// The rows from the top, with # for a block. Pieces wait in the first.
    static std::string board_in(const Image& picture) {
        const rules::Mode mode{.columns = 3, .rows = 4, .figures = {{.blocks = {{0, 0}}}}};
        const glm::vec2 size{picture.width(), picture.height()};
        const game::Layout layout = game::lay_out({0, 0, size.x, size.y}, mode, window_theme().cabinet);
        std::string rows;
        for (int y = mode.rows - 1; y >= 0; --y) {
            for (int x = 0; x < mode.columns; ++x) {
                const glm::ivec2 middle{layout.origin() + glm::vec2{x, -y} * layout.cell};
                rows += picture.at(middle.x, middle.y) == Color{255, 0, 0} ? '#' : '.';
            }
            if (y > 0) rows += '/';
        }
        return rows;
    }

    [[nodiscard]] bool sees(std::string_view rows) const {
        return test::eventually([&] { return board_in(display.screenshot()) == rows; });
    }

    [[nodiscard]] bool sees(Color headline) const {
        return test::eventually([&] { return shows_much(display.screenshot(), headline); });
    }

    void leaves_quietly() {
        const test::Outcome outcome = program.wait();
        CHECK(outcome.status == 0);
        CHECK(outcome.err.empty());
    }
};

constexpr std::string_view hidden_by_a_dialog = ".../.../.../...";

}  // namespace

TEST_CASE("a player clears a row, loses, plays again and quits") {
    Player player;
    player.display.tap({"Left", "space", "space", "space"});
    REQUIRE(player.sees(".#./.../.#./##."));
    player.display.tap({"l", "space"});
    REQUIRE(player.sees(".#./.../.../.#."));

    player.display.tap({"space", "space", "space", "space", "space"});
    REQUIRE(player.sees(window_theme().colors.danger));
    player.display.tap({"Return"});
    REQUIRE(player.sees(".#./.../.../..."));

    player.display.tap({"q"});
    player.leaves_quietly();
}

TEST_CASE("losing the focus pauses the game, and no key sticks") {
    Player player;
    player.display.press("Left");
    REQUIRE(player.sees("#../.../.../..."));
    player.display.take_focus_away();
    REQUIRE(player.sees(hidden_by_a_dialog));
    player.display.release("Left");
    std::this_thread::sleep_for(Milliseconds{200});  // Longer than a flicker of the focus.

    player.display.focus();
    player.display.tap({"space", "Escape", "Right", "space"});
    CHECK(player.sees(".#./.../.../.#."));
    player.display.request_close();
    player.leaves_quietly();
}

TEST_CASE("the game follows the window's size, and F12 saves what it shows") {
    Player player;
    player.display.resize({500, 600});
    player.display.tap({"j", "space"});
    REQUIRE(test::eventually([&] { return player.display.screenshot().size() == PixelSize{500, 600}; }));
    REQUIRE(player.sees(".#./.../.../#.."));

    player.display.tap({"F12", "q"});
    player.leaves_quietly();
    const std::filesystem::directory_iterator saved{player.scratch / "data/skewfall/screenshots"};
    REQUIRE(saved != std::filesystem::directory_iterator{});
    CHECK(Player::board_in(load_image(saved->path()).value()) == ".#./.../.../#..");
}

TEST_CASE("with no arguments, Marathon opens from any folder and can be lost") {
    const test::Scratch elsewhere;
    test::Display display;
    test::ProcessOptions options = display.client();
    options.folder = elsewhere.path();
    test::Process program{test::skewfall_command({}), options};
    display.await_window();
    display.tap(std::vector<std::string>(25, "space"));
    CHECK(test::eventually([&] { return shows_much(display.screenshot(), window_theme().colors.danger); }));
    display.tap({"q"});
    CHECK(program.wait().status == 0);
}

TEST_CASE("the tutorial's game plays unchanged") {
    const auto file = test::corpus_path("tutorial/game.xml");
    if (!file) return;
    const test::Display display;
    const test::Outcome outcome = test::run_skewfall(
        {"play", "--mode", file->string(), "--size", "640x480", "--quit-after", "0.3"}, display.client());
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}
