#include <skewfall/formats/detail/pixels/decoders.hpp>

#include "bytes.hpp"
#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

/// A frame that lasts a sixtieth of a second.
std::string apng_frame(int x, std::initializer_list<Color> row, int disposal, int blend, bool first = false) {
    return png_chunk("fcTL" + png_words({0, std::ssize(row), 1, x, 0}) + u8({0, 1, 0, 60, disposal, blend})) +
           png_chunk((first ? "IDAT" : "fdAT" + zeros(4)) + deflated(zeros(1) + rgba_bytes(row)));
}

TEST_CASE("a PNG's samples are widened to 8 bits, or keep their high 8") {
    const auto row = [](int depth, int kind, const std::string& samples) {
        return png_of({2, 1}, png_chunk("IDAT" + deflated(zeros(1) + samples)), u8({depth, kind, 0, 0, 0}));
    };
    CHECK(pixels_of(*decoded(row(2, 0, u8({0b01110000})))) == std::vector<Color>{{85, 85, 85}, {255, 255, 255}});
    const std::string deep = row(16, 4, u8({1, 255, 2, 255, 3, 4, 5, 6}));
    CHECK(pixels_of(*decoded(deep)) == std::vector<Color>{{1, 1, 1, 2}, {3, 3, 3, 5}});
    CHECK(detail::decode_deep_png(deep).at(1).g == 0x0304);
    CHECK(detail::decode_deep_png(deep).at(1).a == 0x0506);
}

TEST_CASE("a PNG's significant bits leave its pixels as stored") {
    const std::string chunks =
        png_chunk("sBIT" + u8({2, 2, 2, 2})) + png_chunk("IDAT" + deflated(u8({0, 10, 100, 200, 50})));
    CHECK(pixels_of(*decoded(png_of({1, 1}, chunks))) == std::vector<Color>{{10, 100, 200, 50}});
}

TEST_CASE("a PNG's palette and its clear colour are applied, the latter to all 16 bits") {
    const std::string indices = png_chunk("IDAT" + deflated(u8({0, 0b00011100})));
    const std::string palette = png_chunk("PLTE" + u8({1, 2, 3, 4, 5, 6})) + png_chunk("tRNS" + u8({9}));
    CHECK(pixels_of(*decoded(png_of({3, 1}, palette + indices, u8({2, 3, 0, 0, 0})))) ==
          std::vector<Color>{{1, 2, 3, 9}, {4, 5, 6}, {0, 0, 0}});
    check_one_problem(decoded(png_of({3, 1}, indices, u8({2, 3, 0, 0, 0}))), "file: error", "PLTE");

    const std::string greys = png_chunk("tRNS" + u8({7, 1})) + png_chunk("IDAT" + deflated(u8({0, 7, 1, 7, 2})));
    CHECK(pixels_of(*decoded(png_of({2, 1}, greys, u8({16, 0, 0, 0, 0})))) ==
          std::vector<Color>{{7, 7, 7, 0}, {7, 7, 7}});
}

TEST_CASE("a PNG that Xcode has rewritten keeps its colours") {
    const std::string data = png_chunk("IDAT" + deflated(u8({0, 0, 0, 51, 51})).substr(2));
    const std::string file = png_of({1, 1}, data).insert(8, png_chunk("CgBI" + zeros(4)));
    CHECK(pixels_of(*decoded(file)) == std::vector<Color>{{255, 0, 0, 51}});
}

TEST_CASE("a PNG is inflated no further than its size needs, and must have that much") {
    const auto holding = [](int height, const std::string& data) {
        return decoded(png_of({1, height}, png_chunk("IDAT" + data)));
    };
    CHECK(holding(1, deflated(zeros(1'000'000)).substr(0, 800) + "an error, if it were reached"));
    check_one_problem(holding(1, u8({0x78, 1, 0xFF, 0xFF})), "file: error", "IDAT stream");
    check_one_problem(holding(2, deflated(zeros(9))), "file: error", "too short");
    check_one_problem(holding(1, deflated(u8({5, 0, 0, 0, 0}))), "file: error", "filter");
}

TEST_CASE("every frame of an animated PNG is read, and their times do not drift") {
    constexpr Color red{255, 0, 0};
    constexpr Color haze{0, 0, 255, 51};
    const std::string file = png_of({2, 1}, png_chunk("acTL" + png_words({4, 2})) +
                                                apng_frame(0, {red, red}, 0, 0, true) + apng_frame(1, {haze}, 2, 0) +
                                                apng_frame(0, {haze}, 1, 1) + apng_frame(1, {clear_color}, 0, 1));
    const detail::DecodedImage decoded_image = decoded(file).value();
    CHECK(pixels_of(decoded_image, 1) == std::vector{red, haze});
    CHECK(pixels_of(decoded_image, 2) == std::vector{Color{204, 0, 51}, red});
    CHECK(pixels_of(decoded_image, 3) == std::vector{clear_color, red});
    CHECK(decoded_image.clip.duration() == Milliseconds{67});
    CHECK(decoded_image.clip.loops == 2);
    check_survives_damage(file);
}

TEST_CASE("a PNG that is too large, or fails its checksum, is refused") {
    std::string file = png_of({1, 1}, png_chunk("IDAT" + deflated(zeros(5))));
    REQUIRE(decoded(file));
    file[file.size() - 13] ^= 1;
    check_one_problem(decoded(file), "file: error", "checksum of its IDAT");
    check_one_problem(decoded(png_of({0x7FFFFFFF, 1}, "")), "file: error", "2147483647 by 1");
}

}  // namespace
}  // namespace skewfall::test
