#include <skewfall/geometry/picture.hpp>

#include "scene_folder.hpp"

namespace skewfall::test {

TEST_CASE("the pictures of a layer join in the file's order") {
    const SceneFile loaded = SceneFolder{}.load_clean(R"(
        <Picture><Region Color="255,0,0" Name="sun"><Ellipse RadiusX="2" RadiusY="2"/></Region></Picture>
        <Picture Layer="Front"><Region Opacity="0.2"><Rectangle Width="1" Height="1"/></Region></Picture>
        <Picture Layer="behind"><Region Color="#0000ff"><RightTriangle Width="3" Height="3"/></Region></Picture>)");
    const Picture& behind = loaded.scene.picture();
    REQUIRE(behind.regions.size() == 2);
    CHECK(behind.regions[0].name == "sun");
    CHECK(behind.regions[1].color == Color{0, 0, 255});
    CHECK(behind.top_at({1, 1}) == 1U);
    CHECK(behind.top_at({-1, 1}) == 0U);
    const Picture& front = loaded.scene.picture(PictureLayer::front);
    REQUIRE(front.regions.size() == 1);
    CHECK(front.regions[0].color == Color{255, 255, 255, 51});
}

TEST_CASE("a scene with no camera frames its pictures with its blocks") {
    const auto window = [](const std::string& region, const std::string& rest = "") {
        return SceneFolder{}.load_clean("<Picture><Region>" + region + "</Region></Picture>" + rest).view.camera.window;
    };
    const std::string square = "<Rectangle Width='20' Height='20'/>";
    CHECK(window(square) == UserRect{-11, 11, 11, -11});
    CHECK(window("<Complement>" + square + "</Complement>") == UserRect{-11, 11, 11, -11});
    CHECK(window("<Rectangle Width='0.002' Height='0.002'/>").width() < 0.003);
    CHECK(window("<Polyline Points='0,5 8,5'/>").height() > 0);
    CHECK(window("<Empty/>") == Camera{}.window);

    const UserRect both = window(square, "<Block PosX='40'/>");
    CHECK(both.left == -11);
    CHECK(both.right > 40.5);
}

TEST_CASE("a picture's mistakes are named") {
    const SceneFolder folder;
    check_one_problem(folder.load("<Picture Layer='top'/>"), "scene.xml:2", "front");
    check_one_problem(folder.load("<Picture><Region Color='1,2,3'/></Picture>"), "scene.xml:2", "Region");
    check_one_problem(folder.load("<Picture><Ellipse RadiusX='1' RadiusY='1'/></Picture>"), "scene.xml:2", "<Region");
}

}  // namespace skewfall::test
