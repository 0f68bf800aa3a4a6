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

TEST_CASE("check passes every kind of file that we ship") {
    const std::string folder =
        GENERATE("data/modes", "data/figures", "data/drills", "assets/sounds", "assets/sounds/music", "assets/themes",
                 "tests/storage/replays/1", "data/scenes/island.xml");
    std::vector<std::string> words{"check"};
    if (!std::filesystem::is_directory(source_path(folder))) words.push_back(source_path(folder).string());
    else
        for (const auto& entry : std::filesystem::directory_iterator{source_path(folder)})
            if (entry.path().filename() != "music") words.push_back(entry.path().string());
    const Outcome outcome = run_skewfall(words);
    CHECK(outcome.err == "");
    CHECK(outcome.status == 0);
    CHECK(std::ranges::count(outcome.out, '\n') == std::ssize(words) - 1);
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
