#include <algorithm>
#include <cmath>

#include "scene_folder.hpp"

namespace skewfall {
namespace {

/// The cells from -2 to 2 that the region fills, top row first, with / between rows.
std::string cells_filled_by(const std::string& region) {
    const SceneFile loaded = test::SceneFolder{}.load_clean("<Camera Window='-2,2,2,-2'/><Fill>" + region + "</Fill>");
    std::string cells = "...../...../...../...../.....";
    for (const Entity block : loaded.scene.blocks()) {
        const glm::ivec3 at = loaded.scene.position(block);
        const int index = 6 * (2 - at.y) + at.x + 2;
        cells.at(static_cast<std::size_t>(index)) = '#';
    }
    return cells;
}

std::string nested_in(const std::string& name, const std::string& attributes, int depth, const std::string& inner) {
    const std::string open = "<" + name + " " + attributes + ">";
    const std::string close = "</" + name + ">";
    std::string xml;
    for (int level = 0; level < depth; ++level) xml += open;
    xml += inner;
    for (int level = 0; level < depth; ++level) xml += close;
    return xml;
}

const std::string flag_region = "<RightTriangle Width='2' Height='1'/>";
const std::string bar_region = "<Rectangle Width='2' Height='0'/>";

}  // namespace

TEST_CASE("every region element means what the manual says") {
    CHECK(cells_filled_by("<Rectangle Width='4' Height='2'/>") == "...../#####/#####/#####/.....");
    CHECK(cells_filled_by("<ellipse radiusx=' 2 ' RADIUSY='1'/>") == "...../..#../#####/..#../.....");
    CHECK(cells_filled_by("<RightTriangle Width='-2' Height='-1'/>") == "...../...../###../..#../.....");
    CHECK(cells_filled_by("<Polygon Points='-2,-2  2 , -2\n\t0, 0'/>") == "...../...../..#../.###./#####");
    CHECK(cells_filled_by("<Polyline Points='-2,2 0,0 2,0' Width='1'/>") == "#..../.#.../..###/...../.....");
    CHECK(cells_filled_by("<Polyline Points='-2,2 0,0 2,0'/>") == cells_filled_by("<Empty/>"));
    CHECK(cells_filled_by("<Translate X='-1' Y='1'>" + flag_region + "</Translate>") ==
          ".#.../.###./...../...../.....");
    CHECK(cells_filled_by("<Scale Y='-2'>" + flag_region + "</Scale>") == "...../...../..###/..##./..#..");
    CHECK(cells_filled_by("<RotateLeft>" + flag_region + "</RotateLeft>") == "..#../..#../.##../...../.....");
    CHECK(cells_filled_by("<Complement>" + flag_region + "</Complement>") == "#####/##.##/##.../#####/#####");
    CHECK(cells_filled_by("<Union>" + flag_region + bar_region + "</Union>") == "...../..#../.####/...../.....");
    CHECK(cells_filled_by("<Intersect>" + flag_region + bar_region + "</Intersect>") ==
          "...../...../..##./...../.....");
    CHECK(cells_filled_by("<Xor>" + flag_region + bar_region + "<Rectangle Width='1' Height='1'/></Xor>") ==
          "...../..#../.##.#/...../.....");
    CHECK(cells_filled_by(nested_in("RotateLeft", "", 255, bar_region)) == "...../..#../..#../..#../.....");
}

TEST_CASE("fills are counted together, and also after another error") {
    const test::SceneFolder folder;
    const std::string half = "<Fill><Rectangle Width='3000' Height='3000'/></Fill>";
    test::check_one_problem(folder.load(half + "\n" + half), "scene.xml:3: error", "limit");
    CHECK(folder.load("<Block Color='x'/><Fill><Complement><Empty/></Complement></Fill>").diagnostics().size() == 2);
}

TEST_CASE("a picture can be a file by itself, and its points can be parted by any white space") {
    const test::SceneFolder folder;
    const SceneFile loaded =
        load_scene(
            folder.write("alone.xml", "<Picture><Region><Polygon Points='0,0&#10;4,0&#9;0,4'/></Region></Picture>"))
            .value();
    CHECK(loaded.scene.picture(PictureLayer::behind).top_at({1, 1}) == 0U);
}

TEST_CASE("a bad region or fill gets one error, at its line") {
    const test::SceneFolder folder;
    const auto check = [&folder](const std::string& region, std::string_view words) {
        test::check_one_problem(folder.load("<Fill>" + region + "</Fill>"), "scene.xml:2: error", words);
    };
    check("<Scale X='0'>" + bar_region + "</Scale>", "zero scale");
    check(nested_in("Scale", "X='1e-15'", 200, bar_region), "scales too far");
    check("<Polygon Points='0,0 1,1'/>", "has 2 points, but a <Polygon> needs at least 3");
    check("<Polyline Points='0,0'/>", "needs at least 2");
    check("<Polygon Points='0,0 1,1 2'/>", "\"2\", which is not a point");
    check("<Polygon Points='0,0 1,1 nan,2'/>", "not a point");
    check("<Rectangle Width='1'/>", "has no Height");
    check("<Ellipse RadiusX='-1' RadiusY='1'/>", "too small");
    check("<Union>" + bar_region + "</Union>", "needs two or more");
    check("<Translate>" + bar_region + bar_region + "</Translate>", "<Union>");
    check("", "<Fill> holds no region");
    check(nested_in("Complement", "", 20'000, bar_region), "nested more than 256 deep");
    check("<Complement><Empty/></Complement>", "give the camera a Window");
    check("<Rectangle Width='1e5' Height='1e5'/>", "limit of 16,777,216 blocks");
    test::check_one_problem(folder.load("<Fill From='2' To='1'><Empty/></Fill>"), ":2: error", "below From");
}

TEST_CASE("a fill has heights, a block's looks and a ripple") {
    const SceneFile loaded = test::SceneFolder{}.load_clean(
        "<Fill From='1' To='2' PosX='0.5' Color='1,2,3' Delay='-50'><Ripple X='10' Z='1' Outward='100' Center='1,0'/>"
        "<Animation><Frame TextureUID='1' Time='10'/></Animation>" +
        bar_region + "</Fill>");
    REQUIRE(loaded.scene.block_count() == 6);
    for (const Entity entity : loaded.scene.blocks()) {
        const Block block = loaded.scene.describe(entity);
        const float x = block.position.x - 0.5f;
        CHECK(block.color == Color{1, 2, 3});
        CHECK(block.playback.delay.count() == std::lround(-50 + 10 * x + block.position.z + 100 * (1 - x)));
    }
}

}  // namespace skewfall
