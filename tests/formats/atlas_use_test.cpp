#include <string>
#include <vector>

#include <skewfall/formats/atlas_art.hpp>

#include "atlas_folder.hpp"

namespace skewfall::test {
namespace {

TEST_CASE_METHOD(AtlasFolder, "a program takes frames and clips by name, straight from the page where it can") {
    Scene scene;
    AtlasArt art{scene, open_clean(tagged_sheet(R"({"name": "Spin", "from": 1, "to": 2})")), Filter::nearest};
    const Sprite third = art.frame("c");
    CHECK(third.rect == TexelRect{2, 0, 1, 1});
    CHECK(scene.texture(third.texture).filter == Filter::nearest);
    CHECK(art.clip("spin") == art.clip("Spin"));
    CHECK(scene.clip(art.clip("Spin")).frames.at(1).payload == third);
    CHECK(scene.clip(art.clip("Spin")).loops == forever);
    CHECK(scene.clip(art.clip("Spin", 2)).loops == 2);
    CHECK_THROWS_WITH(art.clip("Spinn"),
                      "error: the atlas has no clip or frame called \"Spinn\"; did you mean \"Spin\"?");
}

TEST_CASE_METHOD(AtlasFolder, "a scene names an atlas's frames and tags") {
    write("hero.json",
          tagged_sheet(R"({"name": "go", "from": 1, "to": 2}, {"name": "end", "from": 3, "to": 3, "repeat": "2"})"));
    const std::string hero =
        "<Atlas Filename='hero.json' RefID='h'/><Material RefID='red' TexRefID='h' Color='255,0,0'/>";
    const auto playing = [&](const std::string& attributes) {
        return only_clip(load_clean(hero + "<Block><Animation " + attributes + "/></Block>"));
    };
    CHECK(first_sprite(load_clean(hero + block_showing("TextureUID='h' Name='c'"))).rect == TexelRect{2, 0, 1, 1});
    CHECK(playing("TextureUID='h' Tag='go'").duration().count() == 50);
    CHECK(playing("TextureUID='h'").loops == forever);
    CHECK(playing("TextureUID='h' Tag='end'").loops == 2);
    CHECK(playing("TextureUID='h' Tag='end' Loops='5'").loops == 5);
    CHECK(playing("TextureUID='h' Tag='go' Time='7'").duration().count() == 14);
    CHECK(playing("TextureUID='red' Tag='a'").frames.at(0).payload.tint == Color{255, 0, 0});
    CHECK(only_clip(load_clean("<Block><Animation TextureUID='hero.json' Tag='go'/></Block>")).frames.size() == 2);

    const SceneFile cut = load_clean(
        "<Atlas Filename='atlas.png' RefID='g' Grid='2x1' Margin='1' Spacing='1' Mask='1,1,0'/>"
        "<Block><Animation TextureUID='g'/></Block>");
    CHECK(only_clip(cut).frames.size() == 4);
    CHECK(cut.scene.texture(first_sprite(cut).texture).image.at(1, 1) == clear_color);
    copy_sheet("frames/1.png");
    copy_sheet("frames/2.png");
    CHECK(only_clip(load_clean("<Atlas Filename='frames' RefID='f'/><Block><Animation TextureUID='f'/></Block>"))
              .frames.size() == 2);
}

TEST_CASE_METHOD(AtlasFolder, "an animation plays whatever art it names, however it names it") {
    const std::string attribute = GENERATE("Filename", "Texture", "TextureUID");
    copy_sheet("frames/1.png");
    copy_sheet("frames/2.png");
    write("hero.json", tagged_sheet(R"({"name": "walk", "from": 1, "to": 3})"));
    const auto frames_of = [&](const std::string& file) {
        return only_clip(load_clean("<Block><Animation " + attribute + "='" + file + "'/></Block>")).frames.size();
    };
    CHECK(frames_of("frames/1.png") == 1);
    CHECK(frames_of("frames") == 2);
    CHECK(frames_of("hero.json") == 3);
    const std::string lone_frame = "<Block><Animation><Frame TextureUID='frames/1.png'/></Animation></Block>";
    CHECK(only_clip(load_clean(lone_frame)).frames.size() == 1);
}

TEST_CASE_METHOD(AtlasFolder, "an atlas's Time is that of every frame") {
    copy_sheet("frames/1.png");
    copy_sheet("frames/2.png");
    const std::string atlases = "<Atlas Filename='frames' RefID='f'/><Atlas Filename='frames' RefID='g' Time='35'/>";
    CHECK(only_clip(load_clean(atlases + "<Block Texture='g'/>")).duration() == Milliseconds{70});
    CHECK(only_clip(load_clean(atlases + "<Block Texture='f'/>")).duration() == Milliseconds{200});
}

TEST_CASE_METHOD(AtlasFolder, "a scene's mistakes with an atlas are explained") {
    write("hero.json", tagged_sheet(R"({"name": "walk", "from": 1, "to": 2})"));
    const std::string hero = "<Atlas Filename='hero.json' RefID='h'/>";
    const auto playing = [&](const std::string& attributes) {
        return load(hero + "<Block><Animation " + attributes + "/></Block>");
    };
    check_one_problem(playing("TextureUID='h' Tag='wlak'"), ":2: error", "\"walk\"");
    check_one_problem(playing("TextureUID='1' Tag='walk'"), ":2: error", "not an atlas");
    check_one_problem(playing("Tag='walk'"), ":2: error", "no TextureUID");
    check_one_problem(load(hero + block_showing("TextureUID='h' Name='z'")), ":2: error", "not a frame of hero.json");
    check_one_problem(load(hero + block_showing("TextureUID='h' Rect='0,1,0,1'")), ":2: error", "Name instead");
    check_one_problem(load(block_showing("TextureUID='1' Name='a'")), ":2: warning", "<Atlas>");
    check_one_problem(load("<Atlas Filename='atlas.png' Grid='2 by 2'/>"), ":2: error", "16x16");
    write("hero.json", "{\n\n");
    check_one_problem(playing("TextureUID='h'"), "hero.json:", "cut short");
}

}  // namespace
}  // namespace skewfall::test
