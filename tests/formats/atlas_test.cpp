#include <array>
#include <string>
#include <vector>

#include <skewfall/formats/atlas_art.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/load_scope.hpp>

#include "atlas_folder.hpp"
#include "support/corpus.hpp"
#include "support/dice.hpp"

namespace skewfall::test {
namespace {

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
    return {text, "\xEF\xBB\xBF" + text, windows, little, big};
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
            CHECK(kind_of(path() / folder / "sheet 1").value() == FileKind::atlas);
        }
    }
}

TEST_CASE_METHOD(AtlasFolder, "a name in a charset that is not stated is an error at its line, in every format") {
    for (std::string text : turned_frame_files) {
        const std::size_t letter = text.find("é");
        const Result<Atlas> atlas = load_atlas(write("sheet", text.replace(letter, 2, "\xE9")));
        CAPTURE(text);
        CHECK(atlas.error().line == 1 + std::ranges::count(text.substr(0, letter), '\n'));
        CHECK(atlas.error().remedy.starts_with("save the file as UTF-8"));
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
    CHECK(find_clip(atlas, "Run") == 0U);
    CHECK_FALSE(find_clip(atlas, "idle"));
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
    const LoadScope log;
    const Atlas atlas = load_atlas(path() / "frames/").value();
    CHECK(frame_names(atlas) == std::vector<std::string>{"run2.PNG", "run10.png", "T/1.png", "T/2.png"});
    REQUIRE(atlas.clips.size() == 2);
    CHECK(atlas.clips[1].name == "T");
    CHECK(atlas.clips[1].frames == Indices{2, 3});
    CHECK(log.files().contains(path() / "frames/T"));

    write("frames/source.psd", std::string{"8BPS\0\1", 6});
    check_one_problem(load_atlas(path() / "frames"), "source.psd: warning", "cut short");
    std::filesystem::remove(path() / "frames/source.psd");
    write("frames/run4.png", "");
    check_one_problem(load_atlas(path() / "frames"), "run4.png: error", "empty");
}

TEST_CASE_METHOD(AtlasFolder, "each fault in an atlas is reported with its line and a remedy") {
    const std::string page = "atlas.png\nsize: 8,4\n";
    const std::vector<std::array<std::string, 3>> faults{
        {"", "error", "empty"},
        {"just words", "error", "neither an image nor an atlas"},
        {"images {\n image: \"a.png\"\n}", "error", "Defold"},
        {"<plist/>", ":1: error", "Cocos2d"},
        {"<map version='1.10'/>", ":1: error", "Tiled map"},
        {R"({"layers": []})", ":1: error", "Tiled map"},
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
        {tagged_sheet(R"({"name": "t", "from": 0, "to": 1, "direction": "up"})"), ":6: error", "direction"},
        {tagged_sheet(R"({"name": "t", "from": "5o", "to": 1})"), ":6: error", "not a number"},
        {"<TextureAtlas imagePath='atlas.png'>\n<SubTexture name='a' x='1e30' y='0' "
         "width='1' height='1'/></TextureAtlas>",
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

TEST_CASE_METHOD(AtlasFolder, "odd values that real tools write are read") {
    copy_sheet("P1 idle.png");
    const Atlas dated =
        open_clean("P1 idle.png\nsize: 8,4\na\nbounds: 1,0,1,1\nindex: 20240101\na\nbounds: 0,0,1,1\nindex: 3");
    CHECK(dated.clips.at(0).frames == Indices{1, 0});
    CHECK(origins(open("atlas.png\na\nxy: 2,0\nsize: 2,1\noffset: 1,0").value(), 0) == ".. 20");
    CHECK(origins(open_clean("<TextureAtlas imagePath='atlas.png'><SubTexture name='a' x='0' y='0' "
                             "width='2' height='1' frameWidth='-1' frameHeight='-1'/></TextureAtlas>"),
                  0) == "00 10");

    const Result<Atlas> instant = open(
        R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 0}},
            "meta": {"image": "atlas.png"}})");
    check_one_problem(instant, ":1: warning", "0 ms");
    CHECK(instant->frames[0].duration == usual_frame_time);
    check_one_problem(open(tagged_sheet(R"({"name": "t", "from": -1, "to": 1})")), ":6: warning", "from frame -1 to 1");
}

}  // namespace
}  // namespace skewfall::test
