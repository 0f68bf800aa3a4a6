#include <algorithm>

#include <skewfall/formats/file_kind.hpp>
#include <skewfall/formats/voxel_files.hpp>

#include "bytes.hpp"
#include "cells.hpp"
#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

constexpr Color map_red{255, 0, 0};
constexpr Color map_green{0, 255, 0};
constexpr Color map_blue{0, 0, 255};

Color map_grey(std::uint8_t level) { return {level, level, level}; }

struct MapFolder : SceneFolder {
    void save(const std::string& name, PixelSize size, std::initializer_list<Color> pixels) const {
        Image image{size};
        std::ranges::copy(pixels, image.pixels().begin());
        save_png(image, path() / name);
    }

    [[nodiscard]] CellColors cells(const std::string& body) const { return cell_colors(load_clean(body).scene); }

    /// The start of a map whose legend has r, g and a block character.
    static std::string keyed_map(const std::string& attributes = "") {
        return "<TextMap " + attributes +
               "><Key Char='r' Color='#ff0000'/><Key Char='g' Color='#00ff00'/><Key Char='█' Color='#0000ff'/>";
    }
};

std::string checked_png_chunk(const std::string& typed_body) {
    const auto big = [](std::uint64_t value) {
        std::string bytes = u32({static_cast<std::int64_t>(value)});
        std::ranges::reverse(bytes);
        return bytes;
    };
    return big(typed_body.size() - 4) + typed_body +
           big(crc32_z(0, reinterpret_cast<const Bytef*>(typed_body.data()), typed_body.size()));
}

/// `size` is the width and height as a PNG stores them.
std::string deep_grey_png(const std::string& size, const std::string& rows) {
    return "\x89PNG\r\n\x1A\n" + checked_png_chunk("IHDR" + size + u8({16, 0, 0, 0, 0})) +
           checked_png_chunk("IDAT" + deflated(rows)) + checked_png_chunk("IEND");
}

TEST_CASE_METHOD(MapFolder, "a heightmap lies as its image does, in solid bands under a sea") {
    save("ground.png", {2, 2}, {map_grey(255), clear_color, map_grey(0), map_grey(128)});
    CHECK(cells("<Heightmap Filename='ground.png' From='-1' To='1' PosX='10'><Band Color='#00ff00'/>"
                "<Band To='-1' Color='#ff0000'/><Sea Level='0' Color='#0000ff'/></Heightmap>") ==
          CellColors{{{10, 1, -1}, map_red},
                     {{10, 1, 0}, map_green},
                     {{10, 1, 1}, map_green},
                     {{10, 0, -1}, map_red},
                     {{10, 0, 0}, map_blue},
                     {{11, 0, -1}, map_red},
                     {{11, 0, 0}, map_green}});
    CHECK(cells("<Heightmap Filename='ground.png'/>").size() == 16 + 1 + 9);
}

TEST_CASE_METHOD(MapFolder, "a colour map of any size colours the columns, and bands play clips") {
    save("ground.png", {1, 4}, {map_grey(0), map_grey(0), map_grey(0), map_grey(0)});
    save("colors.png", {1, 2}, {map_red, map_blue});
    CHECK(cells("<Heightmap Filename='ground.png' ColorMap='colors.png'/>") ==
          CellColors{{{0, 3, 0}, map_red}, {{0, 2, 0}, map_red}, {{0, 1, 0}, map_blue}, {{0, 0, 0}, map_blue}});

    save("dot.png", {1, 1}, {map_grey(0)});
    const SceneFile loaded = load_clean(
        "<Heightmap Filename='dot.png'><Band Delay='40'><Animation><Frame TextureUID='1' Time='7'/></Animation></Band>"
        "</Heightmap>");
    CHECK(only_clip(loaded).duration() == Milliseconds{7});
    CHECK(only_block(loaded).playback.delay == Milliseconds{40});
}

TEST_CASE_METHOD(MapFolder, "a heightmap keeps all 16 bits") {
    write("deep.png", deep_grey_png(u8({0, 0, 0, 2, 0, 0, 0, 1}), u8({0, 0, 3, 1, 1})));
    CHECK(cells("<Heightmap Filename='deep.png' To='65535'/>").size() == 4 + 258);
}

TEST_CASE_METHOD(MapFolder, "a bad or huge heightmap is refused") {
    save("ground.png", {2, 1}, {map_grey(255), map_grey(255)});
    const auto check_refused = [&](const std::string& rest, std::string_view words) {
        check_one_problem(load("<Heightmap Filename='ground.png' " + rest + "</Heightmap>"), "scene.xml:2: error",
                          words);
    };
    check_refused("To='9000000'>", "18,000,002 blocks, and the limit is 16,777,216");
    check_refused("><Sea Level='9000000'/>", "18,000,002 blocks");
    check_refused("From='3' To='2'>", "is below From");
    check_refused("><Band/><Band/>", "same height");
    check_refused("><Sea/>", "Level");
    check_refused("ColorMap='none.png'>", "not found");
    write("wide.png", deep_grey_png(u8({0, 0, 32, 0, 0, 0, 32, 0}), ""));
    check_one_problem(load("<Heightmap Filename='wide.png'/>"), "wide.png: error", "8192x8192");
}

TEST_CASE("voxels that would take a scene past the limit add nothing") {
    Scene scene;
    scene.spawn({});
    CHECK(!spawn(scene, {.kinds = {Block{}}, .stacks = {{.count = most_blocks}}}));
    CHECK(scene.block_count() == 1);
}

TEST_CASE_METHOD(MapFolder, "a text map reads the same in place and from a file, however that was saved") {
    const CellColors wanted{{{1, 2, 0}, map_red}, {{0, 0, 0}, map_green}, {{2, 0, 0}, map_blue}};
    CHECK(cells(keyed_map() + "\n\t   r\n\n\t  g.█\n\t</TextMap>") == wanted);
    CHECK(cells(keyed_map() + "\r\n   r <!-- a note -->\r\n  .\r\n  g █\r\n</TextMap>") == wanted);
    CHECK(cells(keyed_map() + "<![CDATA[\n r\n\ng.█\n]]></TextMap>") == wanted);
    for (const std::string& bytes :
         {std::string{" r\n\ng.█"}, std::string{"\xEF\xBB\xBF r\r\n\r\ng.█\r\n\r\n"}, std::string{" r\t\r\rg.█\r"},
          u16({0xFEFF, ' ', 'r', '\n', '\n', 'g', '.', 0x2588})}) {
        write("map.txt", bytes);
        CHECK(cells(keyed_map("Filename='map.txt'") + "</TextMap>") == wanted);
    }
}

TEST_CASE_METHOD(MapFolder, "layers rise in turn and keep in line, and keys stack") {
    CHECK(cells(keyed_map("PosY='5'") + "<Key Char='r' From='7' To='8' Color='#0000ff'/>"
                                        "<Layer>\n  r\n</Layer><Layer>\n   g\n</Layer><Layer PosZ='-3'>\n  g</Layer>"
                                        "</TextMap>") == CellColors{{{0, 5, 0}, map_red},
                                                                    {{0, 5, 7}, map_blue},
                                                                    {{0, 5, 8}, map_blue},
                                                                    {{1, 5, 1}, map_green},
                                                                    {{0, 5, -3}, map_green}});
}

TEST_CASE_METHOD(MapFolder, "a text map's mistakes are told where they were written") {
    const auto check_refused = [&](const std::string& rest, std::string_view start, std::string_view words) {
        check_one_problem(load(keyed_map() + rest + "</TextMap>"), start, words);
    };
    write("map.txt", "\nrr\nr\tr\n");
    check_refused("\n  rr\n  ré\n  éé\n", "scene.xml:4: error", "'é' in column 2");
    check_refused("<Layer>r</Layer><Layer Filename='map.txt'/>", "map.txt:3: error", "tab in column 2");
    check_refused("<Layer Filename='atlas.png'/>", "atlas.png: error", "not a text file");
    check_refused("", "scene.xml:2: error", "no rows");
    check_refused("r<Layer>r</Layer>", "scene.xml:2: error", "as well as");
    check_refused("<Key Char='ab'/>r", "scene.xml:2: error", "more than one character");
    check_refused("<Key Char='r' To='2'/>r", "scene.xml:2: error", "same height");
    check_refused("<Key Char='x' To='9000000'/>xx", "scene.xml:2: error", "18,000,002 blocks");
}

TEST_CASE_METHOD(MapFolder, "a map opens by itself only if it can be nothing else") {
    save("isle.Heightmap.png", {1, 1}, {map_grey(255)});
    CHECK(load_scene(path() / "isle.Heightmap.png")->scene.block_count() == 16);
    CHECK(load_scene(write("maze.txt", "#3.\r\n~ a\r\n"))->scene.block_count() == 7);
    CHECK(kind_of(path() / "maze.txt").value() == FileKind::scene);
    CHECK(kind_of(path() / "atlas.png").value() == FileKind::image);
    CHECK(kind_of(write("notes.txt", "VOX files\nare models\n")).value() == FileKind::unknown);
}

}  // namespace
}  // namespace skewfall::test
