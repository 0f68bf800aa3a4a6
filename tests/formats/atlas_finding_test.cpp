#include <string>
#include <vector>

#include <skewfall/formats/file_kind.hpp>
#include <support/load_scope.hpp>

#include "atlas_folder.hpp"

namespace skewfall::test {
namespace {

TEST_CASE_METHOD(AtlasFolder, "an image that an export names on another machine is found beside it") {
    const auto naming = [](const std::string& image) {
        return "<TextureAtlas imagePath='" + image +
               "'><SubTexture name='a' x='0' y='0' width='1' height='1'/></TextureAtlas>";
    };
    for (const char* image : {R"(C:\Users\ann\ATLAS.PNG)", "/home/ann/atlas.png", "..\\export\\atlas.png"})
        CHECK(open_clean(naming(image)).pages[0].file == path() / "atlas.png");
    check_one_problem(open(naming("sprites.png"), "atlas.xml"), "warning", "so atlas.png is used");
    CHECK(open_clean(naming(""), "atlas.kenney.xml").pages[0].file == path() / "atlas.png");

    const LoadScope log;
    check_one_problem(open(naming("art/lost.png")), "sheet.txt:1: error", "\"art/lost.png\" was not found");
    for (const char* awaited : {"sheet.txt", "art/lost.png", "lost.png", "sheet.png"})
        CHECK(log.files().contains(path() / awaited));
}

TEST_CASE_METHOD(AtlasFolder, "a file's kind goes by how it starts, whatever its name") {
    const auto kind = [&](std::string_view bytes) { return kind_of(write("file.png", bytes)).value(); };
    CHECK(kind("<?xml version='1.0'?><!-- <Game> --><theme Name='cut sh") == FileKind::theme);
    CHECK(kind("<!--" + std::string(100'000, ' ') + "--><Scene/>") == FileKind::scene);
    CHECK(kind("{\"frames\": [") == FileKind::atlas);
    CHECK(kind(read("atlas.png")) == FileKind::image);
    CHECK(kind("OggS") == FileKind::sound);
    CHECK(kind("<html/>") == FileKind::unknown);
    CHECK(kind_of(path()).value() == FileKind::atlas);
    check_one_problem(kind_of(write("new.xml", "")), "error", "empty");
}

TEST_CASE_METHOD(AtlasFolder, "an image is found however an export spells its path") {
    const auto naming = [](const std::string& image) {
        return R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}, "meta":)"
               "\n"
               R"({"image": ")" +
               image + "\"}}";
    };
    copy_sheet("tiles.png");
    for (const char* bare : {R"(C:\Users\ann\tiles.png)", R"(new\tiles.png)"}) {
        check_one_problem(open(naming(bare)), ":2: warning", "backslashes");
        CHECK(open(naming(bare))->pages[0].file == path() / "tiles.png");
    }
    for (const char* escaped : {R"(C:\\users\\tiles.png)", R"(art\/\u0074iles.png)"})
        CHECK(open_clean(naming(escaped)).pages[0].file == path() / "tiles.png");

    copy_sheet(u8"\u00C9t\u00E9 \u30AC.png");
    copy_sheet(u8"n\u0303.png");
    for (const char* name : {"E\u0301te\u0301 \u30AB\u3099.png", "\u00F1.png"})
        CHECK(open_clean(naming(name)).frames.size() == 1);
    CHECK(!open(naming("Ete \u30AB.png")));

    const std::string red_dot =
        "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/"
        "pLvAAAAAElFTkSuQmCC";
    CHECK(restore_frame(open_clean(naming(red_dot)), 0) == Image{{1, 1}, {255, 0, 0}});
    const Result<Atlas> cut_short = open(naming(red_dot.substr(0, 70)));
    check_one_problem(cut_short, "sheet.txt: error", "cut short");
}

TEST_CASE_METHOD(AtlasFolder, "a folder that holds one export stands for its description") {
    copy_sheet("out/atlas.png");
    write("out/package.json", "{}");
    CHECK(load_atlas(path() / "out")->format == "folder of images");
    write("out/atlas.json", "");
    check_one_problem(load_atlas(path() / "out"), "atlas.json: error", "empty");
    write("out/atlas.json", tagged_sheet(""));
    CHECK(load_atlas(path() / "out")->frames.size() == 4);
    write("out/other.json", tagged_sheet(""));
    CHECK(load_atlas(path() / "out")->frames.size() == 4);
}

}  // namespace
}  // namespace skewfall::test
