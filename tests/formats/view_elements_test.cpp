#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

TEST_CASE_METHOD(SceneFolder, "a scene that states no view has a plain cabinet") {
    const View view = load_clean("<Block/>").view;
    CHECK(view.projection == Projection{Cabinet{}});
    CHECK(view.faces == FaceStyle{});
    CHECK(view.camera.height == 0);
}

TEST_CASE_METHOD(SceneFolder, "a perspective has a field of view and shades") {
    CHECK(load_clean("<Perspective/>").view.projection == Projection{Perspective{50, 0.7F, 0.5F}});
    CHECK(load_clean("<perspective fieldofview='90' ShadeX='1.25' ShadeY='0'/>").view.projection ==
          Projection{Perspective{90, 1.25F, 0}});
}

TEST_CASE_METHOD(SceneFolder, "an isometric sees figures from above, and maps from their lower edge") {
    using enum Isometric::Corner;
    const auto read = [&](const std::string& attributes) {
        return std::get<Isometric>(load_clean("<Isometric " + attributes + "/>").view.projection);
    };
    CHECK(read("") == Isometric{UpAxis::y, top_right, 0.65F, 0.85F});
    CHECK(read("Up='Z'") == Isometric{UpAxis::z, bottom_right});
    CHECK(read("Up='z' Corner='top-right'") == Isometric{UpAxis::z, top_right});
    CHECK(read("Corner='Bottom-Left' ShadeX='1' ShadeY='2'") == Isometric{UpAxis::y, bottom_left, 1, 2});
    CHECK(read("Corner='top-left'").corner == top_left);
}

TEST_CASE_METHOD(SceneFolder, "faces have a style") {
    CHECK(load_clean("<Faces/>").view.faces == FaceStyle{Sides::filled, Edges::plain, 0.06F});
    CHECK(load_clean("<Faces Sides='WIRE' Edges='outlined' EdgeWidth='0.5'/>").view.faces ==
          FaceStyle{Sides::wire, Edges::outlined, 0.5F});
    CHECK(load_clean("<Faces Sides='none' Edges='bevelled'/>").view.faces == FaceStyle{Sides::none, Edges::bevelled});
}

TEST_CASE_METHOD(SceneFolder, "what lies at the camera's height is drawn at its own x and y") {
    const std::string projection = GENERATE("<Cabinet/>", "<Perspective/>");
    const auto drawn_at = [&](const std::string& height, double z) {
        const View view = load_clean(projection + "<Camera Window='0,10,10,0' " + height + "/><Block PosZ='3'/>").view;
        return project(view, {2, 1, z}).value_or(UserPoint{});
    };
    CHECK(drawn_at("Height='-7'", -7) == UserPoint{2, 1});
    CHECK(drawn_at("", 0) == UserPoint{2, 1});
    CHECK(drawn_at("Height='-7'", -6).x < 2);
}

TEST_CASE_METHOD(SceneFolder, "with no window, all is in the picture under every projection") {
    const std::string projection = GENERATE("<Cabinet Angle='200' Depth='1'/>", "<Perspective FieldOfView='120'/>",
                                            "<Isometric/>", "<Isometric Up='z'/>");
    CAPTURE(projection);
    const SceneFile loaded =
        load_clean(projection + "<Block PosX='-20' PosZ='40'/><Block PosX='7' PosY='30' PosZ='-8'/>");
    const UserRect window = loaded.view.camera.window;
    for (const Entity block : loaded.scene.blocks()) {
        const UserPoint place = project(loaded.view, loaded.scene.position(block)).value_or(UserPoint{1e9, 1e9});
        CHECK((window.left < place.x && place.x < window.right));
        CHECK((window.bottom < place.y && place.y < window.top));
    }
}

TEST_CASE_METHOD(SceneFolder, "a height with no window leaves a parallel projection framed") {
    CHECK(load("<Camera Height='50'/><Isometric/><Block/>")->view == load("<Isometric/><Block/>")->view);
}

TEST_CASE_METHOD(SceneFolder, "a bad view is an error that names its line and its cause") {
    check_one_problem(load("<Perspective FieldOfView='180'/>"), "scene.xml:2: error", "FieldOfView");
    check_one_problem(load("<Perspective FieldOfView='0'/>"), "scene.xml:2: error", "FieldOfView");
    check_one_problem(load("<Isometric ShadeX='-1'/>"), "scene.xml:2: error", "ShadeX");
    check_one_problem(load("<Isometric Up='x'/>"), "scene.xml:2: error", "Up");
    check_one_problem(load("<Isometric Corner='middle'/>"), "scene.xml:2: error", "bottom-left");
    check_one_problem(load("<Faces Sides='dotted'/>"), "scene.xml:2: error", "wire");
    check_one_problem(load("<Faces EdgeWidth='2'/>"), "scene.xml:2: error", "EdgeWidth");
    check_one_problem(load("<Camera Height='high'/>"), "scene.xml:2: error", "Height");
    check_one_problem(load("<Cabinet/>\n<Isometric/>"), "scene.xml:3: error", "second projection");
}

}  // namespace
}  // namespace skewfall::test
