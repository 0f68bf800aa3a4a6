#include <cstdint>
#include <fstream>

#include <nlohmann/json.hpp>

#include "scene_folder.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

using namespace std::string_literals;

std::string bmp_words(std::initializer_list<std::uint32_t> words) {
    std::string bytes;
    for (const std::uint32_t word : words)
        for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
    return bytes;
}

std::string bmp_file(const std::string& header, const std::string& pixels) {
    return "BM" + bmp_words({0, 0, static_cast<std::uint32_t>(14 + header.size())}) + header + pixels;
}

/// The start of a header of `length` bytes, for 3 by 2 pixels.
std::string bmp_info(std::uint32_t depth, std::uint32_t packing, std::uint32_t length = 40, int height = 2) {
    return bmp_words({length, 3, static_cast<std::uint32_t>(height), depth << 16U | 1U, packing, 0, 0, 0, 0, 0});
}

const std::string bmp_palette = bmp_words({0xFF0000, 0xFF00, 0xFF});

/// Red, green and blue over three blues, in every way that a BMP can say it.
std::vector<std::string> bmp_kinds() {
    const std::string bytes = "\2\2\2\0\0\1\2"s;
    const std::string rgb = "\xFF\0\0\xFF\0\0\xFF\0\0...\0\0\xFF\0\xFF\0\xFF\0\0"s;
    const std::string rgb565 = "\x1F\0\x1F\0\x1F\0..\0\xF8\xE0\7\x1F\0"s;
    return {
        bmp_file(bmp_info(8, 0) + bmp_palette, bytes),
        bmp_file(bmp_info(8, 0, 40, -2) + bmp_palette, "\0\1\2\0\2\2\2"s),
        bmp_file(bmp_words({12, 0x20003, 0x80001}) + "\0\0\xFF\0\xFF\0\xFF\0\0"s, bytes),
        bmp_file(bmp_info(4, 0) + bmp_palette, "\x22\x20\0\0\1\x20"s),
        bmp_file(bmp_info(2, 0) + bmp_palette, "\xA8\0\0\0\x18"s),
        bmp_file(bmp_info(8, 1) + bmp_palette, "\4\2\0\0\0\3\0\1\2\0"s),
        bmp_file(bmp_info(4, 2) + bmp_palette, "\0\3\x22\x20\0\0\2\1\1\x20"s),
        bmp_file(bmp_info(24, 0) + bmp_palette, rgb),
        bmp_file(bmp_info(16, 0), "\x1F\0\x1F\0\x1F\0..\0\x7C\xE0\3\x1F\0"s),
        bmp_file(bmp_info(16, 3) + bmp_words({0xF800, 0x7E0, 0x1F}) + bmp_palette, rgb565),
        bmp_file(bmp_info(16, 3, 56) + bmp_words({0xF800, 0x7E0, 0x1F, 0}), rgb565),
        bmp_file(bmp_info(32, 0), bmp_words({0xFF, 0xFF, 0xFF, 0xFF0000, 0xFF00, 0xFF})),
    };
}

/// zlib's CRC-32 of the pixels.
std::uint32_t crc_of(const Image& image) {
    std::uint32_t crc = ~0U;
    for (const std::byte byte : std::as_bytes(image.pixels())) {
        crc ^= std::to_integer<std::uint32_t>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ (crc & 1U) * 0xEDB88320U;
    }
    return ~crc;
}

TEST_CASE_METHOD(Scratch, "every kind of BMP reads alike, and is an error when cut short anywhere") {
    Image expected{{3, 2}, {0, 0, 255}};
    expected.at(0, 0) = {255, 0, 0};
    expected.at(1, 0) = {0, 255, 0};
    const std::string bytes = GENERATE(from_range(bmp_kinds()));
    CHECK(load_image(write("a.bmp", bytes)).value() == expected);
    for (std::size_t size = 2; size < bytes.size(); ++size)
        check_one_problem(load_image(write("a.bmp", bytes.substr(0, size))), "a.bmp: error", "cut short");
}

TEST_CASE_METHOD(Scratch, "a BMP keeps its alpha, and what its runs skip is clear") {
    const std::string masks = bmp_words({0xFF000000, 0xFF0000, 0xFF00, 0xFF});
    const std::string alpha = bmp_file(bmp_info(32, 3, 56) + masks, bmp_words({0, 0, 0, 0x01020380, 0, 0}));
    CHECK(load_image(write("a.bmp", alpha))->at(0, 0) == Color{1, 2, 3, 128});

    Image expected{{3, 2}};
    expected.at(1, 0) = {0, 255, 0};
    CHECK(*load_image(write("a.bmp", bmp_file(bmp_info(8, 1) + bmp_palette, "\0\2\1\1\1\1\0\1"s))) == expected);
}

TEST_CASE_METHOD(Scratch, "a BMP that is damaged, huge or holds another format is refused") {
    const auto loaded = [&](const std::string& header) { return load_image(write("a.bmp", bmp_file(header, "data"))); };
    check_one_problem(loaded(bmp_info(24, 0, 400)), "a.bmp: error", "damaged");
    check_one_problem(loaded(bmp_info(24, 0, 40, INT32_MIN)), "a.bmp: error", "16384");
    check_one_problem(loaded(bmp_info(24, 5)), "a.bmp: error", "unusual");
}

TEST_CASE("the BMPs of the corpus have their known pixels") {
    const auto list = corpus_path("art/expected.json");
    if (!list) return;
    const auto expected = nlohmann::json::parse(std::ifstream{*list});
    int count = 0;
    for (const auto& [name, entry] : expected.items()) {
        if (!name.ends_with(".bmp")) continue;
        INFO(name);
        CHECK(crc_of(load_image(list->parent_path() / name).value()) ==
              std::stoul(entry["frames"][0]["crc32"].get<std::string>(), nullptr, 16));
        ++count;
    }
    CHECK(count > 0);
}

}  // namespace
}  // namespace skewfall::test
