#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <skewfall/formats/atlas_art.hpp>
#include <skewfall/formats/detail/file_kind.hpp>
#include <skewfall/formats/detail/file_log.hpp>

#include "scene_folder.hpp"
#include "support/corpus.hpp"
#include "support/dice.hpp"

namespace skewfall::test {
namespace {

using Indices = std::vector<std::size_t>;

class AtlasFolder : public SceneFolder {
public:
    Result<Atlas> open(std::string_view text, const std::filesystem::path& name = "sheet.txt") const {
        return load_atlas(write(name, text));
    }

    [[nodiscard]] Atlas open_clean(std::string_view text, const std::filesystem::path& name = "sheet.txt") const {
        Result<Atlas> loaded = open(text, name);
        REQUIRE(loaded.diagnostics() == std::vector<Diagnostic>{});
        return std::move(loaded).value();
    }

    void copy_sheet(const std::filesystem::path& name) const { write(name, read("atlas.png")); }
};

/// Rows of the places on `atlas.png` that a frame's pixels came from, as `xy`; `..` is clear.
std::string origins(const Atlas& atlas, std::size_t frame) {
    const Image image = restore_frame(atlas, frame);
    std::string text;
    for (int y = 0; y < image.height(); ++y) {
        if (y > 0) text += "/ ";
        for (int x = 0; x < image.width(); ++x) {
            const Color pixel = image.at(x, y);
            text += pixel.a == 0 ? ".. " : std::to_string(pixel.r) + std::to_string(pixel.g) + ' ';
        }
    }
    text.pop_back();
    return text;
}

std::vector<std::string> frame_names(const Atlas& atlas) {
    std::vector<std::string> names(atlas.frames.size());
    std::ranges::transform(atlas.frames, names.begin(), &AtlasFrame::name);
    return names;
}

Indices played(const AtlasClip& clip) {
    Indices frames;
    for (const auto& frame : timeline_of(clip).frames) frames.push_back(frame.payload);
    return frames;
}

/// JSON with a line for each of `names`, from line 2. Frame k is the texel (k, 0), and lasts 10 (k + 1) ms if `timed`.
std::string json_sheet(const std::vector<std::string>& names, bool timed, const std::string& meta = "",
                       const std::string& rest = "") {
    std::string text = "{\"frames\": {";
    for (std::size_t k = 0; k < names.size(); ++k)
        text += (k == 0 ? "\n\"" : ",\n\"") + names[k] + R"(": {"frame": {"x": )" + std::to_string(k) +
                R"(, "y": 0, "w": 1, "h": 1})" + (timed ? ", \"duration\": " + std::to_string(10 * (k + 1)) : "") + "}";
    return text + "},\n\"meta\": {" + meta + R"("image": "atlas.png"})" + rest + "}";
}

std::string tagged_sheet(const std::string& tags) {
    return json_sheet({"a", "b", "c", "d"}, true, "\"frameTags\": [" + tags + "], ");
}

/// One trimmed, turned frame called é in each format that can hold one.
const std::vector<std::string> turned_frame_files{
    R"({"frames": [{"filename": "é", "frame": {"x": 1, "y": 1, "w": 2, "h": 3}, "rotated": true, "trimmed": true,
        "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 3}, "sourceSize": {"w": 3, "h": 4}}],
        "meta": {"image": "atlas.png", "scale": "0.5"}})",
    R"({"textures": [{"image": "atlas.png", "frames": [{"filename": "é", "frame": {"x": 1.5, "y": 1, "w": 2, "h": 3},
        "rotated": true, "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 3, "h": 4}}]}]})",
    R"(<!-- first --><?xml version="1.0"?>
       <TextureAtlas imagePath="atlas.png"><SubTexture name="é" x="1" y="1.0" width="3" height="2" rotated="true"
       frameX="-1" frameY="-0" frameWidth="3" frameHeight="4" pivotX="2"/></TextureAtlas>)",
    R"(<TextureAtlas imagePath="atlas.png"><sprite n="é" x="1" y="1" w="3" h="2" oX="1" oW="3" oH="4" r="y"/>
       </TextureAtlas>)",
    R"(<!-- Created with Free texture packer --><TextureAtlas imagePath="atlas.png">
       <sprite n="é" x="1" y="1" w="2" h="3" oX="1" oW="3" oH="4" r="y"/></TextureAtlas>)",
    "atlas.png\nsize:8,4\né\nbounds:1,1,2,3\noffsets:1,1,3,4\nrotate:270\n",
    "\natlas.png\nformat: RGBA8888\né\n  rotate: 270\n  xy: 1, 1\n  size: 2, 3\n  orig: 3, 4\n  offset: 1, 1\n  index: "
    "-1",
};

const std::string keyed_tileset = R"(<tileset version="1.10" tilewidth="2" tileheight="1" margin="1" spacing="1"
    columns="9"><image source="atlas.png" trans="010100" width="99"/>
    <tile id="1"><animation><frame tileid="3" duration="80"/><frame tileid="0" duration="0"/>
    <frame tileid="2" duration="5"/></animation></tile></tileset>)";

/// The ways in which an editor may save `text`, which holds nothing beyond Latin-1.
std::vector<std::string> savings_of(const std::string& text) {
    std::string windows;
    for (const char byte : text) windows += byte == '\n' ? "\r\n" : std::string{byte};
    std::string latin;
    for (std::size_t at = 0; at < windows.size(); ++at)
        latin += windows[at] == '\xC3' ? static_cast<char>(windows[++at] + 0x40) : windows[at];
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char byte : latin) {
        little += {byte, '\0'};
        big += {'\0', byte};
    }
    return {text, "\xEF\xBB\xBF" + text, windows, latin, little, big};
}

TEST_CASE_METHOD(AtlasFolder, "a trimmed, turned frame is restored alike from every format, however it was saved") {
    const std::filesystem::path folder = u8"mes créations";
    copy_sheet(folder / "atlas.png");
    for (const std::string& text : turned_frame_files) {
        for (const std::string& bytes : savings_of(text)) {
            CAPTURE(text, bytes.size());
            const Atlas atlas = open_clean(bytes, folder / "sheet 1");
            CHECK(frame_names(atlas) == std::vector<std::string>{"é"});
            CHECK(origins(atlas, 0) == ".. 31 32 / .. 21 22 / .. 11 12 / .. .. ..");
            CHECK(detail::kind_of(path() / folder / "sheet 1").value() == detail::FileKind::atlas);
        }
    }
}

TEST_CASE_METHOD(AtlasFolder, "libGDX turns the other way, and orders an animation by index across pages") {
    copy_sheet("two.png");
    const Atlas atlas = open_clean(
        "atlas.png\nsize: 8, 4\nrun\nbounds: 1,1,2,3\nrotate: true\nindex: 10\n\n"
        "C:\\art\\two.png\nrun\nbounds: 0,0,2,1\nrotate: 180\nindex: 2\n");
    CHECK(origins(atlas, 0) == "12 11 / 22 21 / 32 31");
    CHECK(origins(atlas, 1) == "10 00");
    CHECK(atlas.frames[1].page == 1);
    REQUIRE(atlas.clips.size() == 1);
    CHECK(atlas.clips[0].frames == Indices{1, 0});
    CHECK(!atlas.clips[0].guessed);
}

TEST_CASE_METHOD(AtlasFolder, "a premultiplied page is not multiplied twice") {
    save_png(Image{{2, 1}, {64, 0, 128, 128}}, path() / "glass.png");
    Scene scene;
    AtlasArt art{scene,
                 open_clean("glass.png\npma: true\nwhole\nbounds: 0,0,1,1\ncut\nbounds: 0,0,1,1\noffsets: 0,0,2,1")};
    for (const char* name : {"whole", "cut"})
        CHECK(scene.texture(art.frame(name).texture).image.at(0, 0) == Color{128, 0, 255, 128});
}

TEST_CASE_METHOD(AtlasFolder, "JSON frames keep the file's order and repeated names, and play by number") {
    const std::vector<std::string> names{"run_10.png", "run_2.png", "", "", "run_1.png", "idle 1"};
    const Atlas atlas = open_clean(json_sheet(names, false));
    CHECK(frame_names(atlas) == names);
    REQUIRE(atlas.clips.size() == 1);
    CHECK(atlas.clips[0].name == "run");
    CHECK(atlas.clips[0].frames == Indices{4, 1, 0});
    CHECK(atlas.clips[0].guessed);
    CHECK(timeline_of(atlas.clips[0]).duration() == 3 * usual_frame_time);
    CHECK(find_frame(atlas, "RUN_2") == 1U);
}

TEST_CASE_METHOD(AtlasFolder, "tags play in four directions, and ping-pong never shows an end twice") {
    const auto tag = [&](const std::string& rest) {
        return open_clean(tagged_sheet(R"({"name": "t", "from": 0, "to": 3, )" + rest + "}")).clips.at(0);
    };
    CHECK(played(tag(R"("direction": "forward")")) == Indices{0, 1, 2, 3});
    CHECK(played(tag(R"("direction": "reverse")")) == Indices{3, 2, 1, 0});
    CHECK(played(tag(R"("direction": "pingpong")")) == Indices{0, 1, 2, 3, 2, 1});
    CHECK(played(tag(R"("direction": "pingpong_reverse")")) == Indices{3, 2, 1, 0, 1, 2});
    CHECK(played(tag(R"("direction": "pingpong", "repeat": "1")")) == Indices{0, 1, 2, 3});
    const AtlasClip twice = tag(R"("direction": "pingpong", "repeat": "2")");
    CHECK(played(twice) == Indices{0, 1, 2, 3, 2, 1, 0});
    CHECK(timeline_of(twice).loops == 1);
    CHECK(timeline_of(tag(R"("repeat": "3")")).loops == 3);
    CHECK(timeline_of(tag(R"("color": "#000")")).loops == forever);
    CHECK(timeline_of(tag(R"("color": "#000")")).duration().count() == 100);
}

TEST_CASE_METHOD(AtlasFolder, "linked pages follow a file's own frames, and may link back") {
    write("two.json", json_sheet({"b", "a"}, false, R"("related_multi_packs": ["one.json"], )"));
    const Atlas atlas = open_clean(json_sheet({"a"}, false, R"("related_multi_packs": ["two.json", "two.json"], )",
                                              R"(, "animations": {"both": ["b", "a"]})"),
                                   "one.json");
    CHECK(frame_names(atlas) == std::vector<std::string>{"a", "b", "a"});
    CHECK(atlas.clips.at(0).frames == Indices{1, 0});
}

TEST_CASE_METHOD(AtlasFolder, "a tileset goes by its real image, with its colour key and its halt") {
    for (const std::string& bytes : savings_of(keyed_tileset)) {
        const Atlas atlas = open_clean(bytes);
        REQUIRE(atlas.frames.size() == 4);
        CHECK(origins(atlas, 0) == ".. 21");
        CHECK(origins(atlas, 3) == "43 53");
        CHECK(atlas.clips.at(0).name == "1");
        CHECK(played(atlas.clips[0]) == Indices{3, 0});
        CHECK(timeline_of(atlas.clips[0]).loops == 1);
    }
    const Atlas collection = open_clean(R"(<tileset><tile id="7" x="6" y="3" width="2" height="1">
        <image source="atlas.png"/><animation><frame tileid="9" duration="5"/></animation></tile>
        <tile id="9"><image source="atlas.png"/></tile></tileset>)");
    CHECK(frame_names(collection) == std::vector<std::string>{"7", "9"});
    CHECK(origins(collection, 0) == "63 73");
    CHECK(collection.pages.size() == 1);
    CHECK(collection.clips.at(0).frames == Indices{1});
}

TEST_CASE_METHOD(AtlasFolder, "an image is one frame, or the cells of a grid") {
    CHECK(frame_names(load_atlas(path() / "atlas.png").value()) == std::vector<std::string>{"atlas.png"});
    const Atlas cells = load_atlas(path() / "atlas.png", {AtlasGrid{{2, 1}, 1, 1}}).value();
    CHECK(frame_names(cells) == std::vector<std::string>{"0", "1", "2", "3"});
    CHECK(origins(cells, 1) == "41 51");
    CHECK(cells.clips.empty());
    check_one_problem(load_atlas(path() / "atlas.png", {AtlasGrid{{9, 1}}}), "error", "no cell of 9x1 fits");
    check_one_problem(load_atlas(write("a.json", tagged_sheet("")), {AtlasGrid{{1, 1}}}), "warning", "grid is ignored");
}

TEST_CASE("a grid cuts every frame of a moving picture, and gives each cell the animation") {
    const auto gif = corpus_path("art/made-here/dispose3.gif");
    if (!gif) return;
    const Atlas whole = load_atlas(*gif).value();
    const auto [width, height] = whole.frames[0].size;
    const Atlas halves = load_atlas(*gif, {AtlasGrid{{width / 2, height}}}).value();
    REQUIRE(halves.clips.size() == 2);
    CHECK(halves.clips[1].frames == Indices{1, 3, 5, 7});
    CHECK(halves.clips[1].durations == whole.clips[0].durations);
    CHECK(halves.frames[5].name == "1 2");
}

TEST_CASE_METHOD(AtlasFolder, "a folder's images are frames in the order of their numbers") {
    for (const char* name : {"T/2.png", "T/1.png", "run10.png", "run2.PNG", "run2.png~", ".hidden/run3.png"})
        copy_sheet(std::filesystem::path{"frames"} / name);
    write("frames/notes.txt", "not a frame");
    const detail::FileLog log;
    const Atlas atlas = load_atlas(path() / "frames/").value();
    CHECK(frame_names(atlas) == std::vector<std::string>{"run2.PNG", "run10.png", "T/1.png", "T/2.png"});
    REQUIRE(atlas.clips.size() == 2);
    CHECK(atlas.clips[1].name == "T");
    CHECK(atlas.clips[1].frames == Indices{2, 3});
    CHECK(log.files().contains(path() / "frames/T"));

    write("frames/source.psd", std::string{"8BPS\0\1", 6});
    check_one_problem(load_atlas(path() / "frames"), "source.psd: warning", "PSD");
    std::filesystem::remove(path() / "frames/source.psd");
    write("frames/run4.png", "");
    check_one_problem(load_atlas(path() / "frames"), "run4.png: error", "empty");
}

TEST_CASE_METHOD(AtlasFolder, "an image that an export names on another machine is found beside it") {
    const auto naming = [](const std::string& image) {
        return "<TextureAtlas imagePath='" + image + "'><SubTexture width='1' height='1'/></TextureAtlas>";
    };
    for (const char* image : {"C:\\Users\\ann\\ATLAS.PNG", "/home/ann/atlas.png", "..\\export\\atlas.png"})
        CHECK(open_clean(naming(image)).pages[0].file == path() / "atlas.png");
    check_one_problem(open(naming("sprites.png"), "atlas.xml"), "warning", "so atlas.png is used");
    CHECK(open_clean(naming(""), "atlas.kenney.xml").pages[0].file == path() / "atlas.png");

    const detail::FileLog log;
    check_one_problem(open(naming("art/lost.png")), "sheet.txt:1: error", "\"art/lost.png\" was not found");
    for (const char* awaited : {"sheet.txt", "art/lost.png", "lost.png", "sheet.png"})
        CHECK(log.files().contains(path() / awaited));
}

TEST_CASE_METHOD(AtlasFolder, "each fault in an atlas is reported with its line and a remedy") {
    const std::string page = "atlas.png\nsize: 8,4\n";
    const std::vector<std::array<std::string, 3>> faults{
        {"", "error", "empty"},
        {"just words", "error", "neither an image nor an atlas"},
        {"images {\n image: \"a.png\"\n}", "error", "Defold"},
        {"<plist/>", ":1: error", "Cocos2d"},
        {"<map version='1.10'/>", ":1: error", "Tiled map"},
        {R"({"tilewidth": 8})", ":1: error", ".tsx"},
        {"{\n\"frames\": [,\n]}", ":2: error", "malformed JSON"},
        {"{\n“frames”: []}", ":2: error", "curly"},
        {tagged_sheet("").substr(0, 100), ":3: error", "cut short"},
        {"{\"a\":" + std::string(100'000, '['), ":1: error", "nested"},
        {json_sheet({}, false), "error", "no frames"},
        {json_sheet({"", "", "", "", "", "", "", "", "far"}, false), ":10: error",
         "\"far\" (1x1 at 8,0) reaches outside"},
        {json_sheet({"a"}, false, R"("size": {"w": 16, "h": 8}, )"), ":3: warning", "is 8x4, but this file says 16x8"},
        {json_sheet({"a"}, false, R"("related_multi_packs": ["no.json"], )"), ":3: warning", "no.json"},
        {json_sheet({"a"}, false, "", R"(, "animations": {"go": ["a", "z"]})"), ":3: warning", "skips \"z\""},
        {tagged_sheet(R"({"name": "t", "from": 2, "to": 4})"), ":6: warning", "frames 0 to 3"},
        {tagged_sheet(R"({"from": 0, "to": 1, "direction": "up"})"), ":6: error", "direction"},
        {tagged_sheet(R"({"from": "5o", "to": 1})"), ":6: error", "not a number"},
        {"<TextureAtlas imagePath='atlas.png'>\n<SubTexture x='1e30' width='1' height='1'/></TextureAtlas>",
         ":2: error", "too large"},
        {"<tileset tilewidth='0' tileheight='1'><image source='atlas.png'/></tileset>", ":1: error", "tilewidth"},
        {page + "a\nbounds: 0,0,1\n", ":4: error", "4 numbers"},
        {page + "a\nindex: 1\n", ":3: error", "no bounds"},
        {page + "a\nbounds: 0,0,1,1\nrotate: 45", ":5: error", "rotate"},
        {page + "a\nbounds: 0,0,1,1\noffsets: 0,0,99999,1", ":3: error", "16384"},
        {page + "a\nbounds: 0,0,2,1\noffsets: 1,0,2,1", ":3: warning", "is cut"},
        {page + "a\nbounds: 0,0,0,0", ":3: warning", "no pixels"},
        {page + "a\nbounds: 0,0,1,1\noffsets: 0,0,16384,16384\nb\nbounds: 0,0,1,1", "error", "1 GiB"},
    };
    for (const auto& [text, place, words] : faults) {
        CAPTURE(text.substr(0, 200));
        check_one_problem(open(text), place, words);
    }
    CHECK(open(page + "a\nbounds: 9,0,1,1\nb\nbounds: x\n\nlost.png\n").diagnostics().size() == 3);
}

TEST_CASE_METHOD(AtlasFolder, "a damaged description either fails or gives frames and clips that can be used") {
    std::vector<std::string> files = turned_frame_files;
    files.push_back(keyed_tileset);
    files.push_back(tagged_sheet(R"({"from": 1, "to": 3, "direction": "pingpong", "repeat": "3"})"));
    constexpr std::string_view letters = "0129-,:\"\n {}[]<>/e.";
    Dice dice{5};
    int loaded = 0;
    for (int round = 0; round < 900; ++round) {
        std::string text = files[dice.index(files.size())];
        text.replace(dice.index(text.size()), dice.index(3), dice.index(3), letters[dice.index(letters.size())]);
        CAPTURE(text);
        const Result<Atlas> atlas = open(text);
        if (!atlas) continue;
        ++loaded;
        Scene scene;
        AtlasArt art{scene, *atlas};
        for (const AtlasFrame& frame : atlas->frames) CHECK(scene.clip(art.clip(frame.name)).duration().count() > 0);
        for (const AtlasClip& clip : atlas->clips) CHECK(scene.clip(art.clip(clip.name)).duration().count() > 0);
    }
    CHECK(loaded > 100);
}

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

TEST_CASE_METHOD(AtlasFolder, "a file's kind goes by how it starts, whatever its name") {
    using detail::FileKind;
    const auto kind = [&](std::string_view bytes) { return detail::kind_of(write("file.png", bytes)).value(); };
    CHECK(kind("<?xml version='1.0'?><!-- <Game> --><theme Name='cut sh") == FileKind::theme);
    CHECK(kind("<!--" + std::string(100'000, ' ') + "--><Scene/>") == FileKind::scene);
    CHECK(kind("{\"frames\": [") == FileKind::atlas);
    CHECK(kind(read("atlas.png")) == FileKind::image);
    CHECK(kind("OggS") == FileKind::sound);
    CHECK(kind("<html/>") == FileKind::unknown);
    CHECK(detail::kind_of(path()).value() == FileKind::atlas);
    check_one_problem(detail::kind_of(write("new.xml", "")), "error", "empty");
}

TEST_CASE_METHOD(AtlasFolder, "an image is found however an export spells its path") {
    const auto naming = [](const std::string& image) {
        return R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}, "meta":)"
               "\n"
               R"({"image": ")" +
               image + "\"}}";
    };
    copy_sheet("tiles.png");
    for (const char* bare : {R"(C:\Users\ann\tiles.png)", R"(new\tiles.png)"}) {
        check_one_problem(open(naming(bare)), ":2: warning", "backslashes");
        CHECK(open(naming(bare))->pages[0].file == path() / "tiles.png");
    }
    for (const char* escaped : {R"(C:\\users\\tiles.png)", R"(art\/\u0074iles.png)"})
        CHECK(open_clean(naming(escaped)).pages[0].file == path() / "tiles.png");

    copy_sheet(u8"\u00C9t\u00E9 \u30AC.png");
    copy_sheet(u8"n\u0303.png");
    for (const char* name : {"E\u0301te\u0301 \u30AB\u3099.png", "\u00F1.png"})
        CHECK(open_clean(naming(name)).frames.size() == 1);
    CHECK(!open(naming("Ete \u30AB.png")));

    const std::string red_dot =
        "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/"
        "pLvAAAAAElFTkSuQmCC";
    CHECK(restore_frame(open_clean(naming(red_dot)), 0) == Image{{1, 1}, {255, 0, 0}});
    const Result<Atlas> cut_short = open(naming(red_dot.substr(0, 70)));
    check_one_problem(cut_short, "sheet.txt: error", "cut short");
}

TEST_CASE_METHOD(AtlasFolder, "odd values that real tools write are read") {
    copy_sheet("P1 idle.png");
    const Atlas dated =
        open_clean("P1 idle.png\nsize: 8,4\na\nbounds: 1,0,1,1\nindex: 20240101\na\nbounds: 0,0,1,1\nindex: 3");
    CHECK(dated.clips.at(0).frames == Indices{1, 0});
    CHECK(origins(open("atlas.png\na\nxy: 2,0\nsize: 2,1\noffset: 1,0").value(), 0) == ".. 20");
    CHECK(origins(open_clean("<TextureAtlas imagePath='atlas.png'><SubTexture width='2' height='1' frameWidth='-1' "
                             "frameHeight='-1'/></TextureAtlas>"),
                  0) == "00 10");

    const Result<Atlas> instant = open(
        R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 0}], "meta": {"image": "atlas.png"}})");
    check_one_problem(instant, ":1: warning", "0 ms");
    CHECK(instant->frames[0].duration == usual_frame_time);
    check_one_problem(open(tagged_sheet(R"({"name": "t", "from": -1, "to": 1})")), ":6: warning", "from frame -1 to 1");
}

TEST_CASE_METHOD(AtlasFolder, "a folder that holds one export stands for its description") {
    copy_sheet("out/atlas.png");
    write("out/package.json", "{}");
    CHECK(load_atlas(path() / "out")->format == "folder of images");
    write("out/atlas.json", "");
    check_one_problem(load_atlas(path() / "out"), "atlas.json: error", "empty");
    write("out/atlas.json", tagged_sheet(""));
    CHECK(load_atlas(path() / "out")->frames.size() == 4);
    write("out/other.json", tagged_sheet(""));
    CHECK(load_atlas(path() / "out")->format == "folder of images");
}

}  // namespace
}  // namespace skewfall::test
