#include <algorithm>
#include <iterator>

#include "bytes.hpp"
#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

using namespace std::string_literals;

/// Two pixels, red over blue.
std::string small_bmp() {
    return "BM\x3E\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\2\0\0\0\1\0\x18\0"s + std::string(24, '\0') +
           "\xFF\0\0\0\0\0\xFF\0"s;
}

/// One green row of 100 pixels.
std::string small_tga() {
    std::string bytes = "\0\0\2\0\0\0\0\0\0\0\0\0\x64\0\1\0\x18\0"s;
    for (int x = 0; x < 100; ++x) bytes += "\0\xFF\0"s;
    return bytes;
}

TEST_CASE_METHOD(Scratch, "a saved PNG reads back the same, and leaves nothing else behind") {
    Image image{{3, 2}, {1, 2, 3, 4}};
    image.at(2, 0) = {250, 128, 0};
    save_png(image, write(u8"é.png", "\x89PNG"));
    CHECK_THROWS_AS(save_png(image, write("notes.png", "rent")), Error);
    std::filesystem::remove(path() / "notes.png");
    CHECK(*load_image(path() / u8"é.png") == image);
    CHECK(std::distance(std::filesystem::directory_iterator{path()}, {}) == 1);
    CHECK_THROWS_AS(save_png(image, path() / "none/a.png"), Error);
    CHECK_THROWS_AS(save_png(image, path()), Error);
}

TEST_CASE_METHOD(Scratch, "an image is known by its content, and is upright") {
    const Image bmp = load_image(write("bmp.png", small_bmp())).value();
    CHECK(bmp.at(0, 0) == Color{255, 0, 0});
    CHECK(bmp.at(0, 1) == Color{0, 0, 255});
    CHECK(load_image(write("a.tga", small_tga()))->at(99, 0) == Color{0, 255, 0});
}

TEST_CASE_METHOD(Scratch, "an image that is cut short is an error") {
    check_one_problem(load_image(write("a.bmp", small_bmp().substr(0, 58))), "a.bmp: error", "cut short");
    check_one_problem(load_image(write("a.tga", small_tga().substr(0, 300))), "a.tga: error", "cut short");
    check_one_problem(load_image(write("a.png", "")), "a.png: error", "cannot be decoded");
}

TEST_CASE("a TGA may run from right to left, and have a fourth byte that is not alpha") {
    const auto tga = [](int descriptor) {
        return u8({0, 0, 2}) + zeros(9) + u16({2, 1}) + u8({32, descriptor}) + u8({0, 0, 1, 0, 0, 0, 2, 0});
    };
    CHECK(pixels_of(*decoded(tga(0x10))) == std::vector<Color>{{2, 0, 0}, {1, 0, 0}});
    CHECK(pixels_of(*decoded(tga(8))) == std::vector<Color>{{1, 0, 0, 0}, {2, 0, 0, 0}});
}

TEST_CASE("a format that is not read is refused by its name") {
    const auto [name, start] = GENERATE(table<std::string, std::string>({
        {"TIFF", "II*\0"s},
        {"PCX", "\x0A\5\1\x08"},
        {"DDS", "DDS |\0"s},
        {"PPM", "P6\n1 1\n65535\n"},
        {"swatch", "ASEF\0\1"s},
        {"SVG", "<?xml version='1.0'?><svg>"},
    }));
    check_one_problem(decoded(start + zeros(40)), "file: error", name);
}

TEST_CASE("text is not taken for pixels") {
    for (const char* const text : {"BMX bike.png\nsize: 64,64\n", "P1.png\nsize: 64,64\nformat: RGBA8888\n"})
        CHECK(!detail::holds_pixels(text));
}

TEST_CASE("a 16-bit TGA has an alpha bit, if its header says so") {
    const auto tga = [](int type, int descriptor, const std::string& pixels) {
        return u8({0, 0, type}) + zeros(9) + u16({2, 1}) + u8({16, descriptor}) + pixels;
    };
    const std::string words = u16({0xFC00, 0x001F});
    const std::vector<Color> red_and_clear{{255, 0, 0}, {0, 0, 255, 0}};
    CHECK(pixels_of(*decoded(tga(2, 1, words))) == red_and_clear);
    CHECK(pixels_of(*decoded(tga(10, 1, u8({1}) + words))) == red_and_clear);
    CHECK(pixels_of(*decoded(tga(2, 0, words))) == std::vector<Color>{{255, 0, 0}, {0, 0, 255}});
    const std::string paletted = u8({0, 1, 1}) + u16({0, 2}) + u8({16}) + u16({0, 0, 2, 1}) + u8({8, 1});
    CHECK(pixels_of(*decoded(paletted + words + u8({0, 1}))) == red_and_clear);
}

}  // namespace
}  // namespace skewfall::test
