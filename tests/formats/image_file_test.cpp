#include <iterator>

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
    save_png(image, write(u8"é.png", "old"));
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

}  // namespace
}  // namespace skewfall::test
