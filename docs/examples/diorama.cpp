// Builds a diorama from an atlas, maps, a model and regions, and draws it with no window to diorama.png.
//     diorama data/scenes
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include <skewfall/skewfall.hpp>

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

/// A round hill in a square of water, 41 cells across.
std::size_t add_ground(Scene& scene, const std::filesystem::path& folder) {
    AtlasArt tiles{scene, load_atlas(folder / "island/tiles").value()};
    const Block sand{.clip = tiles.clip("sand")};
    const Block grass{.clip = scene.art().add_faces(tiles.clip("rock"), {.top = {tiles.clip("grass")}})};
    const Block water{.color = {40, 180, 240, 190}, .clip = tiles.clip("water")};

    Heightmap hill{.relief = {.size = {41, 41}}, .to = 4, .bands = {{2, sand}, {4, grass}}, .sea = {{1, water}}};
    for (int y = -20; y <= 20; ++y)
        for (int x = -20; x <= 20; ++x)
            hill.relief.levels.push_back(std::clamp(2.2f - std::hypot(x * 1.0f, y * 1.0f) / 7, 0.0f, 1.0f));
    return spawn(scene, voxels_of(hill).value(), {-20, -20, 0}).value();
}

std::size_t add_jetty(Scene& scene) {
    const TextMap jetty{.legend = {{U'=', {.color = {176, 124, 80}}}, {U'o', {.color = {110, 74, 52}}, 0, 1}},
                        .layers = {{.rows = {"==o==o", "======", "==o==o"}, .z = 2}}};
    return spawn(scene, voxels_of(jetty).value(), {13, -1, 0}).value();
}

std::size_t add_robot(Scene& scene, const std::filesystem::path& folder) {
    Voxels robot = load_vox(folder / "robot/robot.vox", UpAxis::z).value();
    robot.kinds[1].clip =
        scene.add_clip({.frames = {{{}, 1650ms}, {{.tint = {90, 90, 120}}, 150ms}}, .loops = forever});
    return spawn(scene, robot, {-12, -4, 5}).value();
}

std::size_t add_wall(Scene& scene) {
    const Region rim = rectangle(42, 42) & ~rectangle(40, 40);
    const ClipId glint =
        scene.add_clip({.frames = {{{}, 300ms}, {{.tint = {140, 128, 214}}, 1500ms}}, .loops = forever});
    const Block brick{.clip = glint, .playback = {.delay = -3600ms}};
    const Fill wall{.region = rim, .block = brick, .to = 2, .ripple = {.along = {75, 75, 0}}};
    return spawn(scene, wall).value();
}

void add_scenery(Scene& scene, const std::filesystem::path& folder) {
    const TextureId petals = scene.add_texture({load_image(folder / "glade/poppy.png").value()});
    const ClipId poppy = scene.add_clip({.frames = {{{petals}, 1s}}});
    scene.spawn({.position = {5, -6, 6}, .size = {2, 2, 2}, .clip = poppy, .shape = BlockShape::cross});
    scene.spawn({.position = {18, 0, 6}, .color = {255, 210, 90}, .rotation = {45, 35, 0}, .glow = 0.7f});
}

void add_sky(Scene& scene) {
    const Region disc = ellipse(7, 7);
    const Region crescent = translate(disc & ~translate(disc, -3, 2), 28, 25);
    const Region star = rectangle(2.4, 0.4) | rotate_left(rectangle(2.4, 0.4));
    const Region stars = translate(star, -26, 28) | translate(scale(star, 0.6, 0.6), -33, 17);
    scene.set_picture({.regions = {{crescent, {255, 226, 150}, "moon"}, {stars, {}, "stars"}}});
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error{"usage: diorama FOLDER, which is the project's data/scenes"};
    Scene scene;
    scene.set_up(UpAxis::z);
    std::printf("ground: %zu blocks\n", add_ground(scene, argv[1]));
    std::printf("jetty: %zu blocks\n", add_jetty(scene));
    std::printf("robot: %zu blocks\n", add_robot(scene, argv[1]));
    std::printf("wall: %zu blocks\n", add_wall(scene));
    add_scenery(scene, argv[1]);
    add_sky(scene);

    const View view{.camera = {.window = {-44, 44, 38, -24}},
                    .projection = Isometric{UpAxis::z, Isometric::Corner::bottom_right, 0.9f, 0.92f},
                    .background = Color{27, 31, 71},
                    .light = Light{.sun = {-2, -4, 5}, .shadow = 0.3f, .occlusion = 0.4f},
                    .samples = 16};

    const HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    const Offscreen target{{640, 450}};
    renderer.draw(scene, view, target.size());
    save_png(read_pixels(target.size()), "diorama.png");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
