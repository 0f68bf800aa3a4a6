#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

TEST_CASE_METHOD(SceneFolder, "Rect counts from the bottom when top is the greater") {
    const auto rect = [&](const std::string& text) {
        return first_sprite(load_clean(block_showing("TextureUID='1' Rect='" + text + "'"))).rect;
    };
    CHECK(rect("2,5,0,1") == TexelRect{2, 0, 3, 1});
    CHECK(rect("2,5,1,0") == TexelRect{2, 3, 3, 1});
    CHECK(rect("0, 8.0, 4, 0") == TexelRect{0, 0, 8, 4});
    CHECK(!first_sprite(load_clean(block_showing("TextureUID='1'"))).rect);
}

TEST_CASE_METHOD(SceneFolder, "a bad Rect is one error") {
    const auto [rect, words] = GENERATE(table<std::string, std::string>({
        {"0,9,0,4", "outside atlas.png, which is 8x4"},
        {"0,8,5,0", "outside"},
        {"-1,8,0,4", "outside"},
        {"-2000000000,2000000000,0,4", "outside"},
        {"0,0,8,4", "left,right,top,bottom"},
        {"4,0,0,4", "left,right,top,bottom"},
        {"0,8,4", "4 numbers"},
        {"0,7.5,0,4", "whole"},
    }));
    check_one_problem(load(block_showing("TextureUID='1' Rect='" + rect + "'")), "scene.xml:2: error", words);
}

TEST_CASE_METHOD(SceneFolder, "a mask clears exactly its colour, in its own texture") {
    const SceneFile loaded = load_clean(
        "<Texture Filename='atlas.png' RefID='keyed' Mask='1,0,0' Filter='NEAREST'/>"
        "<Block><Animation><Frame TextureUID='keyed' Time='1'/>"
        "<Frame TextureUID='1' Time='1'/></Animation></Block>");
    const Texture& keyed = loaded.scene.texture(only_clip(loaded).frames[0].payload.texture);
    const Texture& plain = loaded.scene.texture(only_clip(loaded).frames[1].payload.texture);
    CHECK(keyed.image.at(1, 0) == clear_color);
    CHECK(keyed.image.at(2, 0) == Color{2, 0, 0});
    CHECK(keyed.filter == Filter::nearest);
    CHECK(plain.image.at(1, 0) == Color{1, 0, 0});
    CHECK(plain.filter == Filter::crisp);
}

TEST_CASE_METHOD(SceneFolder, "a file is one texture, however it is named") {
    const SceneFile loaded = load_clean(
        "<Texture Filename='./atlas.png' RefID='2'/>"
        "<Material Filename='atlas.png' RefID='3'/><Block><Animation>"
        "<Frame TextureUID=' 01 ' Time='1'/><Frame TextureUID='2' Time='1'/>"
        "<Frame TextureUID='3' Time='1'/><Frame TextureUID='atlas.png' Time='1'/>"
        "</Animation></Block>");
    REQUIRE(first_sprite(loaded).texture);
    for (const auto& frame : only_clip(loaded).frames) CHECK(frame.payload == first_sprite(loaded));
}

TEST_CASE_METHOD(SceneFolder, "materials come before textures, copy each other, and multiply") {
    write("red.xml", "<Material RefID='red' TexRefID='1' Color='255,0,0'/>");
    write("art/own.xml", "<Material TexRefID='1'><Texture RefID='1' Filename='atlas.png' Filter='linear'/></Material>");
    const std::string materials =
        "<Material RefID='b' Like='a' Color='0,0,9'/><Material RefID='a' Like='1'/>"
        "<Material RefID='1' TexRefID='1' Color='200,100,50'/><Material Filename='red.xml'/>"
        "<Material RefID='c' Filename='red.xml' Color='0,7,0'/>"
        "<Material Filename='art/own.xml'/>";
    const auto [attributes, tint] = GENERATE(table<std::string, Color>({
        {"TextureUID='1'", {200, 100, 50}},
        {"TextureUID='a'", {200, 100, 50}},
        {"TextureUID='b'", {0, 0, 9}},
        {"TextureUID='red'", {255, 0, 0}},
        {"TextureUID='red.xml'", {255, 0, 0}},
        {"TextureUID='c'", {0, 7, 0}},
        {"TextureUID='art/own.xml'", {255, 255, 255}},
        {"TextureUID='1' Color='51,255,0,128'", {40, 100, 0, 128}},
    }));
    const Sprite sprite = first_sprite(load_clean(block_showing(attributes) + materials));
    CHECK(sprite.tint == tint);
    CHECK(sprite.texture);
}

TEST_CASE_METHOD(SceneFolder, "an animation file may declare its own textures") {
    write("own.xml",
          "<Animation><Frame TextureUID='1' Time='1'/>"
          "<Texture RefID='1' Filename='atlas.png' Filter='linear'/></Animation>");
    const SceneFile loaded = load_clean("<Block><Animation Filename='own.xml'/></Block>");
    CHECK(loaded.scene.texture(first_sprite(loaded).texture).filter == Filter::linear);
}

TEST_CASE_METHOD(SceneFolder, "a bad declaration is one error, which its users do not repeat") {
    write("broken.png", "not an image");
    const auto [declarations, words] = GENERATE(table<std::string, std::string>({
        {"", "unknown id"},
        {"<Texture RefID='2' Filename='none.png'/>", "not found"},
        {"<Texture RefID='2' Filename='broken.png'/>", "cannot be decoded"},
        {"<Texture RefID='2' Filename='atlas.png' Filter='blurry'/>", "crisp, nearest or linear"},
        {"<Texture RefID='2'/>", "no Filename"},
        {"<Material TexRefID='1'/>", "no RefID"},
        {"<Material RefID='2' TexRefID='7'/>", "unknown id"},
        {"<Material Filename='none.xml' Color='1,2,3'/>", "not found"},
        {"<Material RefID='2' Like='3'/><Material RefID='3' Like='2'/>", "cycle"},
        {"<Material RefID='2' TexRefID='1'/><Material RefID='2' Color='1,2,3'/>", "already taken"},
    }));
    check_one_problem(load(declarations + block_showing("TextureUID='2' Rect='0,8,4,0'")), "scene.xml:2: error", words);
}

}  // namespace
}  // namespace skewfall::test
