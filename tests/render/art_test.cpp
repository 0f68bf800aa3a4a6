#include <algorithm>

#include <skewfall/canvas/canvas.hpp>
#include <skewfall/formats/atlas_art.hpp>

#include "gpu.hpp"

using namespace skewfall;

namespace {

/// A row of blocks, each with a frame of noise of its own.
void add_noisy_blocks(Scene& scene, int first, int count, int side) {
    for (int index = first; index < first + count; ++index) {
        Image image{{side + index, side}};
        auto state = static_cast<std::uint32_t>(side + index);
        const auto next = [&state] {
            return static_cast<std::uint8_t>((state = state * 1664525U + 1013904223U) >> 24U);
        };
        for (Color& texel : image.pixels()) texel = {next(), next(), next(), next()};
        const TextureId texture = scene.add_texture({std::move(image), static_cast<Filter>(index % 3)});
        scene.spawn({.position = {index, 0, 0}, .clip = scene.add_clip({.frames = {{{texture}}}})});
    }
}

Scene noisy_row(int side) {
    Scene scene;
    add_noisy_blocks(scene, 0, 4, side);
    return scene;
}

Image row_picture(test::Gpu& gpu, const Scene& scene) {
    return gpu.picture(scene, {.camera = {.window = {-1, 8, 1.5, -1}}}, {180, 50});
}

}  // namespace

TEST_CASE("art that was prepared looks as it would have") {
    test::Gpu gpu;
    const Scene prepared = noisy_row(50);
    prepare_to_draw(prepared.art());
    CHECK((row_picture(gpu, prepared) == row_picture(gpu, noisy_row(50))));
}

TEST_CASE("a replaced texture shows in every scene that shares it, as if it had been there from the start") {
    test::Gpu gpu;
    const auto square = [](int side, Color color) {
        Image image{{side, side}, color};
        image.at(1, 1) = {255, 255, 255, color.a};
        return Texture{image};
    };
    const auto build = [](Scene& scene, ClipId clip) {
        add_noisy_blocks(scene, 0, 4, 8);
        for (int x = 0; x < 6; ++x) scene.spawn({.position = {x, 0, 1}, .clip = clip});
    };
    // Opaque, translucent, and with a hole: each is stored and drawn in another way.
    Texture last = square(GENERATE(4, 9), {0, 200, 0, static_cast<std::uint8_t>(GENERATE(255, 100))});
    if (GENERATE(false, true)) last.image.at(2, 2) = clear_color;
    Scene fresh;
    build(fresh, fresh.add_clip({.frames = {{{fresh.add_texture(last)}}}}));

    Art art;
    const TextureId texture = art.add_texture(square(4, {200, 0, 0}));
    const ClipId clip = art.add_clip({.frames = {{{texture}}}});
    std::array scenes{Scene{art}, Scene{art}};
    for (Scene& scene : scenes) build(scene, clip);
    for (const Scene& scene : scenes) CHECK((row_picture(gpu, scene) != row_picture(gpu, fresh)));
    art.replace(texture, last);
    for (const Scene& scene : scenes) {
        const Image got = row_picture(gpu, scene);
        const Image wanted = row_picture(gpu, fresh);
        int worst = 0;  // A frame's place in the atlas can change the last bit of a filtered colour.
        for (std::size_t i = 0; i < got.pixels().size(); ++i)
            worst = std::max(worst, std::abs(got.pixels()[i].g - wanted.pixels()[i].g));
        CHECK(worst <= 1);
    }
}

TEST_CASE("art that is replaced or removed takes no more of the GPU's memory, and only what changed is sent") {
    test::Gpu gpu;
    Scene scene = noisy_row(100);
    const Texture small{Image{{16, 16}, Color{}}};
    TextureId texture = scene.add_texture(small);
    ClipId clip = scene.add_clip({.frames = {{{texture}}}});
    const Entity block = scene.spawn({.position = {6, 0, 0}, .clip = clip});
    row_picture(gpu, scene);
    const std::size_t bytes = gpu.renderer.texture_bytes();

    scene.art().replace(texture, small);
    row_picture(gpu, scene);
    CHECK(gpu.stats.upload_bytes < 2 * sizeof(Color) * 32 * 32);
    for (int reload = 0; reload < 64; ++reload) {
        scene.art().remove(std::exchange(texture, scene.add_texture(small)));
        scene.art().remove(std::exchange(clip, scene.add_clip({.frames = {{{texture}}}})));
        scene.play(block, clip);
        row_picture(gpu, scene);
    }
    CHECK(gpu.renderer.texture_bytes() == bytes);
}

TEST_CASE("the caller chooses the target, and one that is destroyed gives way to the one before") {
    test::Gpu gpu;
    const Scene empty;
    const auto filled = [](Color color) { return Image{{4, 4}, color}; };
    const Offscreen first{{4, 4}};
    std::optional<Offscreen> second{std::in_place, PixelSize{4, 4}};
    std::optional<Offscreen> third{std::in_place, PixelSize{4, 4}};
    gpu.renderer.draw(empty, {.background = Color{1, 2, 3}}, *second);
    gpu.renderer.draw(empty, {.background = Color{4, 5, 6}}, {4, 4});
    CHECK((second->read() == filled({1, 2, 3})));
    CHECK((third->read() == filled({4, 5, 6})));

    second.reset();
    third.reset();
    gpu.renderer.draw(empty, {.background = Color{7, 8, 9}}, {4, 4});
    CHECK((first.read() == filled({7, 8, 9})));
}

TEST_CASE("the canvas shows a sprite, and an offscreen picture, upright and texel for texel") {
    const test::Gpu gpu;
    Image sheet{{6, 4}};
    for (int index = 0; Color & texel : sheet.pixels()) texel = {static_cast<std::uint8_t>(10 * index++), 9, 90};
    Art art;
    const Sprite sprite{art.add_texture({sheet, GENERATE(Filter::crisp, Filter::nearest)}), TexelRect{1, 1, 4, 2}};
    Image expected{{12, 6}};
    for (int y = 0; y < 6; ++y)
        for (int x = 0; x < 12; ++x) expected.at(x, y) = sheet.at(1 + x / 3, 1 + y / 3);

    Canvas canvas;
    const Offscreen small{{4, 2}};
    const Offscreen large{{12, 6}};
    canvas.sprite(art, sprite, {0, 0, 12, 6});
    canvas.flush(large);
    CHECK((large.read() == expected));

    canvas.sprite(art, sprite, {4, 0, -4, 2});
    canvas.flush(small);
    CHECK(small.read().at(0, 1) == sheet.at(4, 2));
    canvas.rect({0, 0, 12, 6}, {});
    canvas.image(small, {12, 0, -12, 6});
    canvas.flush(large);
    CHECK((large.read() == expected));
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("an AtlasArt outlives a move of its scene, and follows a new save of its atlas") {
    test::Gpu gpu;
    const auto atlas_of = [](std::initializer_list<std::pair<const char*, Color>> frames) {
        Atlas atlas;
        for (const auto& [name, color] : frames) add_picture(atlas, name, {Image{{4, 4}, color}});
        return atlas;
    };
    Scene first;
    AtlasArt tiles{first, atlas_of({{"sand", {200, 0, 0}}, {"rock", {0, 0, 200}}})};
    Scene scene = std::move(first);
    scene.spawn({.clip = tiles.clip("rock")});
    const auto middle = [&] { return gpu.picture(scene, {}, {8, 8}).at(4, 4); };
    CHECK(middle() == Color{0, 0, 200});

    CHECK(tiles.replace(atlas_of({{"rock", {0, 200, 0}}})).empty());
    CHECK(middle() == Color{0, 200, 0});
    CHECK(tiles.replace(atlas_of({{"stone", {}}})).size() == 1);
    CHECK(middle() == Color{0, 200, 0});
}

TEST_CASE("frames can be added to art after it has been prepared") {
    test::Gpu gpu;
    const int late_side = GENERATE(2, 64);
    Scene plain = noisy_row(30);
    add_noisy_blocks(plain, 4, 3, late_side);

    Scene scene = noisy_row(30);
    prepare_to_draw(scene.art());
    add_noisy_blocks(scene, 4, 3, late_side);
    // A driver's rounding may depend on where a frame is in the atlas.
    CHECK(test::differences(row_picture(gpu, scene), row_picture(gpu, plain)).first <= 1);
}
