#include <algorithm>

#include <skewfall/render/detail/blocks/prepared_art.hpp>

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

TEST_CASE("art that was prepared looks as it would have, and takes over the texture of the last") {
    test::Gpu gpu;
    const Image large_alone = row_picture(gpu, noisy_row(50));
    const Image small_alone = row_picture(gpu, noisy_row(21));

    const Scene large = noisy_row(50);
    detail::PreparedArt{large}.hand_to(gpu.renderer);
    CHECK((row_picture(gpu, large) == large_alone));
    CHECK(gpu.stats.upload_bytes < std::size_t{50} * 50);

    const std::size_t bytes = gpu.renderer.texture_bytes();
    const Scene small = noisy_row(21);
    detail::PreparedArt{small}.hand_to(gpu.renderer);
    CHECK((row_picture(gpu, small) == small_alone));
    CHECK(gpu.renderer.texture_bytes() == bytes);

    CHECK((row_picture(gpu, large) == large_alone));
    CHECK((row_picture(gpu, small) == small_alone));
}

TEST_CASE("art that differs from the last in one frame looks right, whether or not the renderer was given the last") {
    test::Gpu gpu;
    const auto row_ending_in = [](Color color) {
        Scene scene = noisy_row(30);
        scene.spawn({.position = {5, 0, 0},
                     .clip = scene.add_clip({.frames = {{{scene.add_texture({Image{{9, 9}, color}})}}}})});
        return scene;
    };
    const Image expected = row_picture(gpu, row_ending_in({0, 255, 0}));

    const Scene last = row_ending_in({255, 0, 0});
    const Scene other = noisy_row(50);
    detail::PreparedArt last_art{last};
    const Scene scene = row_ending_in({0, 255, 0});
    detail::PreparedArt art{scene, last_art.marks()};
    CHECK(std::ranges::mismatch(art.marks(), last_art.marks()).in1 == art.marks().end() - 1);

    last_art.hand_to(gpu.renderer);
    if (GENERATE(false, true)) detail::PreparedArt{other}.hand_to(gpu.renderer);
    art.hand_to(gpu.renderer);
    CHECK((row_picture(gpu, scene) == expected));
}

TEST_CASE("frames can be added to art after it has been prepared") {
    test::Gpu gpu;
    const int late_side = GENERATE(2, 64);
    Scene plain = noisy_row(30);
    add_noisy_blocks(plain, 4, 3, late_side);

    Scene scene = noisy_row(30);
    detail::PreparedArt prepared{scene};
    add_noisy_blocks(scene, 4, 3, late_side);
    prepared.hand_to(gpu.renderer);
    CHECK((row_picture(gpu, scene) == row_picture(gpu, plain)));
}
