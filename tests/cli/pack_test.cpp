#include <algorithm>
#include <filesystem>
#include <iterator>
#include <string>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/gif_writer.hpp>
#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/dice.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

class PackFolder : public Scratch {
public:
    void add(const std::string& name, const Image& image) const { save_png(image, write("in/" + name, "")); }

    [[nodiscard]] Outcome pack(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), "pack");
        return run_skewfall(arguments, {.folder = path()});
    }

    /// Packs `input` to out.json, and reads that back.
    [[nodiscard]] Atlas packed(const std::string& input, std::vector<std::string> options = {}) const {
        options.insert(options.end(), {input, "-o", "out.json"});
        const Outcome outcome = pack(options);
        CAPTURE(outcome.err);
        REQUIRE(outcome.status == 0);
        Result<Atlas> atlas = load_atlas(path() / "out.json");
        REQUIRE(atlas.diagnostics() == std::vector<Diagnostic>{});
        return std::move(atlas).value();
    }
};

/// A few dabs on a clear ground; sometimes none.
Image dabbed_frame(Dice& dice) {
    Image image{{dice.whole(1, 20), dice.whole(1, 20)}};
    const auto byte = [&] { return static_cast<std::uint8_t>(dice.whole(1, 255)); };
    for (int dab = dice.whole(0, 5); dab > 0; --dab)
        image.pixels()[dice.index(image.pixels().size())] = {byte(), byte(), byte(), byte()};
    return image;
}

Image visible_part(const Atlas& atlas, std::size_t frame) {
    Image image = restore_frame(atlas, frame);
    std::ranges::replace_if(image.pixels(), [](Color pixel) { return pixel.a == 0; }, clear_color);
    return image;
}

bool are_apart(TexelRect a, TexelRect b, int gap) {
    return a.x + a.width + gap <= b.x || b.x + b.width + gap <= a.x || a.y + a.height + gap <= b.y ||
           b.y + b.height + gap <= a.y;
}

TEST_CASE_METHOD(PackFolder, "packed frames read back the same, in order of number, and keep their distance") {
    const int padding = GENERATE(0, 3);
    Dice dice{padding + 1};
    std::vector<Image> frames;
    for (int number = 1; number <= 30; ++number) {
        frames.push_back(dabbed_frame(dice));
        add(fmt::format("run \"é\" {}.png", number), frames.back());
    }
    const Atlas atlas = packed("in", {"--padding", std::to_string(padding)});
    REQUIRE(atlas.frames.size() == frames.size());
    for (std::size_t index = 0; index < frames.size(); ++index) {
        CHECK(restore_frame(atlas, index) == frames[index]);
        const TexelRect rect = atlas.frames[index].rect;
        CHECK(std::ranges::all_of(atlas.frames, [&](const AtlasFrame& other) {
            return other.rect == rect || are_apart(rect, other.rect, padding);
        }));
    }
    REQUIRE(atlas.clips.size() == 1);
    CHECK(atlas.clips.front().name == "run \"é\"");
    CHECK(atlas.clips.front().frames.size() == 30);
    CHECK(!atlas.clips.front().guessed);
}

TEST_CASE_METHOD(PackFolder, "pack trims frames, and stores once those that differ only in place") {
    for (const int x : {1, 5}) {
        Image image{{8, 8}, {static_cast<std::uint8_t>(x), 0, 0, 0}};
        image.at(x, 2) = image.at(x + 1, 4) = {};
        add(fmt::format("{}.png", x), image);
    }
    CHECK(packed("in").pages.front().image.size() == PixelSize{2, 3});
    CHECK(packed("in", {"--no-trim"}).frames.front().rect.width == 8);
}

TEST_CASE_METHOD(PackFolder, "an atlas packed afresh shows and plays the same") {
    const auto file =
        corpus_path(GENERATE("art/made-here/trimmed_tags.json", "art/made-here/sprite_dispose2.gif",
                             "art/tiled-tsx/libtmx/tileset.tsx", "art/starling-xml/korge/atlas-test.xml"));
    if (!file) return;
    const Atlas before = load_atlas(*file).value();
    const Atlas after = packed(file->string());
    for (std::size_t frame = 0; frame < before.frames.size(); ++frame)
        REQUIRE(visible_part(after, frame) == visible_part(before, frame));
    for (std::size_t clip = 0; clip < before.clips.size(); ++clip) {
        const Clip<std::size_t> old = timeline_of(before.clips[clip]);
        const Clip<std::size_t> now = timeline_of(after.clips.at(clip));
        for (Milliseconds time{0}; time < 2 * old.duration(); time += old.duration() / 17)
            REQUIRE(visible_part(after, sample(now, time)) == visible_part(before, sample(old, time)));
    }
}

TEST_CASE_METHOD(PackFolder, "pack never overwrites a frame, but does replace its own sheet among them") {
    add("T.png", Image{{4, 4}, {}});
    const std::string frame = read("in/T.png");
    const Outcome refused = pack({"in", "-o", "in/T.json"});
    CHECK(refused.status == 1);
    CHECK(refused.err.find("this is an input") != std::string::npos);
    CHECK(read("in/T.png") == frame);
    CHECK(!std::filesystem::exists(path() / "in/T.json"));

    for (int run = 0; run < 2; ++run) CHECK(pack({"in", "-o", "in/all.json"}).out.starts_with("Packed 1 frame "));
    CHECK(pack({"in/all.json", "-o", "in/all.json"}).status == 1);
}

TEST_CASE_METHOD(PackFolder, "a pack that fails says why, and writes nothing") {
    add("a.png", Image{{4, 4}, {}});
    write("taken.json/file", "");
    CHECK(pack({"in", "-o", "taken.json"}).status == 1);
    CHECK(pack({"in", "-o", "out.png"}).status == 2);
    CHECK(pack({"missing", "-o", "out.json"}).status == 1);
    write("in/b.png", read("in/a.png").substr(0, 40));
    const Outcome damaged = pack({"in", "-o", "out.json"});
    CHECK(damaged.status == 1);
    CHECK(damaged.err.find("b.png: error: the image is cut short") != std::string::npos);
    CHECK(std::distance(std::filesystem::directory_iterator{path()}, {}) == 2);
}

TEST_CASE_METHOD(PackFolder, "pack spares an image that it did not make, and takes the frames of an export's folder") {
    for (const char* name : {"a.png", "b.png"}) add(name, Image{{4, 4}, {}});
    write("mine.png", "the artist's");
    const Outcome refused = pack({"in", "-o", "mine.json"});
    CHECK(refused.status == 1);
    CHECK(refused.err.starts_with("mine.png: error"));
    CHECK(read("mine.png") == "the artist's");

    std::filesystem::create_directory(path() / "export");
    for (int run = 0; run < 2; ++run) CHECK(pack({"in", "-o", "export/sheet.json"}).status == 0);
    CHECK(packed("export").frames.at(1).name == "b.png");
}

TEST_CASE_METHOD(PackFolder, "pack takes the separate frames beside an old export, and the export's own") {
    add("old_0.png", Image{{4, 4}, {}});
    REQUIRE(pack({"in", "-o", "in/old.json"}).status == 0);
    std::filesystem::remove(path() / "in/old_0.png");
    for (const char* name : {"run_0.png", "run_1.png"}) add(name, Image{{4, 4}, {}});
    const Atlas atlas = packed("in");
    REQUIRE(atlas.frames.size() == 3);
    CHECK(atlas.frames.back().name == "old_0.png");
    CHECK(atlas.clips.at(0).name == "run");
}

TEST_CASE_METHOD(PackFolder, "pack keeps pivots, nine-patches and slices, also on frames that it lists again") {
    add("s.png", Image{{8, 4}, {}});
    write("in/s.json", R"({"frames": {
        "a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "pivot": {"x": 0.25, "y": 1}},
        "b": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "scale9Borders": {"x": 1, "y": 1, "w": 1, "h": 2}}},
        "animations": {"odd": ["a", "a", "b"]},
        "meta": {"slices": [{"name": "hit", "data": "sharp", "keys": [
            {"frame": 0, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 2}},
            {"frame": 1, "bounds": {"x": 1, "y": 1, "w": 3, "h": 3}}]}]}})");
    const Atlas atlas = packed("in/s.json");
    REQUIRE(atlas.frames.size() == 5);
    CHECK(atlas.frames[3].pivot == AtlasPoint{0.25, 1});
    CHECK(atlas.frames[4].nine_patch == AtlasBorders{1, 1, 2, 1});
    const AtlasSlice& slice = atlas.slices.at(0);
    CHECK(slice.data == "sharp");
    REQUIRE(slice.keys.size() == 4);
    CHECK(slice.keys[2].pivot == AtlasPoint{1, 2});
    CHECK(slice.keys[3].frame == 4);
    CHECK(slice.keys[3].bounds == TexelRect{1, 1, 3, 3});
}

TEST_CASE_METHOD(PackFolder, "pack keeps Starling's pivots and libGDX's nine-patches") {
    add("s.png", Image{{4, 4}, {}});
    write("in/s.xml", R"(<TextureAtlas imagePath="s.png">
        <SubTexture name="a0000" x="0" y="0" width="4" height="4" pivotX="1" pivotY="2"/>
        <SubTexture name="a0001" x="0" y="0" width="2" height="2"/></TextureAtlas>)");
    CHECK(packed("in/s.xml").frames.at(1).pivot == AtlasPoint{0.5, 1});
    write("in/s.atlas", "s.png\na\nbounds: 0,0,4,4\nsplit: 1,2,0,1\npad: 0,1,2,1");
    const AtlasFrame frame = packed("in/s.atlas").frames.at(0);
    CHECK(frame.nine_patch == AtlasBorders{1, 0, 2, 1});
    CHECK(frame.content_padding == AtlasBorders{0, 2, 1, 1});
}

TEST_CASE_METHOD(PackFolder, "a folder reads the same with its packed sheet in it") {
    GifWriter gif{{1, 1}};
    for (const Color color : {Color{}, Color{9, 0, 0}}) gif.add(Image{{1, 1}, color}, Milliseconds{50});
    for (const char* name : {"run_0.png", "run_1.png"}) add(name, Image{{4, 4}, {}});
    std::move(gif).save(path() / "in/T.gif");
    REQUIRE(pack({"in", "-o", "in/all.json"}).status == 0);
    const Result<Atlas> atlas = load_atlas(path() / "in");
    REQUIRE(atlas.diagnostics() == std::vector<Diagnostic>{});
    CHECK(atlas->frames.size() == 4);
    CHECK(atlas->clips.size() == 2);
}

}  // namespace
}  // namespace skewfall::test
