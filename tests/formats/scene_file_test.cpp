#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

TEST_CASE_METHOD(SceneFolder, "a scene gives its view") {
    const View view = load_clean(
                          "<Camera Window='0.5,10.5,15.5,0.5'/>"
                          "<Cabinet Angle='36000000135' Depth='0.25' ShadeX='1.5' ShadeY='0'/>")
                          .view;
    CHECK(view.camera == Camera{.window = {0.5, 10.5, 15.5, 0.5}});
    CHECK(view.projection == Projection{Cabinet{135, 0.25F, 1.5F, 0}});
}

TEST_CASE_METHOD(SceneFolder, "without a camera everything is framed") {
    const UserRect window = load_clean("<Block PosX='-20'/><Block PosX='7' PosY='30' PosZ='-8'/>").view.camera.window;
    CHECK(window.left <= -20.5);
    CHECK(window.bottom <= -0.5);
    CHECK(window.right >= 10.6);
    CHECK(window.top >= 33.6);
    CHECK(window.width() < 40);
}

TEST_CASE_METHOD(SceneFolder, "a block has a size, an opacity and a playback") {
    const Block block =
        only_block(load_clean("<Block PosZ='-2' Size='1,2,0.5' Color='9,8,7,200' Opacity='0.5' Speed='2' "
                              "Delay='-40'><Animation><Frame Color='1,2,3' Time='5'/></Animation></Block>"));
    CHECK(block.position == glm::vec3{0, 0, -2});
    CHECK(block.size == glm::vec3{1, 2, 0.5});
    CHECK(block.color == Color{9, 8, 7, 100});
    CHECK(block.playback.delay.count() == -40);
    CHECK(block.playback.speed == 2);
    CHECK(only_block(load_clean("<Block Size='3'/>")).size == glm::vec3{3});
}

TEST_CASE_METHOD(SceneFolder, "the first animation is active, and the others can be played by name") {
    write("one.xml", "<Animation><Frame TextureUID='1' Time='5'/></Animation>");
    SceneFile loaded = load_clean(
        "<Block><Animation Filename='one.xml'/><Animation Filename='one.xml' Loops='2'/>"
        "<Animation Filename='one.xml' Loops='3' Name='spin'/></Block>");
    CHECK(only_clip(loaded).loops == 1);
    loaded.scene.play(loaded.scene.blocks().front(), "shine");
    CHECK(only_clip(loaded).loops == 2);
    loaded.scene.play(loaded.scene.blocks().front(), "spin");
    CHECK(only_clip(loaded).loops == 3);
}

TEST_CASE_METHOD(SceneFolder, "equal animations are one clip") {
    const SceneFile loaded = load_clean(block_showing("TextureUID='1'") + block_showing("TextureUID='1'"));
    const std::vector<Entity> blocks = loaded.scene.blocks();
    CHECK(loaded.scene.describe(blocks.at(0)).clip == loaded.scene.describe(blocks.at(1)).clip);
}

TEST_CASE_METHOD(SceneFolder, "what a scene cannot hold is an error in the file") {
    const auto [body, words] = GENERATE(table<std::string, std::string>({
        {"<Camera Window='1,1,5,0'/>", "empty"},
        {"<Camera Window='0,1e300,5,0'/>", "too large"},
        {"<Camera/><Camera/>", "already has"},
        {"<Block Size='-1'/>", "too small"},
        {"<Block Size='1,2'/>", "width,height,depth"},
        {"<Block Speed='0'/>", "0.001"},
        {"<Block Delay='1e19'/>", "too large"},
        {"<Block Opacity='50'/>", "the most is 1"},
    }));
    check_one_problem(load(body), "scene.xml:2: error", words);
}

TEST_CASE_METHOD(SceneFolder, "the farthest values that are allowed load") {
    const Block block =
        only_block(load_clean("<Block PosX='-16777216' Size='16777216' Delay='-1e15' Speed='1000'>"
                              "<Animation><Frame Color='1,2,3' Time='1073741823'/></Animation></Block>"));
    CHECK(block.position.x == -16777216);
}

}  // namespace
}  // namespace skewfall::test
