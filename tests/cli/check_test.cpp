#include <algorithm>
#include <filesystem>
#include <string>

#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

TEST_CASE("check passes the sounds, theme folders and replays that we ship") {
    const std::string folder =
        GENERATE("assets/sounds", "assets/sounds/music", "assets/themes", "tests/storage/replays/1");
    std::vector<std::string> words{"check"};
    for (const auto& entry : std::filesystem::directory_iterator{source_path(folder)})
        if (entry.path().filename() != "music") words.push_back(entry.path().string());
    const Outcome outcome = run_skewfall(words);
    CHECK(outcome.err == "");
    CHECK(outcome.status == 0);
    CHECK(std::ranges::count(outcome.out, '\n') == std::ssize(words) - 1);
}

TEST_CASE("check passes every XML file that we ship, with no warning") {
    std::vector<std::string> words{"check"};
    for (const char* folder : {"data", "assets"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator{source_path(folder)})
            if (entry.path().extension() == ".xml" && entry.path().parent_path().filename() != "templates")
                words.push_back(entry.path().string());
    const Outcome outcome = run_skewfall(words);
    CHECK(outcome.err == "");
    CHECK(outcome.status == 0);
    CHECK(std::ranges::count(outcome.out, '\n') == std::ssize(words) - 1);
}

TEST_CASE_METHOD(Scratch, "check takes a special by itself, and render calls it a part") {
    const auto check = [&](const std::string& text) {
        write("special.xml", text);
        return run_skewfall({"check", "special.xml"}, {.folder = path()});
    };
    CHECK(check("<Special Points='5'><Blast Reach='2'/></Special>").out == "special.xml: ok\n");
    CHECK(check("<Special Texture='7' FlipX='true'/>").out == "special.xml: ok, 1 warning\n");
    CHECK_THAT(check("<Special>\n<Blast Shape='star'/></Special>").err, ContainsSubstring("special.xml:2: error"));
    CHECK_THAT(run_skewfall({"render", "special.xml", "-o", "special.png"}, {.folder = path()}).err,
               ContainsSubstring("a part of another file"));
}

TEST_CASE_METHOD(Scratch, "check warns of an attribute that only another element of the same name accepts") {
    save_png(Image{{8, 8}, Color{}}, path() / "a.png");
    write("theme.xml",
          "<Theme><Block Texture='a.png'/>\n<Ghost Texture='a.png' Tint='no'/>\n"
          "<Piece Name='T'><Ghost Texture='a.png' Tint='no'/></Piece></Theme>");
    const Outcome outcome = run_skewfall({"check", "theme.xml"}, {.folder = path()});
    CHECK(outcome.out == "theme.xml: ok, 1 warning\n");
    CHECK_THAT(outcome.err, ContainsSubstring("theme.xml:2: warning: unknown attribute Tint in <Ghost>"));
}

TEST_CASE_METHOD(Scratch, "check does not warn of what a mode overrides in the mode that it starts from") {
    write("base.xml",
          "<Game Hold='no'><Figure><Block/></Figure><Goal Lines='40' Rank='time'/><Lock Delay='9' Resets='2'/>"
          "<Entry Delay='5'/><Option Name='a'><Choice Name='b'/></Option></Game>");
    write("mode.xml", "<Game Filename='base.xml' Hold='yes'><Goal Time='60000'/><Lock On='step'/><Entry/></Game>");
    CHECK(run_skewfall({"check", "mode.xml"}, {.folder = path()}).out == "mode.xml: ok\n");
}

TEST_CASE_METHOD(Scratch, "check reports every problem of every file in one run") {
    write("scene.xml", "<Scene>\n<Block PosX='a'/>\n<Texture Filename='none.png'/>\n<Blok/>\n</Scene>");
    write("good.xml", "<Scene/>");
    write("mode.xml", "<Game>\n<Figure>\n<Block PosX='0.3'/></Figure></Game>");
    write("figures.xml", "<Figures>\n\n<Figure Kicks='odd'><Block/></Figure></Figures>");
    write("material.xml", "<Material Color='red-ish'/>");
    write("settings.xml", "<Settings Version='99'/>");
    write("sound.wav", "RIFF1234WAVE");
    write("game.replay", "\x89SKF\r\n\x1a\n");
    write("notes.txt", "Draw the ghost.");
    const Outcome outcome = run_skewfall({"check", "scene.xml", "lost.png", "mode.xml", "figures.xml", "material.xml",
                                          "settings.xml", "sound.wav", "game.replay", "notes.txt", "good.xml"},
                                         {.folder = path()});
    CHECK(outcome.status == 1);
    for (const char* place : {"scene.xml:2: error", "scene.xml:3: error", "scene.xml:4: warning", "lost.png: error",
                              "mode.xml:3: error", "figures.xml:3: error", "material.xml:1: error",
                              "settings.xml:1: error", "sound.wav: error", "cut short", "notes.txt"})
        CHECK_THAT(outcome.err, ContainsSubstring(place));
    CHECK_THAT(outcome.out,
               ContainsSubstring("scene.xml: 2 errors, 1 warning\n") && ContainsSubstring("good.xml: ok\n"));
}

TEST_CASE_METHOD(Scratch, "check lets an animation name the textures of the file that includes it") {
    write("part.xml", "<Animation><Frame TextureUID='11' Time='50'/></Animation>");
    const Outcome outcome = run_skewfall({"check", "part.xml"}, {.folder = path()});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, ContainsSubstring("part.xml:1: warning"));

    write("part.xml", "<Animation><Frame TextureUID='11' Time='5o'/></Animation>");
    CHECK(run_skewfall({"check", "part.xml"}, {.folder = path()}).status == 1);
    CHECK(run_skewfall({"check"}).status == 2);
}

TEST_CASE_METHOD(Scratch, "check names a tag that misses the frames, and the sheet still opens") {
    save_png(Image{{1, 1}, Color{}}, path() / "s.png");
    write("s.json", R"({"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}],
                       "meta": {"frameTags": [{"name": "run", "from": 4, "to": 7}]}})");
    const Outcome outcome = run_skewfall({"check", "s.json"}, {.folder = path()});
    CHECK_THAT(outcome.err,
               ContainsSubstring("s.json:2: warning: the tag \"run\" is left out: it runs from frame 4 to 7"));
    CHECK(outcome.out == "s.json: ok, 1 warning\n");
}

}  // namespace
}  // namespace skewfall::test
