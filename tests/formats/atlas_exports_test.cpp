#include <string>
#include <vector>

#include "atlas_folder.hpp"

// What each tool means by the less obvious parts of its exports.
namespace skewfall::test {
namespace {

std::string one_frame_sheet(const std::string& fields, const std::string& app = "https://www.aseprite.org/") {
    return R"({"frames": {"a": {)" + fields + R"(}}, "meta": {"image": "atlas.png", "app": ")" + app + "\"}}";
}

std::string starling_sheet(const std::vector<std::string>& names, const std::string& comment = "") {
    std::string text = "<TextureAtlas imagePath='atlas.png'><!-- " + comment + " -->";
    for (const std::string& name : names)
        text.append("\n<SubTexture name='").append(name).append("' x='0' y='0' width='1' height='1'/>");
    return text + "</TextureAtlas>";
}

TEST_CASE_METHOD(AtlasFolder, "Aseprite's inner padding is no part of a frame") {
    const std::string padded = R"("frame": {"x": 0, "y": 0, "w": 4, "h": 3}, )";
    CHECK(origins(open_clean(one_frame_sheet(padded + R"("trimmed": true, "sourceSize": {"w": 3, "h": 1},
                                  "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 1})")),
                  0) == ".. 11 21");
    CHECK(origins(open_clean(one_frame_sheet(padded + R"("trimmed": false, "sourceSize": {"w": 2, "h": 1},
                                  "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1})")),
                  0) == "11 21");
}

TEST_CASE_METHOD(AtlasFolder, "a blank frame may have an offset that has wrapped round") {
    save_png(Image{{1, 1}}, path() / "atlas.png");
    const std::string json = one_frame_sheet(R"("frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "trimmed": true,
        "spriteSourceSize": {"x": 4294967294, "y": 2147483647, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 1})");
    const std::string xml = R"(<TextureAtlas imagePath="atlas.png"><SubTexture name="a" x="0" y="0" width="1"
        height="1" frameX="-4294967294" frameY="0" frameWidth="2" frameHeight="1"/></TextureAtlas>)";
    const std::string gdx = "atlas.png\na\nbounds: 0,0,1,1\noffsets: 4294967294,0,2,1";
    for (const std::string& text : {json, xml, gdx}) CHECK(origins(open_clean(text), 0) == ".. ..");
}

TEST_CASE_METHOD(AtlasFolder, "a polygon-packed frame has only what its triangles cover") {
    const std::string box = R"("frame": {"x": 1, "y": 1, "w": 2, "h": 2}, "triangles": [[0, 1, 2]], )";
    for (const char* corners : {R"("verticesUV": [[1, 1], [3, 1], [1, 3]])", R"("vertices": [[0, 0], [2, 0], [0, 2]])"})
        CHECK(origins(open_clean(one_frame_sheet(box + corners, "TexturePacker")), 0) == "11 21 / 12 ..");
    const std::string turned = box + R"("rotated": true, "vertices": [[0, 0], [2, 0], [0, 2]])";
    CHECK(origins(open_clean(one_frame_sheet(turned, "TexturePacker")), 0) == "21 22 / 11 ..");
    check_one_problem(open(one_frame_sheet(box + R"("vertices": [[0, 0]])")), "error", "not three of its vertices");
}

TEST_CASE_METHOD(AtlasFolder, "Adobe Animate's last four digits count the frames of a symbol") {
    const Atlas named = open_clean(starling_sheet({"zap10004", "zap10005", "zap20007", "zap20008"}, "Adobe Animate"));
    const Atlas unnamed = open_clean(starling_sheet({"zap10000", "zap10001", "zap20000", "zap20001"}));
    for (const Atlas* atlas : {&named, &unnamed}) {
        REQUIRE(atlas->clips.size() == 2);
        CHECK(atlas->clips[1].name == "zap2");
        CHECK(atlas->clips[1].frames == Indices{2, 3});
    }
    CHECK(open_clean(starling_sheet({"shot09999", "shot10000", "shot10001"})).clips.at(0).frames == Indices{0, 1, 2});
}

TEST_CASE_METHOD(AtlasFolder, "a tileset's images may be embedded") {
    const std::string image = R"(<image format="png"><data encoding="base64">
        iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC
        </data></image>)";
    for (const std::string& body : {image, "<tile id='0'>" + image + "</tile>"})
        CHECK(restore_frame(open_clean("<tileset tilewidth='1' tileheight='1'>" + body + "</tileset>"), 0) ==
              Image{{1, 1}, {255, 0, 0}});
}

TEST_CASE_METHOD(AtlasFolder, "a frame with no place, or with another's name, gets a warning") {
    check_one_problem(
        open("<TextureAtlas imagePath='atlas.png'>\n<SubTexture name='a' y='0' width='1' height='1'/></TextureAtlas>"),
        ":2: warning", "\"a\" has no x");
    check_one_problem(open("atlas.png\na\nsize: 1,1\nindex: -1"), ":2: warning", "has no \"xy\"");
    for (const std::string& text : {starling_sheet({"a", "a"}), json_sheet({"a", "a"}, false)})
        check_one_problem(open(text), ":3: warning", "two frames have the name \"a\"");
}

TEST_CASE_METHOD(AtlasFolder, "a folder gives its separate pictures and the frames of its exports") {
    for (const char* name : {"in/atlas.png", "in/run_0.png", "in/run_1.png", "in/b.png"}) copy_sheet(name);
    write("in/old.json", tagged_sheet(R"({"name": "run", "from": 0, "to": 1})"));
    write("in/rest.atlas", "atlas.png\nfar\nbounds: 7,3,1,1");
    const Atlas atlas = load_atlas(path() / "in").value();
    CHECK(frame_names(atlas) == std::vector<std::string>{"b.png", "run_0.png", "run_1.png", "a", "c", "d", "far"});
    CHECK(atlas.clips.at(find_clip(atlas, "run").value()).frames == Indices{1, 2});
    CHECK(atlas.clips.at(find_clip(atlas, "old run").value()).frames == Indices{3, 0});
    CHECK(atlas.frames[0].duration == Milliseconds{20});
}

}  // namespace
}  // namespace skewfall::test
