// What is past the limits of docs/limits.md is refused by name, by a program that has 2 GB.

#include <filesystem>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>

#include "../formats/bytes.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// Sanitizers reserve terabytes of addresses, so they cannot run under the cap.
bool can_cap_memory() {
    static const bool can =
        Process{{"sh", "-c", "ulimit -v 2000000 && exec \"$0\" --version", skewfall_command({}).front()}}
            .wait()
            .status == 0;
    return can;
}

void check_capped(const std::vector<std::string>& arguments, std::string_view cause) {
    std::vector<std::string> command = skewfall_command(arguments);
    if (can_cap_memory()) command.insert(command.begin(), {"sh", "-c", "ulimit -v 2000000 && exec \"$@\"", "sh"});
    const Outcome outcome = Process{command}.wait();
    CAPTURE(arguments, outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.err.find(cause) != std::string::npos);
}

void check_over_limit(const std::filesystem::path& file, std::string_view cause) {
    check_capped({"check", file.string()}, cause);
}

std::string times(int count, std::string_view text) {
    std::string all;
    for (; count > 0; --count) all += text;
    return all;
}

std::string png_claiming(int side, const std::string& data) { return png_of({side, side}, png_chunk("IDAT" + data)); }

TEST_CASE("images are refused by their headers") {
    const Scratch folder;
    check_over_limit(folder.write("wide.png", png_claiming(16385, "")), "16384");
    const std::string frame = "," + u16({0, 0, 1, 1}) + u8({0, 2, 2, 0x44, 1, 0});
    check_over_limit(
        folder.write("a.gif", "GIF89a" + u16({8192, 8192}) + u8({0x80, 0, 0}) + zeros(6) + times(5, frame) + ";"),
        "1 GiB");
}

TEST_CASE("many large pages are refused before one is decoded") {
    const Scratch folder;
    std::string atlas;
    std::string theme = "<Theme>";
    for (int page = 0; page < 5; ++page) {
        folder.write(fmt::format("pages/{}.png", page), png_claiming(8192, "x"));
        atlas += fmt::format("pages/{}.png\nsize: 8192,8192\na\nbounds: 0,0,1,1\n\n", page);
        theme += fmt::format("<Texture Filename='pages/{}.png'/>", page);
    }
    for (const auto& file :
         {folder / "pages", folder.write("a.atlas", atlas), folder.write("a.xml", theme + "</Theme>")})
        check_over_limit(file, "1 GiB");
}

TEST_CASE("text that is too long or too deep is refused") {
    const Scratch folder;
    for (const char* start : {"<Scene>", "<Theme>", "<Game>", "<TextureAtlas>", "{\"frames\":"}) {
        std::filesystem::resize_file(folder.write("long", start), 3'000'000'000);  // It takes no room on the disk.
        check_over_limit(folder / "long", "64 MiB");
    }
    check_over_limit(folder.write("a.xml", "<Scene>" + times(300, "<a>") + times(300, "</a>") + "</Scene>"), "256");
    check_over_limit(folder.write("a.json", "{\"frames\":" + times(100'000, "[")), "256");
    // It is malformed from its first value, so only counting beforehand can give this answer.
    check_over_limit(folder.write("b.json", "{\"frames\":?" + times(1'100'000, "[[[[[[[]]]]]]],")), "8 million");
    check_capped({"sim", folder.write("a.jsonl", times(100'000, "[")).string()}, "256");
}

TEST_CASE("a file with no end is not waited for") {
    const Scratch folder;
    REQUIRE(mkfifo((folder / "pipe.png").c_str(), 0600) == 0);
    check_over_limit(folder / "pipe.png", "not an ordinary file");
    check_capped({"replay", "--verify", (folder / "pipe.png").string()}, "not an ordinary file");
    check_over_limit(folder.write("a.xml", "<Theme><Texture Filename='pipe.png'/></Theme>"), "a.xml:1: error");
    check_over_limit(folder.write("b.xml", "<Theme><Music Filename='pipe.png'/></Theme>"), "b.xml:1: error");
}

TEST_CASE("names from files stay text in the terminal and in JSON") {
    const Scratch folder;
    const std::string name = "a&#27;]0;x&#7;&#10;&#155;&quot;%s{}";
    folder.write("s.png", png_claiming(1, deflated(zeros(5))));
    const std::vector files{folder.write("\x1b[2J.xml", "<TextureAtlas imagePath='s.png'><SubTexture name='" + name +
                                                            "' width='1' height='1'/></TextureAtlas>"),
                            folder.write("mode.xml", "<Game Name='" + name + "' Hold='yes'><Figure Name='" + name +
                                                         "'><Block/></Figure></Game>"),
                            folder.write("bad.xml", "<Scene Background='" + name + "'/>")};
    for (const std::filesystem::path& file : files) {
        for (const char* command : {"check", "inspect"}) {
            const Outcome outcome = run_skewfall({command, file.string()});
            CHECK((outcome.out + outcome.err).find_first_of("\x1b\a\x9b") == std::string::npos);
        }
    }
    const std::string json = run_skewfall({"inspect", "--json", files.front().string()}).out;
    CHECK(json.find_first_of("\x1b\a\x9b") == std::string::npos);
    CHECK(nlohmann::json::parse(json)["frames"][0]["name"] == "a\x1b]0;x\a\n\xC2\x9B\"%s{}");
}

TEST_CASE("a theme's name cannot choose where it is written") {
    for (const char* name : {"../up", "a/b", "..", "c:\\d", "NUL", "com1.x", "a\x1b"})
        check_capped({"new-theme", name}, "cannot be the name");
}

}  // namespace
}  // namespace skewfall::test
