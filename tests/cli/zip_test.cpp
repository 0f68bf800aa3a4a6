#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <skewfall/formats/image_file.hpp>
#include <support/zip.hpp>

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

class ZipFolder : public Scratch {
public:
    const std::string tile = encode_png(Image{{8, 8}, Color{200, 40, 40}});

    [[nodiscard]] Outcome run(const std::vector<std::string>& arguments) const {
        return run_skewfall(arguments, {.folder = path()});
    }

    void check_refused(const std::vector<std::string>& arguments, std::string_view words) const {
        const Outcome outcome = run(arguments);
        CAPTURE(arguments, outcome.err);
        CHECK(outcome.status == 1);
        CHECK(outcome.err.find(words) != std::string::npos);
    }

    /// Packs `theme`, checks the zip, and returns the names in it.
    [[nodiscard]] std::set<std::string> packed(const std::string& theme) const {
        const Outcome outcome = run({"pack", theme, "-o", "out.zip"});
        CAPTURE(outcome.err);
        REQUIRE(outcome.status == 0);
        CHECK(run({"check", "out.zip"}).err == "");
        const std::string bytes = read("out.zip");
        const ZipReader zip{bytes};
        std::set<std::string> names;
        for (const ZipMember& member : zip.members()) names.insert(member.name);
        return names;
    }
};

}  // namespace

TEST_CASE_METHOD(ZipFolder, "zip: pack takes all that a theme names, and nothing else") {
    write("work/mine/dusk.xml",
          R"(<Theme Name="Dusk"><Atlas Filename="art"/><Backdrop Filename="../town/a.xml"/></Theme>)");
    write("work/town/a.xml", "<Scene><Block Texture='lava.png'/></Scene>");
    write("work/town/lava.png.mcmeta", R"({"animation": {"height": 4}})");
    for (const char* name : {"mine/art/T.png", "mine/art/T.psd", "mine/unused.png", "town/lava.png"})
        write(std::string{"work/"} + name, tile);
    CHECK(packed("work/mine/dusk.xml") == std::set<std::string>{"mine/theme.xml", "mine/art/T.png", "town/a.xml",
                                                                "town/lava.png", "town/lava.png.mcmeta"});
    const std::string original = run({"inspect", "work/mine/dusk.xml"}).out;
    std::filesystem::remove_all(path() / "work");
    CHECK(run({"inspect", "out.zip"}).out == original);
    CHECK(run({"render", "out.zip", "-o", "out.png", "--size", "64x64"}).status == 0);
}

TEST_CASE_METHOD(ZipFolder, "zip: pack takes the licences and readmes beside what it packs") {
    write("mine/theme.xml", "<Theme><Atlas Filename='art'/></Theme>");
    write("mine/art/T.png", tile);
    for (const char* name : {"LICENSE", "ReadMe.md", "art/credits.txt", "readme.docx", "todo.txt", "old/LICENSE"})
        write(std::string{"mine/"} + name, "words");
    CHECK(packed("mine") == std::set<std::string>{"theme.xml", "art/T.png", "LICENSE", "ReadMe.md", "art/credits.txt"});
}

TEST_CASE_METHOD(ZipFolder, "zip: the commands that take a file also take a theme's name") {
    CHECK(run({"check", "pixel"}).status == 0);
    CHECK(run({"inspect", "pixel"}).out.starts_with("Theme \"Pixel\""));
    CHECK(run({"render", "pixel", "-o", "out.png", "--size", "64x64"}).status == 0);
    write("pixel/theme.xml", "<Theme Name='Mine'/>");
    CHECK(run({"inspect", "pixel"}).out.starts_with("Theme \"Mine\""));
    check_refused({"check", "nothing"}, "was not found");
}

TEST_CASE_METHOD(ZipFolder, "zip: pack gives bare art a theme file, and finds a theme by its name") {
    write("R&B.png", tile);
    CHECK(packed("R&B.png") == std::set<std::string>{"R&B.png", "theme.xml"});
    REQUIRE(run({"pack", "pixel", "-o", "out.zip"}).status == 0);
    CHECK(run({"inspect", "out.zip"}).out.starts_with("Theme \"Pixel\""));
}

TEST_CASE_METHOD(ZipFolder, "zip: pack refuses a theme that would not open elsewhere") {
    write("mine/theme.xml", "<Theme>\n<Block Texture='" + write("mine/a.png", tile).string() + "'/></Theme>");
    check_refused({"pack", "mine", "-o", "out.zip"}, "mine/theme.xml:2: error: once packed");
    CHECK(std::distance(std::filesystem::directory_iterator{path()}, {}) == 1);
}

TEST_CASE_METHOD(ZipFolder, "zip: pack replaces only a zip that it wrote") {
    write("a.png", tile);
    write("out.zip", zip_of({{"letter.txt", "Dear Ann"}}));
    check_refused({"pack", "a.png", "-o", "out.zip"}, "did not write");
    CHECK(run({"pack", "a.png", "-o", "out.zip", "--force"}).status == 0);
    CHECK(run({"pack", "a.png", "-o", "out.zip"}).status == 0);
    check_refused({"pack", "out.zip", "-o", "out.zip", "--force"}, "an input");
}

TEST_CASE_METHOD(ZipFolder, "zip: a theme that was zipped or wrapped by hand opens") {
    const std::string theme = "<Theme Name='Mine'><Block Texture='caf\u00e9.png'/></Theme>";
    write("mac.zip", zip_of({{"mine/dusk.xml", theme},
                             {"mine/cafe\u0301.png", tile},
                             {"mine/.DS_Store", "x"},
                             {"mine/._dusk.xml", "x"},
                             {"__MACOSX/mine/._dusk.xml", "x"}}));
    write("windows.zip", zip_of({{"a\\b\\Theme.xml", theme}, {"a\\b\\caf\u00e9.png", tile}}));
    write("outer/mine/theme.xml", theme);
    write("outer/mine/caf\u00e9.png", tile);
    for (const char* name : {"mac.zip", "windows.zip", "outer"}) {
        const Outcome outcome = run({"inspect", name});
        CHECK(outcome.err == "");
        CHECK(outcome.out.starts_with("Theme \"Mine\""));
    }
    write("outer/yours/theme.xml", "<Theme/>");
    check_refused({"check", "outer"}, "2 themes");
}

TEST_CASE_METHOD(ZipFolder, "zip: nothing in a zip leaves it, even for an allowed folder") {
    const std::string beside = write("beside.png", tile).string();
    for (const std::string& name : {std::string{"../beside.png"}, std::string{"art/../../beside.png"}, beside}) {
        write("a.zip", zip_of({{"theme.xml", "<Theme><Block Texture='" + name + "'/></Theme>"}, {"art/T.png", tile}}));
        check_refused({"check", "a.zip", "--allow", path().string()}, "leads out of a.zip");
    }
    for (const char* name : {"../T.png", "/T.png", "C:/T.png"}) {
        write("a.zip", zip_of({{"theme.xml", "<Theme/>"}, {name, tile}}));
        check_refused({"check", "a.zip"}, "a place outside it");
    }
}

TEST_CASE_METHOD(ZipFolder, "zip: one that is damaged, or whose list says that it expands too far, is refused") {
    const std::string good = zip_of({{"T.png", tile}});
    write("a.zip", good.substr(0, good.size() / 2));
    check_refused({"check", "a.zip"}, "not a whole zip");

    const auto with_byte = [&good](std::size_t offset, char value) {
        std::string zip = good;
        zip[zip.rfind("PK\x01\x02") + offset] = value;
        return zip;
    };
    constexpr std::size_t top_byte_of_size = 27;
    write("a.zip", with_byte(top_byte_of_size, 0x7F));
    check_refused({"check", "a.zip"}, "limit of 256 MiB");
    write("a.zip", with_byte(top_byte_of_size, 0x08));
    check_refused({"check", "a.zip"}, "for one of its size");
    write("a.zip", with_byte(top_byte_of_size, 0x01));
    check_refused({"check", "a.zip"}, "damaged");
}

}  // namespace skewfall::test
