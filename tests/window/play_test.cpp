// The real program, in a real window, worked by real key presses.

#include <algorithm>
#include <thread>

#include <skewfall/formats/image_file.hpp>

#include <game/board/layout.hpp>
#include <game/theme/theme.hpp>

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
    std::filesystem::path mode_file = scratch.write("data/skewfall/modes/dots.xml", dots_mode);
    std::optional<test::Process> program;

    /// Goes straight into a game of dots.
    Player() {
        start({"--mode", mode_file.string()});
        REQUIRE(sees(".#./.../.../..."));
    }
    explicit Player(const std::vector<std::string>& options) { start(options); }

    void start(std::vector<std::string> options) {
        options.insert(options.begin(), {"play", "--size", "640x480"});
        program.emplace(test::skewfall_command(options),
                        test::ProcessOptions{.environment = {{"DISPLAY", display.name()},
                                                             {"XDG_DATA_HOME", (scratch / "data").string()},
                                                             {"XDG_CONFIG_HOME", (scratch / "config").string()}},
                                             .folder = scratch.path()});
        // A window that closes by itself may be gone before it is looked for.
        if (std::ranges::count(options, "--quit-after") == 0) display.await_window();
    }

    /// The replays in one of the user's folders.
    [[nodiscard]] std::vector<std::filesystem::path> games_in(const std::string& folder) const {
        std::vector<std::filesystem::path> files;
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator{scratch / "data/skewfall" / folder, absent})
            if (entry.path().extension() == ".replay") files.push_back(entry.path());
        return files;
    }

    /// Keys do nothing during a countdown, so it presses until one does.
    [[nodiscard]] bool nudges_left_to(std::string_view rows) const {
        return test::eventually([&] {
            display.tap({"Left"});
            return board_in(display.screenshot()) == rows;
        });
    }

    /// The rows from the top, with # for a block. Pieces wait in the first.
    static std::string board_in(const Image& picture) {
        const rules::Mode mode{.columns = 3, .rows = 4, .figures = {{.blocks = {{0, 0}}}}};
        const glm::vec2 size{picture.width(), picture.height()};
        const game::Layout layout = game::lay_out({0, 0, size.x, size.y}, mode, game::ViewStyle{window_theme()});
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

    test::Outcome leaves() { return program.value().wait(); }

    void leaves_quietly() {
        const test::Outcome outcome = leaves();
        INFO(outcome.err);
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
    player.display.tap({"space", "Escape"});
    std::this_thread::sleep_for(Milliseconds{1500});  // Longer than the countdown after a pause.
    player.display.tap({"Right", "space"});
    CHECK(player.sees(".#./.../.../.#."));
    player.display.request_close();
    player.leaves_quietly();
}

TEST_CASE("a flicker of the focus does not pause the game, however slow the window system is") {
    const Player player;
    player.display.flicker_focus();
    player.display.tap({"Left"});
    CHECK(player.sees("#../.../.../..."));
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

TEST_CASE("a game chosen from the title outlasts quitting, and ends in a replay that verifies") {
    Player player{std::vector<std::string>{}};
    player.display.tap({"Return", "Up", "Return"});  // The user's own mode is the last.
    REQUIRE(player.nudges_left_to("#../.../.../..."));
    player.display.tap({"space", "space"});
    REQUIRE(player.sees(".#./.../.../##."));
    if (GENERATE(false, true)) player.display.request_close();
    else player.display.tap({"q"});
    player.leaves_quietly();
    REQUIRE(player.games_in("unfinished").size() == 1);

    player.start({});
    player.display.tap({"Return"});
    REQUIRE(player.nudges_left_to("#../.../.../##."));
    player.display.tap({"Right", "Right", "space", "space", "space", "space", "space", "space"});
    REQUIRE(player.sees(window_theme().colors.danger));
    player.display.tap({"q"});
    player.leaves_quietly();

    CHECK(player.games_in("unfinished").empty());
    const std::vector<std::filesystem::path> saved = player.games_in("replays");
    REQUIRE(saved.size() == 1);
    const test::Outcome verdict = test::run_skewfall({"replay", saved.front().string(), "--verify", "--json"});
    INFO(verdict.out);
    CHECK(verdict.status == 0);
    CHECK(verdict.out.find(R"("lines":1,)") != std::string::npos);
    CHECK(verdict.out.find(R"("pieces":8,)") != std::string::npos);
}

TEST_CASE("running out of time keeps a person's game, but not the bot's") {
    Player player{std::vector<std::string>{"--bot", "--quit-after", "1"}};
    player.leaves_quietly();
    CHECK(player.games_in("unfinished").empty());
    // Its pieces lock by themselves, since a game with none is not kept.
    const std::filesystem::path quick =
        player.scratch.write("quick.xml", R"(<Game Rows="200"><Figures Filename="tetrominoes.xml"/>
      <Levels Gravity="0.001"/><Lock Delay="200"/></Game>)");
    player.start({"--mode", quick.string(), "--quit-after", "1"});
    player.leaves_quietly();
    CHECK(player.games_in("unfinished").size() == 1);
}

TEST_CASE("damaged files are reported and kept, and the game still starts") {
    Player player;
    player.display.tap({"q"});
    player.leaves_quietly();
    player.scratch.write("config/skewfall/settings.xml", "<Settings");
    player.scratch.write("data/skewfall/unfinished/torn.replay", "SK");

    player.start({"--mode", "dots"});
    REQUIRE(player.sees(".#./.../.../..."));
    player.display.tap({"q"});
    const test::Outcome outcome = player.leaves();
    CHECK(outcome.status == 0);
    CHECK(outcome.err.find("settings.xml") != std::string::npos);
    CHECK(outcome.err.find("torn.replay") != std::string::npos);
    CHECK(player.scratch.read("config/skewfall/settings.xml") == "<Settings");
}

TEST_CASE("with no arguments the title opens, from any folder") {
    const test::Scratch elsewhere;
    test::Display display;
    test::ProcessOptions options = display.client();
    options.folder = elsewhere.path();
    test::Process program{test::skewfall_command({}), options};
    display.await_window();
    display.tap({"Up", "Return"});  // Its last choice is Quit.
    const test::Outcome outcome = program.wait();
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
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

TEST_CASE("a player loses a match to the bot, and it is saved", "[match]") {
    const test::Scratch folder;
    const std::filesystem::path mode =
        folder.write("duel.xml", R"(<Game Filename="versus.xml"><Match RoundsToWin="1"/></Game>)");
    Player player{{"--mode", mode.string(), "--against", "bot:1"}};
    REQUIRE(test::eventually([&] {
        player.display.tap({"space", "space", "space"});
        return !player.games_in("replays").empty();
    }));
    CHECK(player.sees(window_theme().colors.danger));
    player.display.tap({"q"});
    player.leaves_quietly();
    CHECK(player.games_in("replays").size() == 1);
}
