// An artist at work, with the real game running beside them.

#include <algorithm>

#include <skewfall/formats/image_file.hpp>

#include <game/theme/theme.hpp>

#include "support/catch.hpp"
#include "support/display.hpp"
#include "support/scratch.hpp"

using namespace skewfall;

namespace {

constexpr Color first_paint{250, 0, 250};
constexpr Color second_paint{0, 250, 0};

/// A block that never falls, with any `art` of its own.
std::string still_mode(const std::string& art) {
    return "<Game Columns='3' Rows='4'><Levels Gravity='0'/><Texture Filename='é tile.png' RefID='t'/>"
           "<Figure Name='T'><Block PosX='0' PosY='0'>" +
           art + "</Block></Figure></Game>";
}

constexpr const char* tile_animation = "<Animation><Frame TextureUID='t' Time='100'/></Animation>";

struct Painting {
    test::Scratch folder;
    test::Display display{{800, 600}};
    std::filesystem::path tile = folder / "é tile.png";
    std::filesystem::path theme =
        folder.write("my theme.xml", std::string{"<Theme><Texture Filename='é tile.png' RefID='t'/><Piece Name='T'>"} +
                                         tile_animation + "</Piece></Theme>");
    std::optional<test::Process> program;

    void start(const std::string& own_art, std::vector<std::string> options = {}) {
        save(first_paint);
        options.insert(options.begin(),
                       {"play", "--size", "640x480", "--mode", folder.write("m.xml", still_mode(own_art)).string()});
        program.emplace(test::skewfall_command(options), display.client());
        display.await_window();
    }

    void save(Color paint) const { save_png(Image{{8, 8}, paint}, tile); }

    [[nodiscard]] bool shows(Color color) const {
        return std::ranges::count(display.screenshot().pixels(), color) > 30;
    }
    [[nodiscard]] bool comes_to_show(Color color, bool shown = true) const {
        return test::eventually([&] { return shows(color) == shown; });
    }
    [[nodiscard]] bool comes_to_say(const std::string& words) const {
        return test::eventually([&] { return program.value().err().find(words) != std::string::npos; });
    }
};

}  // namespace

TEST_CASE("each save shows in the game, and a bad one leaves the last good art under its message", "[reload]") {
    Painting painting;
    if (GENERATE(true, false)) painting.start("", {"--theme", painting.theme.string()});
    else painting.start(tile_animation);
    REQUIRE(painting.comes_to_show(first_paint));

    const Color alarm = game::ThemeColors{}.danger;
    painting.folder.write(painting.tile, painting.folder.read(painting.tile).substr(0, 40));
    REQUIRE(painting.comes_to_show(alarm));
    CHECK(painting.shows(first_paint));
    CHECK(painting.comes_to_say("tile.png"));

    painting.save(second_paint);
    REQUIRE(painting.comes_to_show(second_paint));
    CHECK(painting.comes_to_show(alarm, false));
    CHECK_FALSE(painting.shows(first_paint));
}

TEST_CASE("a file that is dropped on the window becomes the theme, and says how", "[reload]") {
    Painting painting;
    painting.start("");
    painting.display.drop(painting.theme);
    REQUIRE(painting.comes_to_show(first_paint));

    painting.display.drop(painting.tile);
    CHECK(painting.comes_to_say("note:"));
    CHECK(painting.comes_to_show(first_paint, false));  // A lone tile is tinted.
}
