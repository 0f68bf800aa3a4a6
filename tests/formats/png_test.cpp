#include <array>
#include <cstdlib>

#include <skewfall/formats/detail/pixels/png.hpp>

#include "bytes.hpp"
#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

/// A frame that lasts a sixtieth of a second.
std::string apng_frame(int x, std::initializer_list<Color> row, int disposal, int blend, bool first = false) {
    return png_chunk("fcTL" + png_words({0, std::ssize(row), 1, x, 0}) + u8({0, 1, 0, 60, disposal, blend})) +
           png_chunk((first ? "IDAT" : "fdAT" + zeros(4)) + deflated(zeros(1) + rgba_bytes(row)));
}

/// A row as a PNG stores it, by the letter of the specification.
std::string png_filtered(const std::vector<int>& row, const std::vector<int>& above, std::size_t back, int filter) {
    std::string bytes = u8({filter});
    for (std::size_t at = 0; at < row.size(); ++at) {
        const std::array near{at < back ? 0 : row[at - back], above[at], at < back ? 0 : above[at - back]};
        const int paeth =
            std::ranges::min(near, {}, [&](int one) { return std::abs(near[0] + near[1] - near[2] - one); });
        const std::array guesses{0, near[0], near[1], (near[0] + near[1]) / 2, paeth};
        bytes += u8({row[at] - guesses.at(static_cast<std::size_t>(filter))});
    }
    return bytes;
}

/// Random samples, and the file that holds them.
struct RandomPng {
    Dice dice;
    int depth;
    int channels;
    PixelSize size{dice.whole(1, 19), dice.whole(1, 19)};
    std::vector<int> samples = std::vector<int>(static_cast<std::size_t>(size.width * size.height * channels));

    int& sample(int x, int y, int channel) {
        const int index = (y * size.width + x) * channels + channel;
        return samples.at(static_cast<std::size_t>(index));
    }

    /// The bytes of the pixels in row `y` whose entry in `passes` is `pass`.
    std::vector<int> packed_row(int y, std::string_view passes, char pass) {
        std::vector<int> bytes;
        int bits = 0;
        for (int index = 0; index < size.width * channels * depth; ++index) {
            const int x = index / depth / channels;
            if (passes[static_cast<std::size_t>(y % 8 * 8 + x % 8)] != pass) continue;
            if (bits % 8 == 0) bytes.push_back(0);
            bytes.back() |= (sample(x, y, index / depth % channels) >> (depth - 1 - index % depth) & 1)
                            << (7 - bits++ % 8);
        }
        return bytes;
    }

    std::string data(bool interlaced) {
        for (int& each : samples) each = dice.one_in(4) ? (1 << depth) - 1 : dice.whole(0, (1 << depth) - 1);
        const std::string passes =
            interlaced ? "1646264677777777565656567777777736463646777777775656565677777777" : std::string(64, '1');
        std::string bytes;
        for (const char pass : std::string_view{"1234567"}) {
            std::vector<int> above(200);
            for (int y = 0; y < size.height; ++y) {
                const std::vector<int> row = packed_row(y, passes, pass);
                if (row.empty()) continue;
                bytes += png_filtered(row, above, static_cast<std::size_t>(channels * depth + 7) / 8, dice.whole(0, 4));
                above = row;
            }
        }
        return deflated(bytes);
    }

    Color color(int x, int y) {
        const auto byte = [&](int channel) {
            const int value = sample(x, y, channel);
            return static_cast<std::uint8_t>(depth == 16 ? value >> 8 : value * 255 / ((1 << depth) - 1));
        };
        return {byte(0), byte(channels < 3 ? 0 : 1), byte(channels < 3 ? 0 : 2),
                channels % 2 == 0 ? byte(channels - 1) : std::uint8_t{255}};
    }
};

TEST_CASE("a PNG of any depth, channels, filters and interlacing gives back its samples") {
    const auto [kind, channels, depth] = GENERATE(table<int, int, int>({{0, 1, 1},
                                                                        {0, 1, 2},
                                                                        {0, 1, 4},
                                                                        {0, 1, 8},
                                                                        {0, 1, 16},
                                                                        {4, 2, 8},
                                                                        {4, 2, 16},
                                                                        {2, 3, 8},
                                                                        {2, 3, 16},
                                                                        {6, 4, 8},
                                                                        {6, 4, 16}}));
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(kind, depth, seed);
        RandomPng png{Dice{seed}, depth, channels};
        const std::string data = png.data(seed % 2 == 1);
        const std::string file =
            png_of(png.size, png_chunk("IDAT" + data.substr(0, 3)) + png_chunk("IDAT" + data.substr(3)),
                   u8({depth, kind, 0, 0, seed % 2}));
        std::vector<Color> expected;
        for (int y = 0; y < png.size.height; ++y)
            for (int x = 0; x < png.size.width; ++x) expected.push_back(png.color(x, y));
        REQUIRE(pixels_of(*decoded(file)) == expected);
        if (depth == 16) CHECK(detail::decode_deep_png(file).at(0).r == png.sample(0, 0, 0));
    }
}

TEST_CASE("a PNG's palette and its clear colour are applied, the latter to all 16 bits") {
    const std::string indices = png_chunk("IDAT" + deflated(u8({0, 0b00011100})));
    const std::string palette = png_chunk("PLTE" + u8({1, 2, 3, 4, 5, 6})) + png_chunk("tRNS" + u8({9}));
    CHECK(pixels_of(*decoded(png_of({3, 1}, palette + indices, u8({2, 3, 0, 0, 0})))) ==
          std::vector<Color>{{1, 2, 3, 9}, {4, 5, 6}, {0, 0, 0}});
    check_one_problem(decoded(png_of({3, 1}, indices, u8({2, 3, 0, 0, 0}))), "file: error", "no palette");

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
    check_one_problem(holding(1, u8({0x78, 1, 0xFF, 0xFF})), "file: error", "compressed data is damaged");
    check_one_problem(holding(2, deflated(zeros(9))), "file: error", "too few pixels");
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
