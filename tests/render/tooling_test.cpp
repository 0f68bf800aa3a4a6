#include "gpu.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// Eight pixels a cell, flat, over the cells 28 to 35, which a chunk's border halves.
const View across_border{.camera = {{27.5, 35.5, 0.5, -0.5}}, .projection = Cabinet{.depth_scale = 0}};
constexpr PixelSize strip{64, 8};

Scene row_across_border() {
    Scene scene;
    for (int x = 28; x < 36; ++x) scene.spawn({.position = {x, 0, 0}, .color = {0, 0, 200}});
    return scene;
}

}  // namespace

TEST_CASE("debug views show quads, chunks and overdraw, and leave no trace") {
    Gpu gpu;
    Scene scene = row_across_border();
    const Image plain = gpu.picture(scene, across_border, strip);

    gpu.renderer.set_debug_view(DebugView::chunks);
    Image picture = gpu.picture(scene, across_border, strip);
    CHECK(picture.at(0, 4) == picture.at(31, 4));
    CHECK(picture.at(31, 4) != picture.at(32, 4));

    gpu.renderer.set_debug_view(DebugView::quads);
    picture = gpu.picture(scene, across_border, strip);
    CHECK(picture.at(7, 4) == picture.at(12, 4));
    CHECK(picture.at(31, 4).g < picture.at(12, 4).g);

    gpu.renderer.set_debug_view(DebugView::overdraw);
    const Entity glass = scene.spawn({.position = {28, 0, 5}, .color = {0, 0, 0, 9}});
    picture = gpu.picture(scene, across_border, strip);
    CHECK(picture.at(4, 4).r == Approx(2 * picture.at(12, 4).r).margin(1));

    scene.destroy(glass);
    gpu.renderer.set_debug_view(DebugView::none);
    CHECK(gpu.picture(scene, across_border, strip) == plain);
}

TEST_CASE("shaders reload from disk, and a bad one leaves the last good ones in use") {
    Gpu gpu;
    const Scene scene = row_across_border();
    const Scratch folder;
    std::filesystem::copy(source_path("shaders"), folder.path());
    std::string face = folder.read("face.glsl");
    face.insert(face.rfind('}'), "color = color.bgra;");
    folder.write("face.glsl", face);
    CHECK(gpu.picture(scene, across_border, strip).at(4, 4) == Color{0, 0, 200});
    CHECK(gpu.renderer.reload_shaders(folder.path()).empty());
    CHECK(gpu.picture(scene, across_border, strip).at(4, 4) == Color{200, 0, 0});

    for (const char* fault :
         {"#ifdef CUTOUT\nnonsense\n#endif\n", "#include \"face.glsl\"", "#include \"lost.glsl\""}) {
        folder.write("face.glsl", face + fault);
        const auto problems = gpu.renderer.reload_shaders(folder.path());
        REQUIRE(problems.size() == 1);
        CHECK(problems.front().file.parent_path() == folder.path());
    }
    CHECK(gpu.renderer.reload_shaders(folder / "nowhere").size() == 1);
    CHECK(gpu.picture(scene, across_border, strip).at(4, 4) == Color{200, 0, 0});
}

TEST_CASE("texture memory grows with the frames in use") {
    Gpu gpu;
    Scene scene;
    const TextureId sheet = scene.add_texture({Image{{512, 512}, Color{}}, Filter::nearest});
    scene.spawn({.clip = scene.add_clip({.frames = {{{sheet, TexelRect{0, 0, 100, 100}}}}})});
    gpu.picture(scene, across_border, strip);
    CHECK(gpu.renderer.texture_bytes() >= 4 * 100 * 100);
    CHECK(gpu.renderer.texture_bytes() < 2 * 4 * 100 * 100);
}

}  // namespace skewfall::test
