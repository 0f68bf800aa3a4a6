#include <filesystem>
#include <string>
#include <vector>

#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

class OutputFolder : public Scratch {
public:
    OutputFolder() {
        save_png(Image{{4, 4}, {}}, write("frames/a.png", ""));
        write("scene.xml", "<Scene><TextMap Filename='map.txt'><Key Char='#'/></TextMap></Scene>");
        write("map.txt", "#");
    }

    [[nodiscard]] Outcome run(const std::vector<std::string>& arguments) const {
        return run_skewfall(arguments, {.folder = path()});
    }

    /// The command fails, names `cause`, and leaves `file` as it was.
    void check_spares(const std::string& file, const std::vector<std::string>& arguments,
                      const std::string& cause) const {
        const std::string before = read(file);
        const Outcome outcome = run(arguments);
        CAPTURE(arguments, outcome.err);
        CHECK(outcome.status == 1);
        CHECK(outcome.err.starts_with(file + ": error"));
        CHECK(outcome.err.find(cause) != std::string::npos);
        CHECK(read(file) == before);
    }
};

TEST_CASE_METHOD(OutputFolder, "no command replaces a file of another kind") {
    for (const char* name : {"notes.png", "notes.gif", "package.json", "budget.csv"}) write(name, "{\"rent\": 900}\n");
    check_spares("notes.png", {"render", "scene.xml", "-o", "notes.png"}, "not a PNG");
    check_spares("notes.gif", {"render", "scene.xml", "-o", "notes.gif"}, "not a GIF");
    check_spares("notes.png", {"bench", "board", "--png", "notes.png"}, "not a PNG");
    check_spares("package.json", {"pack", "frames", "-o", "package.json"}, "did not write");
    check_spares("package.json", {"play", "--frame-log", "new.csv", "--trace", "package.json"}, "not a trace");
    check_spares("budget.csv", {"view", "scene.xml", "--frame-log", "budget.csv"}, "not a frame log");
    CHECK(!std::filesystem::exists(path() / "new.csv"));
}

TEST_CASE_METHOD(OutputFolder, "an empty file is replaced, and a write-protected one only by force") {
    const std::filesystem::path file = write("out.png", "");
    std::vector<std::string> render{"render", "scene.xml", "-o", "out.png", "--size", "8x8"};
    for (int time = 0; time < 2; ++time) CHECK(run(render).status == 0);
    std::filesystem::permissions(file, std::filesystem::perms::owner_read);
    render.back() = "9x9";
    check_spares("out.png", render, "write-protected");
    render.emplace_back("--force");
    CHECK(run(render).status == 0);
    CHECK(load_image(file)->width() == 9);
}

TEST_CASE_METHOD(OutputFolder, "not even force replaces an input") {
    check_spares("frames/a.png", {"render", "frames", "-o", "frames/a.png", "--force"}, "an input");
    check_spares("frames/a.png", {"pack", "frames", "-o", "frames/a.json", "--force"}, "an input");
    check_spares("map.txt", {"view", "scene.xml", "--frame-log", "map.txt", "--force"}, "an input");
    check_spares("frames/a.png", {"play", "--theme", "frames", "--trace", "frames/a.png", "--force"}, "an input");
}

TEST_CASE_METHOD(OutputFolder, "pack replaces only what it wrote and nobody has changed") {
    const std::string folder = GENERATE("", "frames/");
    const std::string json = folder + "e.json";
    std::vector<std::string> pack{"pack", "frames", "-o", json};
    for (int time = 0; time < 2; ++time) REQUIRE(run(pack).status == 0);

    SECTION("the sheet is retouched") {
        save_png(Image{{4, 4}, {255, 0, 0}}, path() / (folder + "e.png"));
        check_spares(folder + "e.png", pack, "changed since");
    }
    SECTION("a time is edited") {
        std::string text = read(json);
        write(json, text.replace(text.find(": 100"), 5, ": 250"));
        check_spares(json, pack, "changed since");
    }
    SECTION("a checkout changes only the line ends") {
        std::string text;
        for (const char letter : read(json)) text += letter == '\n' ? "\r\n" : std::string(1, letter);
        write(json, text);
        CHECK(run(pack).status == 0);
    }
    pack.emplace_back("--force");
    CHECK(run(pack).out.starts_with("Packed 1 frame "));
}

TEST_CASE_METHOD(OutputFolder, "a message that cannot be written changes no result") {
    write("warned.xml", "<Scene><Block Colour='#ff0000'/></Scene>");
    const std::string redirection = GENERATE("2>/dev/full", "2>&-");
    const auto status_of = [&](const std::string& arguments) {
        const std::string line = "\"$0\" " + arguments + ' ' + redirection;
        return Process{{"sh", "-c", line, skewfall_command({}).front()}, {.folder = path()}}.wait().status;
    };
    CHECK(status_of("check nothere.xml") == 1);
    CHECK(status_of("render warned.xml -o out.png --size 8x8") == 0);
    CHECK(load_image(path() / "out.png")->width() == 8);
}

}  // namespace
}  // namespace skewfall::test
