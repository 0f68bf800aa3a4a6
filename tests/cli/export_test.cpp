// The loops and videos that `render` writes, and replays.

#include <cstdlib>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// A block on a clear background, which is red for 60 ms, translucent for 120 and blue for 20.
class ExportFolder : public Scratch {
public:
    ExportFolder() {
        save_png(Image{{1, 1}, {200, 30, 30}}, path() / "red.png");
        save_png(Image{{1, 1}, {0, 255, 0, 128}}, path() / "green.png");
        save_png(Image{{1, 1}, {30, 30, 200}}, path() / "blue.png");
        write("scene.xml",
              "<Scene Background='0,0,0,0'><Camera Window='-0.5,1.5,0.5,-0.5'/><Cabinet Depth='0'/>"
              "<Texture Filename='red.png' RefID='1'/><Texture Filename='green.png' RefID='2'/>"
              "<Texture Filename='blue.png' RefID='3'/><Block><Animation Loops='forever'>"
              "<Frame TextureUID='1' Time='60'/><Frame TextureUID='2' Time='120'/><Frame TextureUID='3' Time='20'/>"
              "</Animation></Block></Scene>");
    }

    [[nodiscard]] Outcome render(const std::string& output, std::vector<std::string> more = {},
                                 const Environment& environment = {}) const {
        more.insert(more.begin(), {"render", "scene.xml", "-o", output, "--size", "32x16", "--samples", "1"});
        return run_skewfall(std::move(more), {.environment = environment, .folder = path()});
    }

    [[nodiscard]] Outcome render_replay(const std::string& output, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"render", source_path("tests/fuzz/inputs/replay/dig.replay").string(), "-o", output,
                                   "--size", "160x120"});
        return run_skewfall(std::move(more), {.folder = path()});
    }

    [[nodiscard]] Image picture(const std::string& name) const { return load_image(path() / name).value(); }
};

Image without_hidden_colors(Image image) {
    for (Color& pixel : image.pixels()) pixel = pixel.a == 0 ? clear_color : pixel;
    return image;
}

TEST_CASE_METHOD(ExportFolder, "an animated PNG, a WebP and numbered frames hold the same loop exactly") {
    REQUIRE(render("f%03d.png").err == "");
    CHECK(!std::filesystem::exists(path() / "f003.png"));
    CHECK(picture("f000.png").at(8, 8) == Color{200, 30, 30});
    CHECK(picture("f001.png").at(8, 8).a == 128);
    for (const std::string name : {"out.apng", "out.WEBP"}) {
        CAPTURE(name);
        REQUIRE(render(name).status == 0);
        const Atlas loop = load_atlas(path() / name).value();
        REQUIRE(loop.frames.size() == 3);
        CHECK(loop.clips.front().durations == std::vector{Milliseconds{60}, Milliseconds{120}, Milliseconds{20}});
        CHECK(!loop.clips.front().loops);
        for (std::size_t frame = 0; frame < 3; ++frame)
            CHECK(
                (without_hidden_colors(restore_frame(loop, frame)) == picture("f00" + std::to_string(frame) + ".png")));
    }
}

TEST_CASE_METHOD(ExportFolder, "a rate and a length give even frames, and older frames are reported") {
    REQUIRE(render("%d.png", {"--fps", "10", "--length", "400"}).err == "");
    CHECK((picture("0.png") == picture("2.png") && picture("1.png") == picture("3.png")));
    CHECK(!std::filesystem::exists(path() / "4.png"));
    CHECK(render("%d.png").err.starts_with("3.png: warning"));
    CHECK(render("out.gif", {"--fps", "60"}).status == 2);
    CHECK(render("100%done.png", {"--fps", "10"}).status == 2);
}

TEST_CASE_METHOD(ExportFolder, "a loop replaces only a file of its own kind") {
    for (const std::string name : {"a.apng", "a.webp", "a.mp4", "a.webm"}) {
        CAPTURE(name);
        write(name, "RIFF1234WAVE");
        CHECK(render(name).status == 1);
        CHECK(read(name) == "RIFF1234WAVE");
        CHECK(render(name, {"--force"}).status == 0);
        CHECK(render(name).status == 0);
    }
    write("f2.png", "notes");
    CHECK(render("f%d.png").status == 1);
    CHECK(!std::filesystem::exists(path() / "f0.png"));

    std::filesystem::copy_file(path() / "red.png", path() / "t0.png");
    write("scene.xml", "<Scene><Texture Filename='t0.png' RefID='1'/><Block/></Scene>");
    CHECK(render("t%d.png", {"--force"}).err.find("an input") != std::string::npos);
}

TEST_CASE_METHOD(ExportFolder, "a video keeps the loop's times and colours, whatever its name") {
    const std::string name = GENERATE("a; $(b) 'c'.mp4", "pipe:%d.webm");
    REQUIRE(render(name).err == "");
    REQUIRE(Process{{"ffmpeg", "-v", "error", "-i", "file:" + name, "v%d.png"}, {.folder = path()}}.wait().status == 0);
    CHECK(!std::filesystem::exists(path() / "v11.png"));
    for (const auto& [file, wanted] : {std::pair{"v3.png", Color{200, 30, 30}},
                                       {"v4.png", {0, 128, 0}},
                                       {"v9.png", {0, 128, 0}},
                                       {"v10.png", {30, 30, 200}}}) {
        const Color found = picture(file).at(6, 8);
        CAPTURE(file, found);
        CHECK(std::abs(found.r - wanted.r) + std::abs(found.g - wanted.g) + std::abs(found.b - wanted.b) < 16);
    }
}

TEST_CASE_METHOD(ExportFolder, "video without a working ffmpeg says why, and leaves nothing behind") {
    const Scratch programs;
    const Scratch temporary;
    const Environment environment{{"PATH", programs.path().string()}, {"TMPDIR", temporary.path().string()}};
    const Outcome missing = render("a.mp4", {}, environment);
    CHECK(missing.status == 1);
    CHECK(missing.err.find("install ffmpeg") != std::string::npos);

    std::filesystem::permissions(programs.write("ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n"),
                                 std::filesystem::perms::owner_all);
    const Outcome broken = render("a.mp4", {}, environment);
    CHECK(broken.status == 1);
    CHECK(broken.err.find("Unknown encoder") != std::string::npos);
    CHECK(!std::filesystem::exists(path() / "a.mp4"));
    CHECK(std::filesystem::is_empty(temporary.path()));
}

TEST_CASE_METHOD(ExportFolder, "a replay is drawn at any moment, in any theme") {
    REQUIRE(render_replay("end.png").status == 0);
    REQUIRE(render_replay("start.png", {"--time", "0"}).status == 0);
    REQUIRE(render_replay("neon.png", {"--time", "0", "--theme", "neon"}).status == 0);
    REQUIRE(render_replay("%d.png", {"--length", "200"}).status == 0);
    CHECK((picture("end.png") != picture("start.png") && picture("neon.png") != picture("start.png")));
    CHECK((picture("0.png") == picture("start.png")));
    CHECK((picture("4.png") != picture("0.png")));
    CHECK(!std::filesystem::exists(path() / "5.png"));
    CHECK(render_replay("a.gif", {"--turntable"}).status == 2);
    CHECK(render_replay("a.gif", {"--time", "999999999"}).status == 2);
    CHECK(render_replay("a.gif", {"--theme", "none of ours"}).status == 1);
}

}  // namespace
}  // namespace skewfall::test
