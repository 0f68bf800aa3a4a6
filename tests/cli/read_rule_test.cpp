#include <filesystem>
#include <string>
#include <vector>

#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// A home folder with a private picture, in which the program runs.
class Home : public Scratch {
public:
    Home() {
        for (const char* name : {"Pictures/scan.png", "Pictures/old/scan.png", "Downloads/scan.png", ".secret/scan.png",
                                 "Bilder/scan.png", "game/art/tiles.png", "Downloads/cool/art/tiles.png", "scan.png"})
            save_png(Image{{4, 4}, {}}, write(name, ""));
        write(".config/user-dirs.dirs", "# Written by the desktop\nXDG_PICTURES_DIR=\"$HOME/Bilder\"\n");
    }

    [[nodiscard]] Outcome run(const std::vector<std::string>& arguments) const {
        return run_skewfall(arguments, {.environment = {{"HOME", path().string()}, {"XDG_CONFIG_HOME", std::nullopt}},
                                        .folder = path()});
    }

    void write_theme(const std::string& file, const std::string& image) const {
        write(file, "<Theme>\n<Atlas Filename='" + image + "'/></Theme>");
    }
};

void check_outside(const Outcome& outcome, const std::string& start = "") {
    CAPTURE(outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.err.starts_with(start));
    CHECK(outcome.err.find("--allow") != std::string::npos);
}

TEST_CASE_METHOD(Home, "a file reads its own project, and nothing else") {
    const auto [file, image, allowed] = GENERATE(table<std::string, std::string, bool>({
        {"Downloads/cool/theme.xml", "art/tiles.png", true},
        {"Downloads/cool/deep/theme.xml", "../art/tiles.png", true},
        {"game/maps/theme.xml", "../art/tiles.png", true},
        {"Downloads/theme.xml", "scan.png", true},
        {"Downloads/theme.xml", "cool/art/tiles.png", true},
        {"theme.xml", "game/art/tiles.png", true},
        {"Pictures/new/theme.xml", "../old/scan.png", false},
        {"Downloads/cool/theme.xml", "../scan.png", false},
        {"Downloads/cool/theme.xml", "../../Pictures/scan.png", false},
        {"Downloads/cool/theme.xml", "..\\..\\PICTURES\\SCAN.PNG", false},
        {"Downloads/cool/theme.xml", "../../Pictures", false},
        {"Downloads/cool/theme.xml", "../../game/art/tiles.png", false},
        {"Downloads/theme.xml", "../scan.png", false},
        {"theme.xml", "Pictures/old/scan.png", false},
        {"theme.xml", "Bilder/scan.png", false},
        {"theme.xml", ".secret/scan.png", false},
    }));
    CAPTURE(file, image);
    write_theme(file, image);
    const Outcome outcome = run({"check", file});
    if (allowed) CHECK(outcome.status == 0);
    else check_outside(outcome, file + ":2: error");
    CHECK(run({"check", "--allow", ".", file}).status == 0);
}

TEST_CASE_METHOD(Home, "neither a full path nor a link leads out of a project") {
    namespace fs = std::filesystem;
    const fs::path scan = path() / "Pictures/scan.png";
    const fs::path cool = path() / "Downloads/cool";
    SECTION("a full path") { write_theme("Downloads/cool/theme.xml", scan.string()); }
    SECTION("a frame") { fs::create_symlink(scan, cool / "art/frame.png"); }
    SECTION("the theme's own file") { fs::create_symlink(scan, cool / "theme.xml"); }
    SECTION("a folder") {
        fs::create_directory_symlink(scan.parent_path(), cool / "more");
        write_theme("Downloads/cool/theme.xml", "more/scan.png");
    }
    SECTION("an export") {
        fs::remove_all(cool / "art");
        write("Downloads/cool/atlas.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}},
                                               "meta": {"image": "../../Pictures/scan.png"}})");
        check_outside(run({"pack", "Downloads/cool", "-o", "out.json"}), "Downloads/cool/atlas.json:2: error");
    }
    check_outside(run({"render", "Downloads/cool", "-o", "out.png"}));
    CHECK(!fs::exists(path() / "out.png"));
}

TEST_CASE_METHOD(Home, "a link that the user names is followed, and the settings can allow a folder") {
    write_theme("game/theme.xml", "art/tiles.png");
    std::filesystem::create_symlink(path() / "game/theme.xml", path() / "Downloads/link.xml");
    CHECK(run({"check", "Downloads/link.xml"}).status == 0);

    write_theme("game/theme.xml", "../Pictures/scan.png");
    check_outside(run({"check", "game"}));
    write(".config/skewfall/settings.xml", "<Settings><Allow Folder='~/Pictures'/></Settings>");
    CHECK(run({"check", "game"}).status == 0);
}

}  // namespace
}  // namespace skewfall::test
