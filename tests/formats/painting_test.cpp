// WebP, and the whole pictures that painting programs keep beside their layers.

#include <algorithm>
#include <string>
#include <vector>

#include <skewfall/formats/file_kind.hpp>
#include <support/files.hpp>

#include "bytes.hpp"
#include "scene_folder.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

std::string fuzz_seed(const std::string& name) { return read_file(source_path("tests/fuzz/inputs") / name).value(); }

/// A PSD of 2 by 1 pixels.
struct TinyPsd {
    int mode = 3;
    int channels = 3;
    int depth = 8;
    int layers = 0;
    std::string palette;
    std::string resources;

    [[nodiscard]] std::string of(const std::string& pixels, int compression = 0) const {
        const auto section = [](const std::string& body) { return png_words({std::ssize(body)}) + body; };
        return "8BPS" + u8({0, 1}) + zeros(6) + u8({0, channels}) + png_words({1, 2}) + u8({0, depth, 0, mode}) +
               section(palette) + section(resources) + section(section(u8({layers >> 8, layers}))) +
               u8({0, compression}) + pixels;
    }
};

std::string psd_resource(int id, const std::string& body) {
    return "8BIM" + u8({id >> 8, id, 0, 0}) + png_words({std::ssize(body)}) + body + zeros(body.size() % 2);
}

}  // namespace

TEST_CASE("a still WebP is read with its alpha") {
    CHECK(pixels_of(*decoded(fuzz_seed("webp/lossless.webp"))) == std::vector<Color>{{255, 0, 0}, {0, 9, 255, 128}});
    CHECK(pixels_of(*decoded(fuzz_seed("webp/lossy.webp"))).back().a == 128);
    check_survives_damage(fuzz_seed("webp/lossy.webp"));
}

TEST_CASE("an animated WebP has whole frames, their times and its count of loops") {
    const detail::DecodedImage image = decoded(fuzz_seed("webp/moving.webp")).value();
    REQUIRE(image.clip.frames.size() == 3);
    CHECK(image.clip.loops == 2);
    for (int frame = 0; frame < 3; ++frame) {
        Image expected{{8, 2}};
        expected.at(0, 0) = {0, 255, 0};
        expected.at(2 + 2 * frame, 1) = {255, 0, 0};
        std::vector<Color> pixels = pixels_of(image, frame);
        for (Color& pixel : pixels) pixel = pixel.a == 0 ? clear_color : pixel;
        CHECK(std::ranges::equal(pixels, expected.pixels()));
        CHECK(image.clip.frames[frame].duration == Milliseconds{50 + 20 * frame});
    }
    check_survives_damage(fuzz_seed("webp/moving.webp"));
}

TEST_CASE("a PSD gives its flattened picture in each mode") {
    const std::vector<Color> colors{{1, 3, 5}, {2, 4, 5}};
    const std::string packed = TinyPsd{}.of(u8({0, 3, 0, 4, 0, 2}) + u8({1, 1, 2, 0, 3, 0, 4, 255, 5}), 1);
    CHECK(pixels_of(*decoded(packed)) == colors);
    check_survives_damage(packed);
    CHECK(pixels_of(*decoded(TinyPsd{.depth = 16}.of(u8({1, 9, 2, 9, 3, 9, 4, 9, 5, 9, 5, 9})))) == colors);
    CHECK(pixels_of(*decoded(TinyPsd{.mode = 1, .channels = 1}.of(u8({7, 8})))) ==
          std::vector<Color>{{7, 7, 7}, {8, 8, 8}});
    CHECK(pixels_of(*decoded(TinyPsd{.mode = 4, .channels = 4}.of(u8({0, 255, 255, 255, 255, 255, 255, 0})))) ==
          std::vector<Color>{{0, 255, 255}, {0, 0, 0}});
    const TinyPsd indexed{.mode = 2,
                          .channels = 1,
                          .palette = std::string(256, 'a') + std::string(512, 'b'),
                          .resources = psd_resource(1047, u8({0, 9}))};
    CHECK(pixels_of(*decoded(indexed.of(u8({1, 9})))) == std::vector<Color>{{'a', 'b', 'b'}, clear_color});
}

TEST_CASE("a PSD's transparency has no white fringe, and a saved selection is not transparency") {
    const std::string pixels = u8({255, 255, 204, 255, 204, 255, 51, 0});
    CHECK(pixels_of(*decoded(TinyPsd{.channels = 4, .layers = -1}.of(pixels))) ==
          std::vector<Color>{{255, 0, 0, 51}, clear_color});
    const std::vector<Color> opaque{{255, 204, 204}, {255, 255, 255}};
    CHECK(pixels_of(*decoded(TinyPsd{.channels = 4, .layers = 1}.of(pixels))) == opaque);
    CHECK(pixels_of(*decoded(TinyPsd{.channels = 4, .resources = psd_resource(1053, png_words({3}))}.of(pixels))) ==
          opaque);
}

TEST_CASE("a PSD that cannot be shown says how to save it") {
    check_one_problem(decoded(TinyPsd{.mode = 9}.of(zeros(6))), "Lab", "RGB Color");
    check_one_problem(decoded(TinyPsd{.resources = psd_resource(1057, png_words({1}) + zeros(1))}.of(zeros(6))),
                      "no flattened picture", "Maximize Compatibility");
}

TEST_CASE("Krita and OpenRaster files give their merged picture") {
    std::string bytes = fuzz_seed(GENERATE("openraster/two.ora", "openraster/two.kra"));
    const std::vector<Color> merged{{255, 0, 0}, {0, 9, 255, 128}};
    CHECK(pixels_of(*decoded(bytes)) == merged);
    // Some builds of minizip can do without the end of a zip, so a cut file may still give the whole picture.
    for (std::size_t size = 0; size < bytes.size(); size += 7)
        if (const auto cut = decoded(bytes.substr(0, size))) CHECK(pixels_of(*cut) == merged);
    CHECK(!decoded(bytes.substr(0, bytes.find("merged"))));
    for (std::size_t at = 0; (at = bytes.find("merged", at)) != std::string::npos;) bytes[at] = 'x';
    check_one_problem(decoded(bytes), "file: error", "no merged picture");
}

TEST_CASE("the kind of a painting or a compressed sound is known from its start") {
    const auto kind = [](const char* name) { return kind_of(source_path("tests/fuzz/inputs") / name).value(); };
    for (const char* name : {"webp/moving.webp", "psd/plain.psd", "openraster/two.kra", "openraster/two.ora"})
        CHECK(kind(name) == FileKind::image);
    for (const char* name : {"flac/tone.flac", "mp3/tone.mp3", "mp3/untagged.mp3", "ogg/tone.opus"})
        CHECK(kind(name) == FileKind::sound);
}

}  // namespace skewfall::test
