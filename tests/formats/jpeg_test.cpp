#include <algorithm>
#include <cstdlib>

#include <support/files.hpp>

#include "bytes.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

/// 24 by 20 pixels, in which (x, y) is RGB (40 + 4x, 200 - 4y, 90). Pillow wrote them.
std::string ramp_jpeg(const std::string& kind) {
    return read_file(source_path("tests/formats/fixtures/ramp-" + kind + ".jpg")).value();
}

/// With the first segment that has `marker` turned into a comment.
std::string jpeg_without(std::string bytes, int marker) {
    bytes.at(bytes.find(u8({0xFF, marker})) + 1) = '\xFE';
    return bytes;
}

std::string jpeg_refusal(const std::string& bytes) {
    const Result<detail::DecodedImage> decoded_image = decoded(bytes);
    REQUIRE(!decoded_image);
    return decoded_image.error().message;
}

TEST_CASE("each kind of JPEG reads as the picture that was saved") {
    const std::string bytes = ramp_jpeg(GENERATE("baseline", "progressive", "cmyk"));
    const Image image = decoded(bytes).value().clip.frames.front().payload;
    REQUIRE(image.size() == PixelSize{24, 20});
    CHECK(detail::stated_size(bytes.substr(0, bytes.find("\xFF\xDA"))) == image.size());
    int worst = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Color is = image.at(x, y);
            worst = std::max({worst, std::abs(is.r - 40 - 4 * x), std::abs(is.g - 200 + 4 * y), std::abs(is.b - 90)});
        }
    }
    CHECK(worst <= 7);  // The baseline file keeps colour for only every other row and column.
    check_survives_damage(bytes);
}

TEST_CASE("a JPEG may have padding, a thumbnail, and anything after its end") {
    const std::string plain = ramp_jpeg("baseline");
    const std::string thumbnail = ramp_jpeg("progressive");
    const std::int64_t length = std::ssize(thumbnail) + 2;
    const std::string busy = plain.substr(0, 2) + u8({0xFF, 0xFF, 0xE1, length >> 8, length}) + thumbnail + zeros(3) +
                             plain.substr(2) + "\xFF\xC4 more";
    CHECK(pixels_of(decoded(busy).value()) == pixels_of(decoded(plain).value()));
}

TEST_CASE("a JPEG that lacks a table or some of its pixels is refused") {
    const std::string bytes = ramp_jpeg(GENERATE("baseline", "progressive"));
    CHECK_THAT(jpeg_refusal(jpeg_without(bytes, 0xDB)), ContainsSubstring("was not defined"));
    CHECK_THAT(jpeg_refusal(bytes.substr(0, bytes.size() - 10)), ContainsSubstring("cut short"));
    const std::size_t pixels = bytes.find("\xFF\xDA") + 16;
    CHECK_THAT(jpeg_refusal(bytes.substr(0, pixels) + "\xFF\xD9"), ContainsSubstring("premature end"));
}

TEST_CASE("a JPEG that is too large is refused by its header") {
    std::string bytes = ramp_jpeg("baseline");
    bytes.replace(bytes.find("\xFF\xC0") + 5, 2, "\xFF\xFF");
    CHECK_THAT(jpeg_refusal(bytes), ContainsSubstring("24 by 65535"));
}

}  // namespace
}  // namespace skewfall::test
