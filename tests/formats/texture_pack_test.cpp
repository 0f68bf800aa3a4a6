#include <map>
#include <set>
#include <string>

#include <skewfall/formats/atlas_blocks.hpp>
#include <support/zip.hpp>

#include "atlas_folder.hpp"

namespace skewfall::test {
namespace {

/// A PNG whose red is `red`, and whose green is the row.
std::string png_in_red(int red, PixelSize size = {4, 4}) {
    Image image{size};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            image.at(x, y) = {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(y), 0};
    return encode_png(image);
}

/// The reds of the pictures that the only block shows on any face.
std::set<int> reds_shown(const SceneFile& loaded) {
    std::set<int> reds;
    for (const ClipId clip : loaded.scene.art().face_clips(only_block(loaded).clip))
        reds.insert(loaded.scene.texture(loaded.scene.clip(clip).frames.front().payload.texture).image.at(0, 0).r);
    return reds;
}

}  // namespace

TEST_CASE_METHOD(AtlasFolder, "texture packs: a .mcmeta cuts a strip, and lists and times its frames") {
    const auto file = write("lava.png", png_in_red(1, {4, 12}));
    CHECK(load_atlas(file)->frames.size() == 1);
    write("lava.png.mcmeta", R"({"texture": {"blur": true}})");
    CHECK(load_atlas(file)->frames.size() == 1);

    write("lava.png.mcmeta", R"({"animation": {}})");
    const Atlas plain = load_atlas(file).value();
    CHECK(restore_frame(plain, 2).at(0, 0).g == 8);
    CHECK(plain.clips.at(0).durations == std::vector(3, Milliseconds{50}));

    write("lava.png.mcmeta", R"({"animation": {"frametime": 4, "frames": [2, {"index": 0, "time": 1}, 2]}})");
    const AtlasClip listed = load_atlas(file)->clips.at(0);
    CHECK(listed.frames == Indices{2, 0, 2});
    CHECK(listed.durations == std::vector{Milliseconds{200}, Milliseconds{50}, Milliseconds{200}});

    write("lava.png.mcmeta", R"({"animation": {"width": 2, "height": 6}})");
    CHECK(load_atlas(file)->frames.size() == 4);
    CHECK(load_atlas(file, {.grid = AtlasGrid{{4, 2}}})->frames.size() == 6);
}

TEST_CASE_METHOD(AtlasFolder, "texture packs: a mistake in a .mcmeta names its line, and spares the rest of a folder") {
    const auto file = write("lava.png", png_in_red(1, {4, 12}));
    write("lava.png.mcmeta", "{\"animation\": {\"frames\": [0,\n3]}}");
    check_one_problem(load_atlas(file), "lava.png.mcmeta:2: warning", "from 0 to 2");
    write("lava.png.mcmeta", "{\"animation\":\n{\"frametime\": 0}}");
    check_one_problem(load_atlas(file), "lava.png.mcmeta:2: error", "frametime");
    check_one_problem(load_atlas(path()), "lava.png.mcmeta:2: warning", "frametime");
}

TEST_CASE_METHOD(AtlasFolder, "texture packs: a name, or a Luanti pack round it, makes an image a strip") {
    const auto count = [this](const char* name, PixelSize size) {
        return load_atlas(write(name, png_in_red(1, size)))->frames.size();
    };
    CHECK(count("run_strip4.png", {12, 5}) == 4);
    CHECK(count("run_strip4.png", {4, 16}) == 4);
    CHECK(count("run_strip5.png", {12, 4}) == 1);
    CHECK(count("credit_strip.png", {8, 4}) == 1);
    CHECK(count("water_source_animated.png", {4, 12}) == 3);
    CHECK(count("furnace_active.png", {4, 12}) == 1);
    write("texture_pack.conf", "name = mine");
    CHECK(count("furnace_active.png", {4, 12}) == 3);
    CHECK(count("door.png", {4, 8}) == 1);
}

TEST_CASE_METHOD(AtlasFolder, "texture packs: a strip plays on a block, and can still be cut by hand") {
    write("lava.png", png_in_red(1, {4, 12}));
    write("lava.png.mcmeta", R"({"animation": {"frametime": 2}})");
    const SceneFile loaded = load_clean(GENERATE("<Block Texture='lava.png'/>", "<Block Texture='lava'/>",
                                                 "<Block><Animation TextureUID='lava.png'/></Block>"));
    CHECK(only_clip(loaded).duration() == Milliseconds{300});
    CHECK(only_clip(loaded).loops == forever);
    CHECK(first_sprite(load_clean(block_showing("TextureUID='lava.png' Rect='0,4,8,12'"))).rect->y == 8);
}

TEST_CASE_METHOD(AtlasFolder, "texture packs: names with the endings of faces make one block, from a folder or a zip") {
    std::map<std::string, std::string> files{{"Mine/pack.mcmeta", "{}"}, {"Mine/pack.png", png_in_red(9)}};
    const std::string blocks = "Mine/assets/minecraft/textures/block/";
    for (int red = 0;
         const char* name : {"oven_front", "oven_side", "oven_top", "log", "log_top", "door_top", "door_bottom"})
        files[blocks + name + ".png"] = png_in_red(++red);
    for (const auto& [name, bytes] : files) write("loose/" + name, bytes);
    write("pack.zip", zip_of(files));
    const std::string pack = GENERATE("loose", "pack.zip");

    const Atlas atlas = load_atlas(path() / pack).value();
    CHECK(atlas.frames.size() == 7);
    const std::vector<AtlasBlock> found = blocks_of(atlas);
    REQUIRE(found.size() == 2);
    CHECK(found[0].faces.front.name == "log");
    CHECK(found[0].faces.bottom.name == "log_top");
    CHECK(found[1].faces.sides.name == "oven_side");

    const auto reds = [this](const std::string& block) { return reds_shown(load_clean(block)); };
    const std::string folder = pack + "/" + blocks;
    CHECK(reds("<Block Texture='" + pack + "' Tag='oven'/>") == std::set{1, 2, 3});
    CHECK(reds("<Block Texture='" + pack + "' Tag='log.png'/>") == std::set{4});
    CHECK(reds("<Block Texture='" + folder + "log'/>") == std::set{4, 5});
    CHECK(reds("<Block Texture='" + folder + "log.png'/>") == std::set{4});
    CHECK(reds("<Block Texture='" + folder + "log'><Top Texture='" + folder + "oven'/></Block>") == std::set{3, 4, 5});
}

TEST_CASE_METHOD(AtlasFolder, "texture packs: a painting program's document is left out beside its export") {
    for (const char* name : {"art/T.psd", "art/run.kra", "art/S.PSD"}) write(name, "not read");
    for (const char* name : {"art/T.png", "art/run_1.png", "art/s@2x.png"}) write(name, png_in_red(1));
    const Result<Atlas> atlas = load_atlas(path() / "art");
    CHECK(atlas.diagnostics() == std::vector<Diagnostic>{});
    CHECK(atlas->frames.size() == 3);
}

TEST_CASE_METHOD(AtlasFolder, "texture packs: a zip that a scene names cannot read the scene's own files") {
    write("a.zip", zip_of({{"sheet.json", R"({"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}],
                                              "meta": {"image": "../atlas.png"}})"}}));
    check_one_problem(load("<Block Texture='a.zip'/>"), "sheet.json:2: error", "not found");
}

}  // namespace skewfall::test
