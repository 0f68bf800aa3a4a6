#include <algorithm>
#include <string>

#include <skewfall/formats/image_file.hpp>

#include <game/catalogue/piece_names.hpp>
#include <game/theme/theme.hpp>
#include <game/theme/tiles.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

namespace skewfall::game {
namespace {

/// Loads a theme whose texture "a" is 64 by 32 texels. `body` starts on line 2.
Result<Theme> theme_from(const std::string& body) {
    const test::Scratch folder;
    save_png(Image{{64, 32}, Color{}}, folder / "a.png");
    save_png(Image{{8, 8}, Color{}}, folder / "b.png");
    return load_theme(folder.write("mine.xml", "<Theme><Texture Filename='a.png' RefID='a'/>\n" + body + "</Theme>"));
}

/// An animation of 8 by 8 cells from the atlas's top-left corner.
std::string strip_xml(int count, const std::string& attributes = "") {
    return "<Animation " + attributes + "><Frame TextureUID='a' Rect='0,8,0,8' Time='50' Count='" +
           std::to_string(count) + "'/></Animation>";
}

/// The lowest and highest alpha in one frame.
std::pair<int, int> alpha_range(const SharedClip::Frame& frame) {
    const TexelRect rect = frame.payload.rect.value_or(TexelRect{});
    std::pair range{255, 0};
    for (int y = rect.y; y < rect.y + rect.height; ++y)
        for (int x = rect.x; x < rect.x + rect.width; ++x) {
            const int alpha = frame.payload.texture->image.at(x, y).a;
            range = {std::min(range.first, alpha), std::max(range.second, alpha)};
        }
    return range;
}

}  // namespace

TEST_CASE("the default theme's blocks are opaque until they clear, and then vanish", "[theme]") {
    const Result<Theme> theme = load_theme(test::source_path("assets/themes/default/theme.xml"));
    REQUIRE(theme.diagnostics().empty());
    std::vector looks{theme->generic, theme->garbage};
    for (const char* name : {"I", "O", "T", "S", "Z", "J", "L"}) looks.push_back(look_of(*theme, name, 0));

    for (const Look& look : looks) {
        CHECK(look.tint == Color{});
        for (const ThemeClip& clip : {look.idle, look.shine}) {
            CHECK(clip.front.frames.size() > 1);
            for (const SharedClip& face : {clip.front, clip.sides.value_or(clip.front)})
                for (const auto& frame : face.frames) CHECK(alpha_range(frame).first == 255);
        }
        CHECK(alpha_range(look.clear.front.frames.back()).second == 0);
    }
}

TEST_CASE("Count takes cells in a row, and Offset moves the block's art for a piece", "[theme]") {
    const Theme theme =
        theme_from("<Piece Name='T' Color='1,2,3' Offset='16,8'/><Block>" + strip_xml(3) + "</Block>").value();
    const Look look = look_of(theme, "t", 0);
    REQUIRE(look.idle.front.frames.size() == 3);
    CHECK(look.idle.front.frames[2].payload.rect == TexelRect{32, 8, 8, 8});
    CHECK(look.idle.front.duration() == Milliseconds{150});
    CHECK(look.idle.front.frames[2].payload.tint == Color{});
    CHECK(look.accent == Color{1, 2, 3});
}

TEST_CASE("a figure without art of its own is the block, tinted", "[theme]") {
    const Theme theme = theme_from("<Block>" + strip_xml(3) + "</Block><Piece Name='T' Color='1,2,3'/>" +
                                   "<Palette><Swatch Color='#ff0000'/><Swatch Color='#00ff00'/></Palette>")
                            .value();
    CHECK(look_of(theme, "T", 0).idle.front.frames[0].payload.tint == Color{1, 2, 3});
    CHECK(look_of(theme, "Dot", 3).tint == Color{0, 255, 0});
    CHECK(look_of(theme, "Dot", 3, Color{9, 9, 9}).accent == Color{9, 9, 9});
    CHECK(look_of(theme, "Dot", 3).idle.front.frames.size() == 3);
}

TEST_CASE("roles come from names, then from order, and decide the looping unless the file does", "[theme]") {
    const Theme theme = theme_from("<Block>" + strip_xml(2) + strip_xml(3, "Loops='4'") + strip_xml(5, "Name='SHINE'") +
                                   "<Sides>" + strip_xml(6) + "</Sides></Block>")
                            .value();
    Scene scene;
    const LookClips look = add_look(scene.art(), theme.generic);
    CHECK(scene.clip(look.idle).frames.size() == 2);
    CHECK(scene.clip(look.idle).loops == forever);
    CHECK(scene.clip(look.shine).frames.size() == 5);
    CHECK(scene.clip(look.shine).loops == 1);
    CHECK(scene.clip(look.clear).loops == 4);
    CHECK(theme.generic.idle.sides.value_or(SharedClip{}).frames.size() == 6);
    CHECK(theme.generic.shine.sides.value_or(SharedClip{}).frames.size() == 1);

    const Entity block = scene.spawn({.clips = look.clips});
    CHECK(scene.describe(block).clip == look.idle);
    scene.play(block, "clear");
    CHECK(scene.describe(block).clip == look.clear);
}

TEST_CASE("what a theme leaves out comes from the default theme", "[theme]") {
    const Theme theme =
        theme_from("<Colors Well='1,2,3,4'/><Cabinet Angle='135'/><Piece Name='S' Color='9,8,7'/>").value();
    const Theme& usual = test::shipped_theme();
    CHECK(theme.name == "mine");
    CHECK(theme.notes.empty());
    CHECK(theme.colors.well == Color{1, 2, 3, 4});
    CHECK(theme.colors.background == usual.colors.background);
    CHECK(theme.cabinet.angle_degrees == 135);
    CHECK(theme.cabinet.depth_scale == usual.cabinet.depth_scale);

    const auto picture = [](const ThemeClip& clip) { return pixels_of(clip.front.frames.front().payload); };
    CHECK((picture(look_of(theme, "T", 2).shine) == picture(look_of(usual, "T", 2).shine)));
    CHECK((picture(theme.ghost.idle) == picture(usual.ghost.idle)));
    CHECK((picture(theme.garbage.idle) == picture(usual.garbage.idle)));
    const Look recoloured = look_of(theme, "S", 0);
    CHECK((picture(recoloured.idle) == picture(usual.generic.idle)));
    CHECK(recoloured.tint * recoloured.idle.front.frames.front().payload.tint == Color{9, 8, 7});
}

TEST_CASE("a theme's frames may be in several images, and a piece with no colour keeps its own", "[theme]") {
    const Theme theme = theme_from("<Block>" + strip_xml(1) + "</Block><Piece Name='T'><Animation>" +
                                   "<Frame TextureUID='b.png' Time='1'/></Animation></Piece>")
                            .value();
    const Look own = look_of(theme, "T", 0);
    CHECK(own.idle.front.frames[0].payload.texture->image.width() == 8);
    CHECK(own.idle.front.frames[0].payload.tint == Color{});
    CHECK(own.clear.front.frames.back().payload.tint.a == 0);
    const Look blue = look_of(theme, "J", 3);
    CHECK(blue.idle.front.frames[0].payload.texture->image.width() == 64);
    CHECK(blue.accent.b > blue.accent.g);
}

TEST_CASE("a theme's mistakes are errors with a line and a remedy", "[theme]") {
    const auto [body, words] = GENERATE(table<std::string, std::string>({
        {"<Block>" + strip_xml(9) + "</Block>", "only 8 will fit"},
        {"<Block>" + strip_xml(0) + "</Block>", "Count"},
        {"<Block>" + strip_xml(8) + "</Block><Piece Name='T' Offset='1,0'/>", "64 by 32"},
        {"<Piece Color='1,2,3'/>", "Name"},
        {"<Block>" + strip_xml(1, "Name='idel'") + "</Block>", "idle"},
        {"<Block>" + strip_xml(1, "Name='idle'") + strip_xml(1, "Name='idle'") + "</Block>", "too many"},
        {"<Block>" + strip_xml(1) + strip_xml(1) + strip_xml(1) + strip_xml(1) + "</Block>", "too many"},
    }));
    const Result<Theme> theme = theme_from(body);
    INFO(body);
    REQUIRE_FALSE(theme);
    INFO(to_string(theme.error()));
    CHECK(theme.diagnostics().size() == 1);
    CHECK(theme.error().line == 2);
    CHECK(!theme.error().remedy.empty());
    CHECK(to_string(theme.error()).find(words) != std::string::npos);
}

TEST_CASE("spaces round a piece's name do not count, and a second piece of one name is a warning", "[theme]") {
    const Result<Theme> theme = theme_from("<Piece Name='t' Color='9,9,9'/>\n<Piece Name='T ' Color='1,2,3'/>");
    CHECK(look_of(*theme, "T", 0).accent == Color{1, 2, 3});
    REQUIRE(theme.diagnostics().size() == 1);
    CHECK(theme.diagnostics().front().line == 3);
}

TEST_CASE("a piece that no figure is named for gets a warning with the likely cause", "[theme]") {
    const test::Scratch home;
    home.write("modes/own.xml",
               "<Game Rows='6' Columns='4'><Figure Name='Hook'><Block PosX='0' PosY='0'/></Figure></Game>");
    const AppFolders folders{.share = test::source_path(""), .data = home.path()};
    CHECK(unused_pieces(*theme_from("<Piece Name=' t'/><Piece Name='f5'/><Piece Name='HOOK'/>"), folders).empty());

    for (const auto& [name, words] : std::vector<std::pair<std::string, std::string>>{{"T-piece", "mean T?"},
                                                                                      {"TT", "mean T?"},
                                                                                      {"0", "mean O?"},
                                                                                      {"Hoook", "mean Hook?"},
                                                                                      {"S,Z", "each of S, Z"},
                                                                                      {"ghost", "<Ghost>"},
                                                                                      {"Banana", "<Figure>"}}) {
        const std::vector<UnusedPiece> unused = unused_pieces(*theme_from("<Piece Name='" + name + "'/>"), folders);
        REQUIRE(unused.size() == 1);
        INFO(to_string(unused.front().warning));
        CHECK(unused.front().warning.line == 2);
        CHECK(unused.front().warning.remedy.find(words) != std::string::npos);
    }
}

TEST_CASE("every piece of a shipped theme is named for a shipped figure", "[theme]") {
    const test::Scratch home;
    for (const auto& folder : std::filesystem::directory_iterator{test::source_path("assets/themes")})
        CHECK(unused_pieces(*load_theme(folder.path()), {.share = test::source_path(""), .data = home.path()}).empty());
}

}  // namespace skewfall::game
