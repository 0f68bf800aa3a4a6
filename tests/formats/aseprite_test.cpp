#include <array>
#include <vector>

#include <skewfall/formats/detail/pixels/blend.hpp>
#include <skewfall/formats/detail/pixels/pixel_atlas.hpp>

#include "bytes.hpp"
#include "scene_folder.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

constexpr Color ase_red{255, 0, 0};
constexpr Color ase_green{0, 255, 0};
constexpr Color ase_blue{0, 0, 255};

using Chunks = std::vector<std::string>;

std::string ase_block(const std::string& body) { return u32({std::ssize(body) + 4}) + body; }
std::string ase_text(const std::string& text) { return u16({std::ssize(text)}) + text; }

struct AseSprite {
    PixelSize size{2, 1};
    int depth = 32;
    int flags = 1;

    /// Frame k lasts 50 + k ms.
    [[nodiscard]] std::string of(const std::vector<Chunks>& frames) const {
        std::string bytes = u16({0xA5E0, std::ssize(frames), size.width, size.height, depth}) + u32({flags});
        bytes.resize(124);
        int duration = 50;
        for (const Chunks& chunks : frames) {
            std::string frame = u16({0xF1FA, std::ssize(chunks), duration++}) + zeros(6);
            for (const std::string& chunk : chunks) frame += ase_block(chunk);
            bytes += ase_block(frame);
        }
        return ase_block(bytes);
    }
};

struct AseLayer {
    int flags = 1;
    int kind = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};

std::string ase_layer(AseLayer layer = {}) {
    return u16({0x2004, layer.flags, layer.kind, layer.depth, 0, 0, layer.blend}) + u32({layer.opacity}) +
           ase_text("ink") + (layer.kind == 2 ? u32({0}) : "");
}

std::string ase_cel_head(int layer, int x, int kind, int z = 0) {
    return u16({0x2005, layer, x, 0}) + u8({255}) + u16({kind, z}) + zeros(5);
}

/// One row of two pixels.
std::string ase_cel(int layer, const std::string& pixels, int x = 0, int z = 0) {
    return ase_cel_head(layer, x, 2, z) + u16({2, 1}) + deflated(pixels);
}

std::string ase_fill(int layer, Color color, int z = 0) { return ase_cel(layer, rgba_bytes({color, color}), 0, z); }

std::string ase_tag(int from, int to, int direction, int repeat) {
    return u16({0x2018, 1}) + zeros(8) + u16({from, to}) + u8({direction}) + u16({repeat}) + zeros(10) + ase_text("T");
}

/// One cell. Tile 0 is opaque, and tile 1 is red, green, blue and white.
Chunks ase_tilemap(std::int64_t entry, int tileset_flags = 2) {
    const std::string tiles = deflated(std::string(16, '\xFF') + rgba_bytes({ase_red, ase_green, ase_blue, {}}));
    return {u16({0x2023}) + u32({0, tileset_flags, 2}) + u16({2, 2}) + zeros(16) + ase_text("") +
                u32({std::ssize(tiles)}) + tiles,
            ase_layer({.kind = 2}),
            ase_cel_head(0, 0, 3) + u16({1, 1, 32}) + u32({0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000}) +
                zeros(10) + deflated(u32({entry}))};
}

std::vector<Color> flattened(const Chunks& chunks, AseSprite sprite = {}) {
    return pixels_of(decoded(sprite.of({chunks})).value());
}

TEST_CASE("an Aseprite file looks as Aseprite exported it") {
    const auto folder = corpus_path("art/aseprite-native/asefile");
    if (!folder) return;
    const std::string name = GENERATE("basic-16x16", "background", "grayscale", "256_color_old_palette_chunk",
                                      "tilemap", "tilemap_indexed", "blend_multiply");
    const auto seen = [&](const char* extension) {
        Image image = load_image(*folder / (name + extension)).value();
        std::ranges::replace_if(image.pixels(), [](Color pixel) { return pixel.a == 0; }, clear_color);
        return image;
    };
    CAPTURE(name);
    CHECK((seen(".aseprite") == seen(".png")));
}

TEST_CASE("each blend mode follows its formula") {
    // Worked in floating point from the W3C's definitions.
    const std::array<Color, 19> expected{{{60, 140, 220},
                                          {47, 55, 26},
                                          {213, 185, 224},
                                          {171, 110, 52},
                                          {60, 100, 30},
                                          {200, 140, 220},
                                          {255, 222, 219},
                                          {21, 0, 0},
                                          {94, 115, 193},
                                          {177, 106, 69},
                                          {140, 40, 190},
                                          {166, 130, 198},
                                          {53, 138, 223},
                                          {195, 101, 35},
                                          {57, 138, 218},
                                          {203, 102, 33},
                                          {255, 240, 250},
                                          {140, 0, 0},
                                          {255, 182, 35}}};
    for (int mode = 0; mode < 19; ++mode) {
        const Color got = flattened(
            {ase_layer(), ase_layer({.blend = mode}), ase_fill(0, {200, 100, 30}), ase_fill(1, {60, 140, 220})})[0];
        const Color wanted = expected[static_cast<std::size_t>(mode)];
        CAPTURE(mode, got, wanted);
        CHECK(std::max({std::abs(got.r - wanted.r), std::abs(got.g - wanted.g), std::abs(got.b - wanted.b)}) <= 1);
        CHECK(detail::blended(clear_color, ase_red, {static_cast<detail::BlendMode>(mode)}) == ase_red);
    }
}

TEST_CASE("hidden layers, what hidden groups hold, and references are not drawn") {
    const Chunks chunks{ase_layer(),
                        ase_layer({.flags = 0, .kind = 1}),
                        ase_layer({.kind = 1, .depth = 1}),
                        ase_layer({.depth = 2}),
                        ase_layer({.flags = 65}),
                        ase_layer(),
                        ase_fill(0, ase_green),
                        ase_fill(3, ase_red),
                        ase_fill(4, ase_red),
                        ase_cel(5, rgba_bytes({ase_red, ase_blue}), -1)};
    CHECK(flattened(chunks) == std::vector{ase_blue, ase_green});
}

TEST_CASE("a cel's z moves it among the layers") {
    CHECK(flattened({ase_layer(), ase_layer(), ase_fill(0, ase_red, 1), ase_fill(1, ase_blue)})[0] == ase_red);
    CHECK(flattened({ase_layer(), ase_layer(), ase_fill(0, ase_red), ase_fill(1, ase_blue, -1)})[0] == ase_red);
}

TEST_CASE("a group's opacity counts only where the file composites groups apart") {
    const Chunks chunks{ase_layer({.kind = 1, .opacity = 128}), ase_layer({.depth = 1}), ase_layer({.depth = 1}),
                        ase_fill(1, ase_red), ase_fill(2, ase_blue)};
    CHECK(flattened(chunks)[0] == ase_blue);
    CHECK(flattened(chunks, {.flags = 3})[0] == Color{0, 0, 255, 128});
    CHECK(flattened({ase_layer({.opacity = 0}), ase_fill(0, ase_red)}, {.flags = 0})[0] == ase_red);
}

TEST_CASE("the clear index shows only on a background, and a linked cel takes its frame's palette") {
    const auto palette = [](int green) { return u16({0x0011, 1}) + u8({0, 2, 63, 0, 0, 0, green, 0}); };
    CHECK(flattened({palette(63), ase_layer({.flags = 9}), ase_cel(0, u8({0, 1}))}, {.depth = 8}) ==
          std::vector{ase_red, ase_green});
    const std::string file = AseSprite{.depth = 8}.of(
        {{palette(63), ase_layer(), ase_cel(0, u8({0, 1}))}, {palette(0), ase_cel_head(0, 0, 1) + u16({0})}});
    CHECK(pixels_of(*decoded(file), 0) == std::vector{clear_color, ase_green});
    CHECK(pixels_of(*decoded(file), 1) == std::vector{clear_color, Color{0, 0, 0}});
}

TEST_CASE("tiles are flipped and turned") {
    const auto tile = [](std::int64_t entry) { return flattened(ase_tilemap(entry), {.size = {2, 2}}); };
    CHECK(tile(1) == std::vector{ase_red, ase_green, ase_blue, Color{}});
    CHECK(tile(0x80000001) == std::vector{ase_green, ase_red, Color{}, ase_blue});
    CHECK(tile(0x40000001) == std::vector{ase_blue, Color{}, ase_red, ase_green});
    CHECK(tile(0xA0000001) == std::vector{ase_blue, ase_red, Color{}, ase_green});
    CHECK(tile(0xFFFFFFFF) == std::vector(4, clear_color));
}

TEST_CASE("a sprite's tags become clips, and one that overhangs is cut with a warning") {
    const auto atlas_with = [](const std::string& chunk) {
        return detail::read_pixel_atlas(AseSprite{}.of({{ase_layer(), chunk}, {}, {ase_fill(0, ase_red)}}), "a.ase");
    };
    const Atlas atlas = atlas_with(ase_tag(0, 2, 3, 2)).value();
    CHECK(atlas.frames.at(2).name == "2");
    CHECK(restore_frame(atlas, 2) == Image{{2, 1}, ase_red});
    CHECK(atlas.clips.at(0).frames == std::vector<std::size_t>{2, 1, 0, 1});
    CHECK(atlas.clips.at(0).durations.front() == Milliseconds{52});
    CHECK(atlas.clips.at(0).loops == 2U);
    CHECK(atlas_with(u16({0x7777}))->clips.at(0).frames == std::vector<std::size_t>{0, 1, 2});
    check_one_problem(atlas_with(ase_tag(1, 8, 0, 0)), "a.ase: warning", "covers frames 2 to 9, but there are 3");
}

TEST_CASE("a sprite that cannot be drawn is refused with the cause") {
    const auto refused = [](const std::string& bytes, std::string_view words) {
        check_one_problem(decoded(bytes), "file: error", words);
    };
    refused(AseSprite{.size = {20000, 1}}.of({{}}), "20000 by 1");
    refused(AseSprite{.size = {16384, 16384}}.of({{}, {}}), "1 GiB");
    refused(AseSprite{}.of({{ase_layer(), ase_cel(0, "short")}}), "frame 1 of layer \"ink\"");
    refused(AseSprite{}.of({{ase_layer(), ase_cel_head(0, 0, 1) + u16({0})}}), "linked");
    refused(AseSprite{}.of({{ase_layer({.blend = 19})}}), "blend mode");
    refused(AseSprite{}.of({ase_tilemap(1, 1)}), "not stored in this file");
}

TEST_CASE("a damaged Aseprite file is refused or read, and nothing worse") {
    Chunks chunks = ase_tilemap(1);
    chunks.insert(chunks.end(), {ase_layer({.kind = 1}), ase_layer({.depth = 1, .blend = 12}), ase_fill(2, ase_red),
                                 ase_tag(0, 1, 2, 0), u16({0x0004, 1}) + u8({0, 1, 9, 9, 9})});
    check_survives_damage(AseSprite{.flags = 3}.of({chunks, {ase_cel_head(2, 0, 1) + u16({0})}}));
}

TEST_CASE("tile 0 is never drawn, except in early files, where it is an ordinary tile") {
    CHECK(flattened(ase_tilemap(0, 6), {.size = {2, 2}}) == std::vector(4, clear_color));
    CHECK(flattened(ase_tilemap(0, 2), {.size = {2, 2}}) == std::vector(4, Color{}));
}

TEST_CASE("a sprite's inner tags repeat, and its slices are read") {
    const std::string slice = u16({0x2022}) + u32({1, 2, 0}) + ase_text("hit") + u32({0, 1, 0, 1, 1, 3, -4});
    const std::string note = u16({0x2020}) + u32({1}) + ase_text("sharp");
    const Chunks first{ase_tag(0, 2, 0, 0), ase_tag(1, 2, 0, 2), slice, note};
    const Atlas atlas = detail::read_pixel_atlas(AseSprite{}.of({first, {}, {}}), "a.ase").value();
    CHECK(atlas.clips.at(0).frames == std::vector<std::size_t>{0, 1, 2, 1, 2});
    CHECK(atlas.slices.at(0).data == "sharp");
    CHECK(atlas.slices.at(0).keys.at(0).bounds == TexelRect{1, 0, 1, 1});
    CHECK(atlas.slices.at(0).keys.at(0).pivot == AtlasPoint{3, -4});
}

}  // namespace
}  // namespace skewfall::test
