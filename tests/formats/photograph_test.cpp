// Orientation, colour profiles and gamma.

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/stored_colors.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <support/files.hpp>

#include "bytes.hpp"
#include "scene_folder.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

int largest_difference(Color one, Color other) {
    return std::max(
        {std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b), std::abs(one.a - other.a)});
}

std::string png_of_one_pixel(const std::string& chunks, Color color) {
    return png_of({1, 1}, chunks + png_chunk("IDAT" + deflated(zeros(1) + rgba_bytes({color}))));
}

std::string gamma_chunk(int gamma) { return png_chunk("gAMA" + png_words({gamma})); }

Color first_pixel(const std::string& bytes) { return pixels_of(decoded(bytes).value()).front(); }

/// Each holds (50, 100, 200), and a profile of sRGB in which red and blue have changed places.
std::string profiled_file(const std::string& name) {
    return read_file(source_path("tests/fuzz/inputs") / name).value();
}

}  // namespace

TEST_CASE("a picture is turned as its Exif data says") {
    const auto [orientation, width, upright] = GENERATE(table<int, int, std::string>({{1, 3, "abcdef"},
                                                                                      {2, 3, "cbafed"},
                                                                                      {3, 3, "fedcba"},
                                                                                      {4, 3, "defabc"},
                                                                                      {5, 2, "adbecf"},
                                                                                      {6, 2, "daebfc"},
                                                                                      {7, 2, "fcebda"},
                                                                                      {8, 2, "cfbead"},
                                                                                      {9, 3, "abcdef"}}));
    const std::string exif = "II" + u16({42}) + u32({8}) + u16({1, 0x112, 3}) + u32({1, orientation, 0});
    const std::string rows = png_chunk("IDAT" + deflated(zeros(1) + "abc" + zeros(1) + "def"));
    const detail::DecodedImage image =
        decoded(png_of({3, 2}, png_chunk("eXIf" + exif) + rows, u8({8, 0, 0, 0, 0}))).value();
    std::string letters;
    for (const Color pixel : pixels_of(image)) letters += static_cast<char>(pixel.r);
    CHECK(letters == upright);
    CHECK(image.clip.frames.front().payload.width() == width);
}

TEST_CASE("a profile and an orientation are followed in each format that has them") {
    const std::string bytes = profiled_file(GENERATE("jpeg/profile.jpg", "png/profile.png", "webp/profile.webp"));
    CHECK(largest_difference(first_pixel(bytes), {200, 100, 50}) <= 2);
    CHECK(decoded(bytes)->clip.frames.front().payload.size() == PixelSize{2, 4});
    const StoredColors as_stored;
    CHECK(largest_difference(first_pixel(bytes), {50, 100, 200}) <= 2);
}

TEST_CASE("only a gamma that is far from sRGB's is converted") {
    constexpr Color stored{55, 128, 0, 77};
    CHECK(largest_difference(first_pixel(png_of_one_pixel(gamma_chunk(100'000), stored)), {128, 188, 0, 77}) <= 1);
    for (const int gamma : {0, 45'455, 50'000})
        CHECK(first_pixel(png_of_one_pixel(gamma_chunk(gamma), stored)) == stored);
    CHECK(first_pixel(png_of_one_pixel(gamma_chunk(100'000) + png_chunk("sRGB" + zeros(1)), stored)) == stored);
}

TEST_CASE("a linear picture of 16 bits keeps its dark tones, at any size") {
    const int side = GENERATE(1, 256);
    std::string rows;
    for (int pixel = 0; pixel < side * side; ++pixel) rows += (pixel % side == 0 ? zeros(1) : "") + u8({0, 200});
    const std::string chunks = gamma_chunk(100'000) + png_chunk("IDAT" + deflated(rows));
    CHECK(largest_difference(first_pixel(png_of({side, side}, chunks, u8({16, 0, 0, 0, 0}))), {10, 10, 10}) <= 1);
}

TEST_CASE("a damaged profile is ignored, with a warning") {
    const std::string body = GENERATE(std::string{"x"}, "x" + zeros(2) + deflated(png_words({200}) + zeros(196)));
    const std::string png = png_of_one_pixel(png_chunk("iCCP" + body), {1, 2, 3});
    check_one_problem(decoded(png), "file: warning", "profile");
    CHECK(first_pixel(png) == Color{1, 2, 3});
}

TEST_CASE_METHOD(Scratch, "a heightmap is never converted") {
    const Relief relief = load_relief(write("a.png", png_of_one_pixel(gamma_chunk(100'000), {51, 51, 51}))).value();
    CHECK(relief.levels == std::vector<float>{0.2f});
    CHECK(load_image(path() / "a.png")->at(0, 0).r > 100);
}

TEST_CASE_METHOD(Scratch, "a colour key is a stored value") {
    write("a.png", png_of_one_pixel(gamma_chunk(100'000), {0, 128, 128}));
    const std::filesystem::path tiles =
        write("a.tsx", "<tileset tilewidth='1' tileheight='1'><image source='a.png' trans='008080'/></tileset>");
    CHECK(load_atlas(tiles)->pages.front().image.at(0, 0) == clear_color);
    const SceneFile file =
        load_scene(write("a.xml",
                         "<Scene><Texture Filename='a.png' Mask='0,128,128' RefID='1'/>"
                         "<Block><Animation><Frame TextureUID='1' Time='50'/></Animation></Block></Scene>"))
            .value();
    const Sprite sprite = file.scene.clip(file.scene.describe(file.scene.blocks().front()).clip).frames.front().payload;
    CHECK(file.scene.texture(sprite.texture).image.at(0, 0) == clear_color);
}

}  // namespace skewfall::test
