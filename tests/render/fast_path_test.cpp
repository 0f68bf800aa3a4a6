#include "gpu.hpp"
#include "support/dice.hpp"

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

TEST_CASE("a block joins its neighbours as soon as it is in a cell") {
    Gpu gpu;
    Scene scene;
    scene.spawn({.position = {1, 1, 0}});
    const Entity mover = scene.spawn({.position = {2.5f, 1, 0}, .color = {200, 50, 50}});
    const View view{.camera = {{0.03, 4.03, 4.01, 0.01}}};
    gpu.picture(scene, view, small_target);
    CHECK(gpu.stats.quads == 6);
    CHECK(gpu.stats.loose_blocks == 1);
    scene.move_to(mover, {2, 1, 0});
    gpu.picture(scene, view, small_target);
    CHECK(gpu.stats.quads == 3);
    CHECK(gpu.stats.loose_blocks == 0);
}

TEST_CASE("of opaque blocks in one cell only the latest is drawn, until it leaves or turns to glass") {
    Gpu gpu;
    Scene scene;
    const View view{.camera = {{-0.2, 0.2, 0.2, -0.2}}};
    const auto shown = [&] { return gpu.picture(scene, view, {4, 4}).at(2, 2); };
    const Entity red = scene.spawn({.color = {255, 0, 0}});
    const Entity green = scene.spawn({.color = {0, 255, 0}});
    const Entity blue = scene.spawn({.color = {0, 0, 255}});
    CHECK(shown() == Color{0, 0, 255});
    CHECK(gpu.stats.quads == 3);
    CHECK(pick(scene, view, {}).value_or(Pick{}).block == blue);
    CHECK(pick(scene, view, {}, [red](Entity block) { return block == red; }).value_or(Pick{}).block == red);
    scene.move_to(blue, {5, 0, 0});
    CHECK(shown() == Color{0, 255, 0});
    scene.set_color(green, {0, 255, 0, 51});
    CHECK(shown() == Color{204, 51, 0});
}

TEST_CASE("sealed caves cost nothing") {
    Gpu gpu;
    Scene scene;
    for (int cell = 0; cell < 12 * 12 * 12; ++cell) {
        const glm::ivec3 at{cell % 12, cell / 12 % 12, cell / 144};
        if (at % 3 != glm::ivec3{1}) scene.spawn({.position = at});
    }
    gpu.picture(scene, first_chunks, small_target);
    CHECK(gpu.stats.faces_drawn == 3 * 12 * 12);
}

/// Rough ground of animated, cut-out and translucent blocks, with one loose block that moves through it.
struct RoughWorld {
    explicit RoughWorld(bool holes_move) {
        Image tile{{4, 4}};
        for (Color& texel : tile.pixels()) texel = {static_cast<std::uint8_t>(dice.whole(90, 255)), 200, 150};
        const TextureId solid = scene.add_texture({tile});
        tile.at(1, 1) = tile.at(2, 3) = clear_color;
        const TextureId holed = scene.add_texture({tile});
        const auto flicker = [this](TextureId texture) {
            return scene.add_clip(
                {{{{texture}, 50ms}, {{.texture = texture, .tint = {90, 120, 255}, .turn = {true}}, 70ms}}, forever});
        };
        const std::array clips{flicker(solid), flicker(holes_move ? holed : solid), scene.add_clip({{{{solid}}}}),
                               scene.add_clip({{{{holed}}}})};
        for (int cell = 0; cell < 40 * 40; ++cell)
            scene.spawn({.position = {cell % 40, cell / 40, dice.whole(0, 2)},
                         .color = dice.one_in(30) ? Color{255, 255, 255, 128} : Color{},
                         .clip = clips.at(dice.one_in(2) ? 2 : dice.index(4)),
                         .playback = {-1ms * dice.whole(0, 99)}});
        mover = scene.spawn({.position = {20.3f, 20, 1.4f}, .size = glm::vec3{3}, .color = {250, 60, 60}});
    }

    Dice dice{5};
    Scene scene;
    Entity mover;
};

TEST_CASE("a view at rest, or panning by whole pixels, reuses its picture and still shows every change") {
    constexpr PixelSize size{160, 120};
    const Projection projection = GENERATE(Projection{Cabinet{}}, Projection{Isometric{UpAxis::z}},
                                           Projection{Perspective{}}, Projection{Orbit{}});
    const bool lit = GENERATE(false, true);
    const double pan = lit || std::holds_alternative<Perspective>(projection) ? 0 : GENERATE(0.0, 0.75);
    CAPTURE(projection.index(), lit, pan);
    Gpu gpu;
    Renderer plain{gpu.context.gl_loader()};
    RoughWorld world{!lit};  // Holes that move would change the shadows in every frame.
    const UserPoint middle = std::holds_alternative<Perspective>(projection)
                                 ? UserPoint{20, 20}
                                 : project({.projection = projection}, {20, 20, 1}).value_or(UserPoint{});
    int reused = 0;
    for (int frame = 0; frame < 12; ++frame) {
        CAPTURE(frame);
        world.scene.advance_to(frame * 37ms);
        if (frame == 6) world.scene.destroy(world.scene.blocks()[820]);
        if (frame % 5 == 0) world.scene.move_by(world.mover, {0.4f, 0, 0});
        const double left = middle.x - 20.013 + pan * frame;
        View view{{{left, left + 40, middle.y + 15.017, middle.y - 14.983}}, projection};
        if (lit) view.light = usual_light(UpAxis::z);
        const Image picture = gpu.picture(world.scene, view, size);
        reused += gpu.stats.reused_picture ? 1 : 0;

        // A width that no plain face uses makes each view a new one.
        view.faces.edge_width += 0.001f * static_cast<float>(frame);
        const Offscreen target{size};
        REQUIRE_FALSE(plain.draw(world.scene, view, size).reused_picture);
        const Image expected = target.read();
        int wrong = 0;
        for (std::size_t pixel = 0; pixel < picture.pixels().size(); ++pixel) {
            const Color ours = picture.pixels()[pixel];
            const Color theirs = expected.pixels()[pixel];
            wrong +=
                std::max({std::abs(ours.r - theirs.r), std::abs(ours.g - theirs.g), std::abs(ours.b - theirs.b)}) > 2
                    ? 1
                    : 0;
        }
        REQUIRE(wrong < 30);  // Where a pixel lies on an edge, or between two levels of a rip-map.
    }
    CHECK(reused >= 3);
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
