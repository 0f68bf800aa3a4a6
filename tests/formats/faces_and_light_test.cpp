#include <skewfall/formats/gif_writer.hpp>

#include "scene_folder.hpp"

namespace skewfall::test {

TEST_CASE_METHOD(SceneFolder, "Texture gives a block a still picture, by file or id, with its own filter and mask") {
    const std::string name = GENERATE("atlas.png", "1");
    const SceneFile loaded = load_clean("<Block Texture='" + name + "' Filter='nearest' Mask='1,0,0' FlipY='yes'/>");
    CHECK(first_sprite(loaded).turn == FrameTurn{.flip_y = true});
    CHECK(only_clip(loaded).frames.size() == 1);
    const Texture& texture = loaded.scene.texture(first_sprite(loaded).texture);
    CHECK(texture.filter == Filter::nearest);
    CHECK(texture.image.size() == PixelSize{8, 4});
    CHECK(texture.image.at(1, 0).a == 0);
    CHECK(texture.image.at(2, 0) == Color{2, 0, 0});
}

TEST_CASE_METHOD(SceneFolder, "a Texture that moves loops, however it is named") {
    GifWriter gif{{2, 2}};
    gif.add(Image{{2, 2}, Color{255, 0, 0}}, Milliseconds{50});
    gif.add(Image{{2, 2}, Color{0, 0, 255}}, Milliseconds{70});
    std::move(gif).save(path() / "lava.gif", false);
    const SceneFile loaded = load_clean(
        GENERATE("<Block Texture='lava.gif'/>", "<Texture Filename='lava.gif' RefID='lava'/><Block Texture='lava'/>",
                 "<Atlas Filename='lava.gif' RefID='lava'/><Block Texture='lava' Filter='linear'/>"));
    CHECK(only_clip(loaded).loops == forever);
    CHECK(only_clip(loaded).frames.size() == 2);
    CHECK(only_clip(loaded).duration() == Milliseconds{120});
}

TEST_CASE_METHOD(SceneFolder, "Up follows an isometric, and projections, models and the sun follow Up") {
    CHECK(load_clean("<Block/>").scene.up() == UpAxis::y);
    CHECK(load_clean("<Isometric Up='z'/>").scene.up() == UpAxis::z);
    CHECK(load_text("<Scene Up='y'><Isometric Up='z'/></Scene>").value().scene.up() == UpAxis::y);
    const SceneFile map = load_text("<Scene Up='z'><Isometric/><Light/></Scene>").value();
    CHECK(std::get<Isometric>(map.view.projection) == upright_isometric(UpAxis::z));
    CHECK(map.view.light == usual_light(UpAxis::z));
    CHECK_FALSE(load_clean("<Block/>").view.light);
}

TEST_CASE_METHOD(SceneFolder, "a light, an orbit and a block's turn, shape and glow are read") {
    const SceneFile loaded = load_clean(
        "<Light Sun='-1, 2, 3' Shadow='0.25' Occlusion='1' Softness='3' Sky='0.5' SunColor='#ff8000' "
        "ShadowColor='0,0,255' Brightness='2'/>"
        "<Orbit Azimuth='400' Elevation='-10'/>"
        "<Block PosX='4' RotateX='10' RotateY='-20' RotateZ='36030' Shape='cross' Glow='1'>"
        "<Animation><Frame TextureUID='1' Time='9' FlipX='yes' Turn='-90' Glow='0.5'/></Animation></Block>");
    CHECK(loaded.view.light == Light{{-1, 2, 3}, 0.25f, 1, {255, 128, 0}, {0, 0, 255}, 2, 3, 0.5f});
    const Orbit orbit = std::get<Orbit>(loaded.view.projection);
    CHECK(orbit.azimuth_degrees == 40);
    CHECK(orbit.elevation_degrees == -10);
    CHECK(orbit.center.x == Approx(4));
    CHECK(only_block(loaded).rotation == glm::vec3{10, -20, 30});
    CHECK(only_block(loaded).shape == BlockShape::cross);
    CHECK(only_block(loaded).glow == 1);
    CHECK(first_sprite(loaded).turn == FrameTurn{true, false, 3});
    CHECK(first_sprite(loaded).glow == 0.5f);
}

TEST_CASE_METHOD(SceneFolder, "a face's animations go with the block's of the same name") {
    const std::string frame = "<Frame Color='9,9,9' Time='";
    SceneFile loaded =
        load_clean("<Block><Animation Name='off'>" + frame + "1'/></Animation><Top><Animation Name='on'>" + frame +
                   "2'/></Animation><Animation Name='off'>" + frame + "3'/></Animation></Top></Block>");
    const Entity block = loaded.scene.blocks().front();
    const auto times = [&] {
        std::vector<Milliseconds::rep> found;
        for (const ClipId clip : loaded.scene.art().face_clips(loaded.scene.describe(block).clip))
            found.push_back(loaded.scene.clip(clip).duration().count());
        return found;
    };
    CHECK(times() == std::vector<Milliseconds::rep>{1, 3});
    loaded.scene.play(block, "on");
    CHECK(times() == std::vector<Milliseconds::rep>{1, 2});
}

TEST_CASE_METHOD(SceneFolder, "a bad face, turn or light is an error with its line") {
    const auto [body, words] = GENERATE(table<std::string, std::string>({
        {"<Light Sun='0,0,0'/>", "has no direction"},
        {"<Light Sun='1,2'/>", "Sun"},
        {"<Light Shadow='1.5'/>", "Shadow"},
        {"<Light Occlusion='-1'/>", "Occlusion"},
        {"<Light Softness='soft'/>", "Softness"},
        {"<Light/><Light/>", "Light"},
        {"<Orbit Elevation='91'/>", "Elevation"},
        {"<Block RotateZ='nan'/>", "RotateZ"},
        {"<Block Shape='ball'/>", "Shape"},
        {"<Block Glow='2'/>", "Glow"},
        {"<Block Texture='lost.png'/>", "lost.png"},
        {"<Block Texture='lost.psd'/>", "was not found"},
        {"<Block Texture='lost.gif'/>", "was not found"},
        {"<Block><Top Texture='grass'/></Block>", "unknown id"},
        {"<Block><Top/><Top/></Block>", "Top"},
        {"<Block Texture='1' Tag='run'/>", "still image"},
        {"<Block Texture='1'><Animation><Frame Color='1,2,3' Time='5'/></Animation></Block>", "unclear which"},
        {block_showing("TextureUID='1' Turn='45'"), "quarter turns"},
    }));
    const Result<SceneFile> loaded = load(body);
    CHECK_FALSE(loaded);
    check_one_problem(loaded, "scene.xml:2: error", words);
}

}  // namespace skewfall::test
