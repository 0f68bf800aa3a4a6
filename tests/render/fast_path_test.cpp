#include "gpu.hpp"

namespace skewfall::test {
using namespace std::chrono_literals;

namespace {

constexpr PixelSize small_target{64, 64};
const View first_chunks{.camera = {{0, 60, 60, 0}}};

ClipId add_blinking(Scene& scene) {
    return scene.add_clip({{{{.tint = {255, 0, 0}}, 50ms}, {{.tint = {0, 255, 0}}, 70ms}}, forever});
}

/// Every block has its own start.
std::vector<Entity> build_square(Scene& scene, int side, float z = 0) {
    const ClipId clip = add_blinking(scene);
    std::vector<Entity> blocks;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            blocks.push_back(scene.spawn({.position = {x, y, z}, .clip = clip, .playback = {-1ms * (x + side * y)}}));
    return blocks;
}

}  // namespace

TEST_CASE("a frame in which only time passed uploads nothing, though every block has its own start") {
    Gpu gpu;
    Scene scene;
    build_square(scene, 50);
    build_square(scene, 10, 0.5f);
    scene.spawn({.position = {30, 30, 2}, .color = {9, 9, 9, 99}});
    const Image before = gpu.picture(scene, first_chunks, small_target);
    scene.advance_to(3h + 60ms);
    CHECK(gpu.picture(scene, first_chunks, small_target) != before);
    CHECK(gpu.stats.upload_bytes == 0);
    CHECK(gpu.stats.draw_calls == 4);
}

TEST_CASE("covered faces are dropped and the rest merged") {
    Gpu gpu;
    Scene scene;
    build_square(scene, 32, 0);
    build_square(scene, 32, 1);
    gpu.picture(scene, first_chunks, small_target);
    CHECK(gpu.stats.faces_drawn == 32 * 32 + 4 * 32);
    CHECK(gpu.stats.faces_drawn + gpu.stats.faces_hidden == 3 * scene.block_count());
    CHECK(gpu.stats.quads == 5);
}

TEST_CASE("only chunks in view are drawn, and only changed ones uploaded") {
    Gpu gpu;
    Scene scene;
    const std::vector<Entity> blocks = build_square(scene, 200);
    gpu.picture(scene, first_chunks, small_target);
    CHECK(gpu.stats.quads == 4);

    View deeper = first_chunks;
    deeper.projection = Cabinet{.angle_degrees = 20, .depth_scale = 0.4f};
    scene.destroy(blocks.back());
    gpu.picture(scene, deeper, small_target);
    CHECK(gpu.stats.upload_bytes == 0);

    scene.destroy(blocks[200 * 5 + 5]);
    gpu.picture(scene, deeper, small_target);
    CHECK(gpu.stats.upload_bytes > 0);
    CHECK(gpu.stats.upload_bytes < 5000);
}

TEST_CASE("a block that moves leaves its chunk until it rests, and looks the same in both") {
    Gpu gpu;
    Scene scene;
    scene.spawn({.position = {1, 1, 0}});
    const Entity mover = scene.spawn({.position = {5, 1, 0}, .color = {200, 50, 50}});
    const View view{.camera = {{0.03, 4.03, 4.01, 0.01}}};
    scene.move_to(mover, {2, 1, 0});
    const Image loose = gpu.picture(scene, view, small_target);
    CHECK(gpu.stats.quads == 6);

    for (const auto time : {300ms, 600ms}) scene.advance_to(time);
    CHECK(gpu.picture(scene, view, small_target) == loose);
    CHECK(gpu.stats.quads == 3);
}

TEST_CASE("a camera that roams a large world always sees what a fresh renderer would") {
    Gpu gpu;
    Scene scene;
    build_square(scene, 200);
    for (int step = 0; step < 12; ++step) {
        const double at = step * 47 % 190;
        const View view{.camera = {{at, at + 16, 216 - at, 200 - at}}};
        const Image roaming = gpu.picture(scene, view, small_target);
        const Offscreen target{small_target};
        Renderer{gpu.context.gl_loader()}.draw(scene, view, small_target);
        REQUIRE(read_pixels(small_target) == roaming);
    }
}

TEST_CASE("one renderer draws two scenes in turn without uploading either again") {
    Gpu gpu;
    Scene first;
    Scene second;
    build_square(first, 10);
    build_square(second, 20);
    const Image picture = gpu.picture(first, first_chunks, small_target);
    CHECK(gpu.picture(second, first_chunks, small_target) != picture);
    CHECK(gpu.picture(first, first_chunks, small_target) == picture);
    CHECK(gpu.stats.upload_bytes == 0);
}

}  // namespace skewfall::test
