#include <algorithm>
#include <filesystem>
#include <string>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

constexpr Color tile_red{255, 0, 0};
constexpr Color tile_blue{0, 0, 255};

/// A folder with `tile.png` in it, one red texel over one blue.
class RenderFolder : public Scratch {
public:
    RenderFolder() {
        Image tile{{1, 2}, tile_red};
        tile.at(0, 1) = tile_blue;
        save_png(tile, path() / "tile.png");
    }

    /// Draws a flat scene, in which the block at the origin fills the left half.
    [[nodiscard]] Outcome render(const std::string& body, const std::string& output,
                                 const std::string& time = "0") const {
        write("scene.xml",
              "<Scene Background='0,9,0'><Camera Window='-0.5,1.5,0.5,-0.5'/><Cabinet Depth='0'/>"
              "<Texture Filename='tile.png' RefID='1' Filter='nearest'/>\n" +
                  body + "</Scene>");
        return run_skewfall({"render", "scene.xml", "-o", output, "--size", "16x8", "--time", time},
                            {.folder = path()});
    }
};

TEST_CASE_METHOD(RenderFolder, "render draws the frame of the given moment, upright, with no display") {
    const auto [time, top, bottom] = GENERATE(table<std::string, Color, Color>(
        {{"59", tile_red, tile_blue}, {"60", tile_blue, tile_blue}, {"864000010", tile_red, tile_blue}}));
    const Outcome outcome = render(
        "<Block Delay='10'><Animation Loops='forever'><Frame TextureUID='1' Time='50'/>"
        "<Frame TextureUID='1' Rect='0,1,1,0' Time='50'/></Animation></Block>",
        "out.png", time);
    CHECK(outcome.err == "");
    REQUIRE(outcome.status == 0);
    const Image picture = load_image(path() / "out.png").value();
    REQUIRE(picture.size() == PixelSize{16, 8});
    CHECK(picture.at(0, 0) == top);
    CHECK(picture.at(7, 7) == bottom);
    CHECK(picture.at(8, 0) == Color{0, 9, 0});
}

TEST_CASE_METHOD(RenderFolder, "faces are named by Up, wherever a block is described") {
    const std::string faces =
        " Color='90,90,90'><Top Color='0,255,0'/><Sides Texture='tile.png' Color='255,255,255'/><Front "
        "Color='255,255,0'/>";
    const std::string blocks =
        GENERATE_COPY("<Block" + faces + "</Block>", "<Fill" + faces + "<Rectangle Width='1' Height='1'/></Fill>",
                      "<TextMap><Key Char='#'" + faces + "</Key><Layer>#</Layer></TextMap>");
    const std::string up = GENERATE("y", "z");
    const auto seen_from = [&](const std::string& azimuth, const std::string& elevation) {
        write("scene.xml", "<Scene Up='" + up + "'><Orbit ShadeX='1' ShadeY='1'/>" + blocks + "</Scene>");
        REQUIRE(run_skewfall({"render", "scene.xml", "-o", "out.png", "--size", "32x32", "--azimuth", azimuth,
                              "--elevation", elevation},
                             {.folder = path()})
                    .err == "");
        const Image picture = load_image(path() / "out.png").value();
        return std::pair{picture.at(16, 12), picture.at(16, 20)};
    };
    CHECK(seen_from("0", "90").first == Color{0, 255, 0});
    CHECK(seen_from("0", "-90").first == Color{90, 90, 90});
    CHECK(seen_from("0", "0").first == Color{255, 255, 0});
    for (const char* azimuth : {"90", "180", "270"}) CHECK(seen_from(azimuth, "0") == std::pair{tile_red, tile_blue});
}

TEST_CASE_METHOD(RenderFolder,
                 "edges are smooth unless one sample is asked for, and keep their colour over a clear background") {
    write("scene.xml",
          "<Scene Background='0,0,0,0'><Isometric ShadeX='1' ShadeY='1'/><Block Color='#ff0000'/></Scene>");
    const auto partly_covered = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"render", "scene.xml", "-o", "out.png", "--size", "40x40"});
        REQUIRE(run_skewfall(options, {.folder = path()}).status == 0);
        const Image picture = load_image(path() / "out.png").value();
        CHECK(std::ranges::all_of(picture.pixels(), [](Color pixel) { return pixel.a == 0 || pixel.r > 250; }));
        return std::ranges::count_if(picture.pixels(), [](Color pixel) { return pixel.a > 0 && pixel.a < 255; });
    };
    CHECK(partly_covered({}) > 60);
    CHECK(partly_covered({"--samples", "1"}) == 0);
}

TEST_CASE_METHOD(RenderFolder, "a turntable goes once round, and never cuts the blocks off") {
    write("scene.xml",
          "<Scene Background='0,0,0'><Light/><Block Size='5,1,1'><Front Color='255,0,0'/></Block></Scene>");
    CHECK(run_skewfall({"render", "scene.xml", "-o", "out.png", "--turntable"}, {.folder = path()}).status == 2);
    REQUIRE(run_skewfall({"render", "scene.xml", "-o", "out.gif", "--size", "48x32", "--turntable", "--samples", "1"},
                         {.folder = path()})
                .err == "");
    const Atlas gif = load_atlas(path() / "out.gif").value();
    REQUIRE(gif.frames.size() > 100);
    std::size_t showing_front = 0;
    for (const AtlasFrame& frame : gif.frames) {
        const auto at = [&](int x, int y) {
            return gif.pages[frame.page].image.at(frame.rect.x + x, frame.rect.y + y);
        };
        bool red = false;
        for (int x = 0; x < 48; ++x)
            for (int y = 0; y < 32; ++y) {
                red = red || at(x, y).r > at(x, y).g + 40;
                if (x % 47 == 0 || y % 31 == 0) REQUIRE(at(x, y) == Color{0, 0, 0});
            }
        showing_front += red ? 1 : 0;
    }
    CHECK(static_cast<double>(showing_front) / static_cast<double>(gif.frames.size()) == Approx(0.5).margin(0.06));
}

TEST_CASE_METHOD(RenderFolder, "render's projection, sides and edges give what the file's own would") {
    const auto picture = [&](const std::string& elements, std::vector<std::string> options) {
        write("scene.xml",
              "<Scene>" + elements + "<Block Color='250,90,9'/><Block PosX='3' PosY='1' PosZ='1'/></Scene>");
        options.insert(options.begin(), {"render", "scene.xml", "-o", "out.png", "--size", "64x48"});
        REQUIRE(run_skewfall(options, {.folder = path()}).status == 0);
        return load_image(path() / "out.png").value();
    };
    const auto [elements, options] = GENERATE(table<std::string, std::vector<std::string>>({
        {"<Isometric/>", {"--projection", "isometric"}},
        {"<Perspective/><Faces Edges='bevelled'/>", {"--projection", "perspective", "--edges", "bevelled"}},
        {"<Faces Sides='wire'/>", {"--sides", "wire"}},
    }));
    CHECK(picture("", options) == picture(elements, {}));
}

TEST_CASE_METHOD(RenderFolder, "render gives one message for a bad file, and leaves the old picture") {
    write("loop.xml", "<Animation Filename='loop.xml'/>");
    write("out.png", "old");
    const auto [body, words] = GENERATE(table<std::string, std::string>({
        {"<Block>", "scene.xml:2: error: <Block> is never closed"},
        {"<Texture Filename='none.png'/>", "not found"},
        {"<Material RefID='2' TexRefID='7'/>", "unknown id"},
        {"<Block><Animation><Frame TextureUID='1' Rect='0,2,0,2' Time='1'/></Animation></Block>", "outside"},
        {"<Block><Animation Filename='loop.xml'/></Block>", "cycle"},
    }));
    const Outcome outcome = render(body, "out.png");
    CAPTURE(outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.find(words) != std::string::npos);
    CHECK(outcome.err.find('\n') == outcome.err.size() - 1);
    CHECK(read("out.png") == "old");
}

TEST_CASE_METHOD(RenderFolder, "render never overwrites what it reads") {
    const std::string tile = read("tile.png");
    CHECK(render("", "./tile.png").status == 1);
    CHECK(read("tile.png") == tile);
    CHECK(render("", "scene.xml").status == 1);
    CHECK(read("scene.xml").starts_with("<Scene"));
}

TEST_CASE_METHOD(RenderFolder, "render refuses an output that it cannot write") {
    CHECK(render("", "none/out.png").status == 1);
    CHECK(render("", "out.jpg").status == 2);
    CHECK(!std::filesystem::exists(path() / "out.jpg"));
}

TEST_CASE_METHOD(RenderFolder, "render makes a GIF of one loop, with each frame's own time") {
    const Outcome outcome = render(
        "<Block><Animation Loops='forever'><Frame TextureUID='1' Time='50'/>"
        "<Frame TextureUID='1' Rect='0,1,1,0' Time='120'/></Animation></Block>",
        "out.gif");
    REQUIRE(outcome.status == 0);
    const Atlas gif = load_atlas(path() / "out.gif").value();
    REQUIRE(gif.clips.size() == 1);
    CHECK(gif.clips[0].durations == std::vector{Milliseconds{50}, Milliseconds{120}});
    CHECK(restore_frame(gif, 0).at(0, 0) == tile_red);
    CHECK(restore_frame(gif, 1).at(0, 0) == tile_blue);
    CHECK(restore_frame(gif, 1).at(15, 0) == Color{0, 9, 0});
}

TEST_CASE_METHOD(RenderFolder, "render shows the cells of a grid, all of them or the one that is named") {
    const auto colors_in = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"render", "tile.png", "-o", "out.png", "--size", "96x64", "--grid", "1x1"});
        REQUIRE(run_skewfall(words, {.folder = path()}).status == 0);
        const Image picture = load_image(path() / "out.png").value();
        return std::pair{std::ranges::count(picture.pixels(), tile_red) > 100,
                         std::ranges::count(picture.pixels(), tile_blue) > 100};
    };
    CHECK(colors_in({"--show", "sheet"}) == std::pair{true, true});
    CHECK(colors_in({"--clip", "1"}) == std::pair{false, true});
    CHECK(run_skewfall({"render", "tile.png", "-o", "x.png", "--clip", "run"}, {.folder = path()}).status == 1);
    CHECK(run_skewfall({"render", "tile.png", "-o", "tile.png"}, {.folder = path()}).status == 1);
}

TEST_CASE_METHOD(Scratch, "the example scenes render with no warning") {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator{source_path("data/scenes")}) {
        if (entry.path().extension() != ".xml") continue;
        const Outcome outcome =
            run_skewfall({"render", entry.path().string(), "-o", "out.png", "--size", "64x36"}, {.folder = path()});
        CHECK(outcome.status == 0);
        CHECK(outcome.err == "");
        ++count;
    }
    CHECK(count > 0);
}

TEST_CASE_METHOD(RenderFolder, "a GIF keeps its loops' true speeds, unless --retime is given") {
    const auto blinker = [](const std::string& x, const std::string& time) {
        return "<Block PosX='" + x + "'><Animation Loops='forever'><Frame TextureUID='1' Time='" + time +
               "'/><Frame TextureUID='1' Rect='0,1,1,0' Time='" + time + "'/></Animation></Block>";
    };
    const auto length = [&] { return timeline_of(load_atlas(path() / "out.gif").value().clips.at(0)).duration(); };
    CHECK(render(blinker("0", "3500") + blinker("1", "2500"), "out.gif").err == "");
    CHECK(length() == Milliseconds{35'000});
    CHECK(
        run_skewfall({"render", "scene.xml", "-o", "out.gif", "--size", "16x8", "--retime"}, {.folder = path()}).err ==
        "");
    CHECK(length() <= Milliseconds{8000});
    CHECK(render(blinker("0", "3505") + blinker("1", "2500"), "out.gif").err.find("--retime") != std::string::npos);
}

TEST_CASE_METHOD(Scratch, "a GIF shows a translucent block on a clear background") {
    write("a.xml", "<Scene Background='0,0,0,0'><Block Color='#ff0000' Opacity='0.4'/></Scene>");
    REQUIRE(run_skewfall({"render", "a.xml", "-o", "a.gif", "--size", "32x32"}, {.folder = path()}).status == 0);
    const Image picture = load_image(path() / "a.gif").value();
    CHECK(picture.at(16, 16).a == 255);
    CHECK(picture.at(0, 0).a == 0);
}

}  // namespace
}  // namespace skewfall::test
