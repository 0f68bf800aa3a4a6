#include <algorithm>
#include <cmath>
#include <vector>

#include <skewfall/formats/gif_writer.hpp>

#include "bytes.hpp"
#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

using namespace std::chrono_literals;

/// A GIF one pixel wide, in which index k is the colour (k, 0, 0), and 3 is clear.
std::string gif_column(int height, const std::string& patches) {
    return "GIF89a" + u16({1, height}) + u8({0x81, 1, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0}) + patches + ";";
}

/// Each index follows a clear code, so that every code is a byte.
std::string gif_patch(int top, const std::vector<int>& indices, int disposal = 0, int delay = 5, int flags = 0) {
    std::string codes;
    for (const int index : indices) codes += u8({128, index});
    return u8({0x21, 0xF9, 4, disposal << 2 | 1, delay, 0, 3, 0}) + "," + u16({0, top, 1, std::ssize(indices)}) +
           u8({flags, 7, std::ssize(codes) + 1}) + codes + u8({129, 0});
}

/// Each frame as its indices, with a dot for clear.
std::vector<std::string> gif_frames(const std::string& bytes) {
    std::vector<std::string> frames;
    const detail::DecodedImage decoded_image = decoded(bytes).value();
    for (const auto& frame : decoded_image.clip.frames) {
        frames.emplace_back();
        for (const Color pixel : frame.payload.pixels())
            frames.back() += pixel.a == 0 ? '.' : static_cast<char>('0' + pixel.r);
    }
    return frames;
}

Clip<Image> through_gif(const Clip<Image>& clip) {
    const Scratch scratch;
    GifWriter writer{clip.frames.front().payload.size()};
    for (const auto& frame : clip.frames) writer.add(frame.payload, frame.duration);
    std::move(writer).save(scratch / "a.gif");
    return decoded(scratch.read("a.gif")).value().clip;
}

TEST_CASE("a GIF starts clear, and each disposal does as it says") {
    const auto after = [](int disposal) {
        return gif_frames(gif_column(4, gif_patch(0, {1, 1, 1}) + gif_patch(1, {2, 3}, disposal) + gif_patch(3, {0})));
    };
    CHECK(after(1) == std::vector<std::string>{"111.", "121.", "1210"});
    CHECK(after(2) == std::vector<std::string>{"111.", "121.", "1..0"});
    CHECK(after(3) == std::vector<std::string>{"111.", "121.", "1110"});
}

TEST_CASE("a GIF may be interlaced, and its patches may overhang") {
    CHECK(gif_frames(gif_column(5, gif_patch(0, {0, 1, 2, 3, 1}, 0, 5, 0x40))).front() == "0.211");
    CHECK(gif_frames(gif_column(2, gif_patch(0, {0}) + gif_patch(1, {1, 2, 2}))).back() == "01");
    CHECK(gif_frames(gif_column(0, gif_patch(0, {1, 2}))).front() == "12");
}

TEST_CASE("a GIF is timed as in a browser") {
    const std::string twice_more = u8({0x21, 0xFF, 11}) + "NETSCAPE2.0" + u8({3, 1, 2, 0, 0});
    const Clip<Image> clip =
        decoded(gif_column(1, twice_more + gif_patch(0, {0}, 0, 1) + gif_patch(0, {1}, 0, 2))).value().clip;
    CHECK(clip.frames.at(0).duration == 100ms);
    CHECK(clip.frames.at(1).duration == 20ms);
    CHECK(clip.loops == 3);
    CHECK(decoded(gif_column(1, gif_patch(0, {0}) + gif_patch(0, {1}))).value().clip.loops == 1);
}

TEST_CASE("a GIF may have stray bytes, but one that is still being written is refused") {
    const std::string zero(1, '\0');
    const std::string padded = gif_column(1, gif_patch(0, {1}) + zero + gif_patch(0, {2}) + zero);
    CHECK(gif_frames(padded) == std::vector<std::string>{"1", "2"});
    CHECK(decoded(padded).diagnostics().empty());
    check_one_problem(decoded(gif_column(1, gif_patch(0, {1}) + "junk")), "warning", "stray bytes");
    CHECK(!decoded(padded.substr(0, padded.size() - 1)));
    CHECK(!decoded(padded.substr(0, padded.size() - 6)));
}

TEST_CASE("a damaged GIF is refused or read, and nothing worse") {
    check_survives_damage(gif_column(4, gif_patch(0, {1, 1, 1}, 2) + gif_patch(1, {2, 3}, 3) + gif_patch(3, {0})));
    check_one_problem(decoded(gif_column(60000, gif_patch(0, {1}))), "file: error", "1 by 60000");
}

TEST_CASE_METHOD(Scratch, "an animation that is loaded as an image gives its first frame, with a warning") {
    const Result<Image> image = load_image(write("a.gif", gif_column(1, gif_patch(0, {1}) + gif_patch(0, {2}))));
    CHECK(*image == Image{{1, 1}, {1, 0, 0}});
    check_one_problem(image, "a.gif: warning", "first of its 2 frames");
}

TEST_CASE("a written GIF of few colours reads back exactly, holes and all") {
    Dice dice{GENERATE(range(1, 21))};
    Clip<Image> clip;
    Image image{{dice.whole(1, 15), dice.whole(1, 17)}, dice.one_of({clear_color, Color{}})};
    for (int frame = 0; frame < 6; ++frame) {
        for (int dab = dice.one_of({0, 1, 3, 900}); dab > 0; --dab)
            image.pixels()[dice.index(image.pixels().size())] =
                dice.one_in(5) ? clear_color : Color{static_cast<std::uint8_t>(dice.whole(0, 255)), 7, 9};
        clip.frames.push_back({image, 10ms * dice.whole(2, 9)});
    }
    const Clip<Image> read = through_gif(clip);
    CHECK(read.loops == forever);
    REQUIRE(read.duration() == clip.duration());
    for (Milliseconds time{0}; time < clip.duration(); time += 10ms) REQUIRE(sample(read, time) == sample(clip, time));
}

TEST_CASE("a written GIF's times do not drift, and a pause is one frame") {
    Clip<Image> clip;
    for (std::uint8_t frame = 0; frame < 30; ++frame) clip.frames.push_back({Image{{1, 1}, {frame, 0, 0}}, 33ms});
    clip.frames.push_back({clip.frames.back().payload, 500ms});
    CHECK(through_gif(clip).duration() == 1490ms);
    CHECK(through_gif(clip).frames.size() == 30);
    clip.frames.back().duration = 1000s;
    CHECK(through_gif(clip).duration() == 1000990ms);
}

TEST_CASE("a written GIF keeps many colours close, and a flat ground exact") {
    constexpr Color ground{20, 24, 33};
    Image image{{96, 64}, ground};
    for (std::uint8_t y = 0; y < 64; ++y)
        for (std::uint8_t x = 0; x < 64; ++x) image.at(x, y) = {x, y, static_cast<std::uint8_t>((x + y) / 2)};
    const Image read = through_gif({.frames = {{image}}}).frames.front().payload;
    CHECK(read.at(90, 9) == ground);
    CHECK(std::ranges::equal(image.pixels(), read.pixels(), [](Color a, Color b) {
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 6;
    }));
}

TEST_CASE("a written GIF shows what is translucent, and cuts a smooth edge where it has faded by half") {
    Image image{{5, 1}, {9, 0, 0, 100}};
    image.at(0, 0) = clear_color;
    image.at(1, 0).a = 30;
    Image expected{{5, 1}, {9, 0, 0}};
    expected.at(0, 0) = expected.at(1, 0) = clear_color;
    CHECK(through_gif({.frames = {{image}}}).frames.front().payload == expected);
}

}  // namespace
}  // namespace skewfall::test
