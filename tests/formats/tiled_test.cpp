#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <glm/geometric.hpp>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/load_scope.hpp>

#include "scene_folder.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

/// Cuts atlas.png into eight tiles of 2 by 2.
constexpr const char* tmx_sheet = "name='sheet' tilewidth='2' tileheight='2'><image source='atlas.png'/>";

std::string tmx_tileset(const std::string& tiles = {}, const std::string& attributes = {}) {
    return "<tileset firstgid='1' " + attributes + ' ' + tmx_sheet + tiles + "</tileset>";
}

/// A map of 2 by 2 cells, whose `body` starts on line 2.
std::string tmx_map(const std::string& body, const std::string& attributes = {}) {
    return "<map width='2' height='2' tilewidth='2' tileheight='2' " + attributes + ">\n" + body + "</map>";
}

std::string tmx_layer(const std::string& csv, const std::string& attributes = {}) {
    return "<layer name='L' width='2' height='2' " + attributes + "><data encoding='csv'>" + csv + "</data></layer>";
}

std::string tmj_map(const std::string& layer, const std::string& tileset = R"("source": "sheet.tsx")") {
    return R"({"height": 2, "layers": [{"type": "tilelayer", "width": 2, "height": 2, )" + layer +
           R"(}], "tileheight": 2, "tilesets": [{"firstgid": 1, )" + tileset + R"(}], "tilewidth": 2, "width": 2})";
}

/// The blocks, from back to front, and then in reading order.
std::vector<Block> blocks_in_order(const Scene& scene) {
    std::vector<Block> blocks;
    for (const Entity entity : scene.blocks()) blocks.push_back(scene.describe(entity));
    std::ranges::sort(blocks, {}, [](const Block& block) {
        return std::array{block.position.z, -block.position.y, block.position.x};
    });
    return blocks;
}

/// The texels that a block shows at `time`, each as its x and y in atlas.png, with a slash between rows.
std::string texels_shown(const Scene& scene, const Block& block, int time = 0) {
    const Sprite& sprite = sample(scene.clip(block.clip), Milliseconds{time});
    const Image& image = scene.texture(sprite.texture).image;
    const Image frame = turned_frame(image, sprite.rect.value_or(image.rect()), sprite.turn);
    std::string text;
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            if (!text.empty()) text += x == 0 ? '/' : ' ';
            const Color texel = frame.at(x, y);
            text += texel.a == 0 ? "--" : std::to_string(texel.r) + std::to_string(texel.g);
        }
    }
    return text;
}

/// The top left texel that each block shows, by its cell.
using ShownCells = std::map<std::array<int, 3>, std::string>;

ShownCells cells_shown(const Scene& scene) {
    ShownCells cells;
    for (const Block& block : blocks_in_order(scene)) {
        const glm::ivec3 cell{block.position};
        CHECK(glm::vec3{cell} == block.position);
        CHECK(block.size == glm::vec3{1});
        cells[{cell.x, cell.y, cell.z}] = texels_shown(scene, block).substr(0, 2);
    }
    return cells;
}

void check_flat_place(const Block& block, glm::vec2 center, glm::vec2 size) {
    CAPTURE(block.position.x, block.position.y, block.size.x, block.size.y);
    CHECK(glm::distance(glm::vec2{block.position}, center) < 1e-5f);
    CHECK(glm::distance(glm::vec2{block.size}, size) < 1e-5f);
}

struct TiledFolder : SceneFolder {
    TiledFolder() { write("sheet.tsx", std::string{"<tileset "} + tmx_sheet + "</tileset>"); }

    [[nodiscard]] Result<SceneFile> open(const std::string& text, const char* name = "map.tmx") const {
        return load_scene(write(name, text));
    }

    [[nodiscard]] Scene open_clean(const std::string& text, const char* name = "map.tmx") const {
        Result<SceneFile> loaded = open(text, name);
        REQUIRE(loaded.diagnostics() == std::vector<Diagnostic>{});
        return std::move(loaded->scene);
    }
};

TEST_CASE_METHOD(TiledFolder, "Tiled: every encoding of a layer gives the same blocks, in XML and in JSON") {
    const ShownCells expected{{{0, 1, 0}, "00"}, {{0, 0, 0}, "22"}, {{1, 0, 0}, "62"}};
    const auto from_xml = [&](const std::string& data) {
        return cells_shown(open_clean(tmx_map(tmx_tileset() + "<layer width='2' height='2'>" + data + "</layer>")));
    };
    CHECK(from_xml("<data encoding='csv'>\n1,0,\r\n6,8\n</data>") == expected);
    CHECK(from_xml("<data><tile gid='1'/><tile/><tile gid='6'/><tile gid='8'/></data>") == expected);
    CHECK(cells_shown(open_clean(tmj_map(R"("data": [1, 0, 6, 8])"), "map.json")) == expected);

    const auto [compression, digits] =
        GENERATE(std::pair<std::string, std::string>{"", "AQAAAAAAAAAGAAAACAAAAA=="},
                 std::pair<std::string, std::string>{"zlib", "eJxjZIAANiDmAGIAAHAAEA=="},
                 std::pair<std::string, std::string>{"gzip", "H4sIAAAAAAACA2NkgAA2IOYAYgCs+whBEAAAAA=="},
                 std::pair<std::string, std::string>{"zstd", "KLUv/SAQgQAAAQAAAAAAAAAGAAAACAAAAA=="});
    const std::string start = "<data encoding='base64' compression='" + compression + "'>\n  ";
    CHECK(from_xml(start + digits + "\n</data>") == expected);
    CHECK(cells_shown(open_clean(
              tmj_map(R"("encoding": "base64", "compression": ")" + compression + R"(", "data": ")" + digits + '"'),
              "map.tmj")) == expected);
    check_one_problem(open(tmx_map("<layer width='2' height='2'>" + start + digits.substr(0, 12) + "</data></layer>")),
                      "map.tmx:2: error", "damaged");
    check_one_problem(open(tmx_map("<layer width='2' height='1'>" + start + digits + "</data></layer>")),
                      "map.tmx:2: error", "2x1");
}

TEST_CASE_METHOD(TiledFolder, "Tiled: the eight flips of a tile swap its axes first, and then mirror it") {
    const std::array<std::string, 8> shown{"00 10/01 11", "00 01/10 11", "01 11/00 10", "10 11/00 01",
                                           "10 00/11 01", "01 00/11 10", "11 01/10 00", "11 10/01 00"};
    for (std::uint32_t flips = 0; flips < shown.size(); ++flips) {
        const Scene scene =
            open_clean(tmx_map(tmx_tileset() + tmx_layer(std::to_string(flips << 29U | 1U) + ",0,0,0")));
        CHECK(texels_shown(scene, blocks_in_order(scene).at(0)) == shown[flips]);
    }
}

TEST_CASE_METHOD(TiledFolder, "Tiled: visible tile layers count up from z = 0, and take their groups' looks") {
    const Scene scene = open_clean(tmx_map(tmx_tileset() + tmx_layer("1,0,0,0") + tmx_layer("2,2,2,2", "visible='0'") +
                                           "<objectgroup/>" + "<group visible='0'>" + tmx_layer("3,3,3,3") +
                                           "</group>" + tmx_layer("0,0,0,0") +
                                           "<group opacity='0.5' tintcolor='#ff8000' offsetx='1'><group offsety='-4'>" +
                                           tmx_layer("0,0,0,4", "tintcolor='#80ffff80'") + "</group></group>"));
    const std::vector<Block> blocks = blocks_in_order(scene);
    REQUIRE(blocks.size() == 2);
    CHECK(blocks[0].position == glm::vec3{0, 1, 0});
    CHECK(blocks[1].position == glm::vec3{1.5f, 2, 2});
    CHECK(blocks[1].color == Color{255, 128, 0, 64});
}

TEST_CASE_METHOD(TiledFolder, "Tiled: one translucent tile in two layers does not join into one body") {
    const std::string layer = tmx_layer("1,0,0,0", "opacity='0.5'");
    const Scene scene = open_clean(tmx_map(tmx_tileset() + layer + layer + layer));
    const std::vector<Block> blocks = blocks_in_order(scene);
    CHECK(blocks.at(0).clip != blocks.at(1).clip);
    CHECK(blocks.at(1).clip != blocks.at(2).clip);
    CHECK(texels_shown(scene, blocks[1]) == texels_shown(scene, blocks[0]));
}

TEST_CASE_METHOD(TiledFolder, "Tiled: a tileset is embedded or outside, in either notation, and opens as an atlas") {
    const std::string fields = R"("image": "atlas.png", "margin": 1, "spacing": 1, "tilewidth": 2, "tileheight": 2,
        "transparentcolor": "#040100", "tiles": )";
    const std::string animation = R"("animation": [{"tileid": 1, "duration": 30}, {"tileid": 0, "duration": 50}])";
    const std::string current = fields + R"([{"id": 0, )" + animation + "}]";
    write("set.tsj", '{' + current + '}');
    write("old.json", '{' + fields + R"({"0": {)" + animation + "}}}");
    write("set.tsx", R"(<tileset margin="1" spacing="1" tilewidth="2" tileheight="2">
        <image source="atlas.png" trans="040100"/><tile id="0"><animation><frame tileid="1" duration="30"/>
        <frame tileid="0" duration="50"/></animation></tile></tileset>)");

    const std::string name = GENERATE("", "set.tsj", "old.json", "set.tsx");
    const Scene scene =
        open_clean(tmj_map(R"("data": [1, 0, 0, 0])", name.empty() ? current : R"("source": ")" + name + '"'));
    const Block block = blocks_in_order(scene).at(0);
    CHECK(texels_shown(scene, block, 29) == "-- 51/42 52");
    CHECK(texels_shown(scene, block, 30) == "11 21/12 22");
    CHECK(texels_shown(scene, block, 80) == "-- 51/42 52");
    if (name.empty()) return;
    CHECK(is_description(path() / name));
    const Atlas atlas = load_atlas(path() / name).value();
    CHECK(atlas.frames.size() == 2);
    CHECK(atlas.clips.at(0).frames == std::vector<std::size_t>{1, 0});
}

TEST_CASE_METHOD(TiledFolder, "Tiled: a large tile stands on its cell, and covers those that are drawn before it") {
    const std::string collection =
        "<tileset firstgid='9'><tile id='3' x='2' width='4' height='4'><image source='atlas.png'/></tile>"
        "<tile id='4'><image source='unused.png'/></tile></tileset>";
    const std::string body = tmx_tileset() + collection + tmx_layer("1,0,12,2");
    const auto widths = [](const Scene& scene) {
        std::vector<float> found;
        for (const Block& block : blocks_in_order(scene)) found.push_back(block.size.x);
        return found;
    };
    const Scene scene = open_clean(tmx_map(body));
    CHECK(widths(scene) == std::vector<float>{1, 2, 1});
    check_flat_place(blocks_in_order(scene)[1], {0.5f, 0.5f}, {2, 2});
    CHECK(blocks_in_order(scene)[2].position.z < 0.5f);
    CHECK(widths(open_clean(tmx_map(body, "renderorder='left-down'"))) == std::vector<float>{1, 1, 2});
    CHECK(blocks_in_order(open_clean(tmx_map(body, "renderorder='right-up'")))[0].size.x == 2);
}

TEST_CASE_METHOD(TiledFolder, "Tiled: a tileset may shift its tiles, or scale them to the grid") {
    const auto place = [&](const std::string& attributes, const std::string& offset = {}) {
        return blocks_in_order(open_clean(tmx_map("<tileset firstgid='1' " + attributes + '>' + offset +
                                                  "<tile id='0'><image source='atlas.png'/></tile></tileset>" +
                                                  tmx_layer("0,0,1,0"))))
            .at(0);
    };
    check_flat_place(place("", "<tileoffset x='-2' y='1'/>"), {0.5f, 0}, {4, 2});
    check_flat_place(place("tilerendersize='grid'"), {0, 0}, {1, 1});
    check_flat_place(place("tilerendersize='grid' fillmode='preserve-aspect-fit'"), {0, 0}, {1, 0.5f});
}

TEST_CASE_METHOD(TiledFolder, "Tiled: an infinite map starts at the corner of its lowest, leftmost chunks") {
    const ShownCells expected{{{14, 17, 0}, "00"}, {{16, 15, 0}, "20"}};
    CHECK(cells_shown(
              open_clean(tmx_map(tmx_tileset() + "<layer width='9' height='9'><data encoding='csv'>"
                                                 "<chunk x='-2' y='-2' width='1' height='1'>1</chunk>"
                                                 "<chunk x='0' y='0' width='2' height='1'>2,0</chunk></data></layer>"
                                                 "<layer width='9' height='9'><data encoding='csv'/></layer>",
                                 "infinite='1'"))) == expected);
    const std::string json = tmj_map(R"("chunks": [{"x": -2, "y": -2, "width": 1, "height": 1, "data": [1]},
                                                   {"x": 0, "y": 0, "width": 1, "height": 1, "data": [2]}])");
    CHECK(cells_shown(open_clean(R"({"infinite": true, )" + json.substr(1))) == expected);
}

TEST_CASE_METHOD(TiledFolder, "Tiled: tile objects are flat, and lie between their layers in drawing order") {
    write("big.tx",
          "<template><tileset firstgid='5' source='sheet.tsx'/><object gid='7' width='8' height='2'/></template>");
    const std::string objects =
        "<object gid='2' x='0' y='4' width='4' height='4'/><object gid='1' x='1' y='3'/>"
        "<object gid='1' visible='0'/><object x='1' y='1' width='2' height='2'><ellipse/></object>"
        "<object template='big.tx' x='0' y='6' height='4'/></objectgroup>";
    const auto open_with = [&](const std::string& attributes) {
        return open_clean(tmx_map(tmx_tileset() + tmx_layer("8,0,0,0") + "<objectgroup " + attributes + '>' + objects +
                                  tmx_layer("8,0,0,0")));
    };
    const Scene scene = open_with("");
    const std::vector<Block> blocks = blocks_in_order(scene);
    REQUIRE(blocks.size() == 5);
    check_flat_place(blocks[1], {0.5f, 0.5f}, {1, 1});
    check_flat_place(blocks[2], {0.5f, 0.5f}, {2, 2});
    check_flat_place(blocks[3], {1.5f, -0.5f}, {4, 2});
    CHECK(texels_shown(scene, blocks[3]) == "40 50/41 51");
    CHECK(blocks[1].size.z == 0);
    CHECK(blocks[1].position.z > 0);
    CHECK(blocks[4].position.z == 1);
    CHECK(blocks_in_order(open_with("draworder='index'")).at(1).size.x == 2);
}

TEST_CASE_METHOD(TiledFolder, "Tiled: an object turns clockwise about the anchor that its tileset chooses") {
    const auto place = [&](const std::string& alignment) {
        return blocks_in_order(open_clean(tmx_map(tmx_tileset({}, "objectalignment='" + alignment + "'") +
                                                  "<objectgroup><object gid='1' x='2' y='2' width='4' height='2' "
                                                  "rotation='90'/></objectgroup>")))
            .at(0);
    };
    check_flat_place(place("unspecified"), {1, -0.5f}, {2, 1});
    check_flat_place(place("center"), {0.5f, 0.5f}, {2, 1});
    check_flat_place(place("topright"), {0, 1.5f}, {2, 1});
    CHECK(place("center").rotation == glm::vec3{0, 0, -90});
}

TEST_CASE_METHOD(TiledFolder, "Tiled: an image layer is one sprite, or repeats to the map's edges") {
    const auto open_with = [&](const std::string& attributes) {
        return open_clean(
            tmx_map("<imagelayer " + attributes + "><image source='atlas.png'/></imagelayer><imagelayer/>"));
    };
    const Block once = blocks_in_order(open_with("offsetx='2'")).at(0);
    check_flat_place(once, {2.5f, 0.5f}, {4, 2});
    CHECK(once.position.z < -0.5f);

    const Scene repeated = open_with("offsetx='1' repeatx='1'");
    const std::vector<Block> copies = blocks_in_order(repeated);
    REQUIRE(copies.size() == 2);
    check_flat_place(copies[0], {-0.25f, 0.5f}, {0.5f, 2});
    CHECK(texels_shown(repeated, copies[0]) == "70/71/72/73");
    check_flat_place(copies[1], {0.75f, 0.5f}, {1.5f, 2});
}

TEST_CASE_METHOD(TiledFolder, "Tiled: a scene places a map, and a map is known by its contents") {
    const std::string map = tmx_map(tmx_tileset() + tmx_layer("0,0,1,0"), "backgroundcolor='#102030'");
    CHECK(open(map, "map.xml")->view.background == Color{16, 32, 48});
    const SceneFile loaded = load_clean("<TileMap Filename='map.xml' PosX='3' PosZ='-2' Filter='nearest'/>");
    CHECK(only_block(loaded).position == glm::vec3{3, 0, -2});
    CHECK(loaded.scene.texture(first_sprite(loaded).texture).filter == Filter::nearest);
    check_one_problem(load("<TileMap/>"), "scene.xml:2: error", "Filename");
    check_one_problem(load("<TileMap Filename='sheet.tsx'/>"), "sheet.tsx:1: error", "tileset, not a map");

    CHECK(kind_of(write("a.json", R"({"height": 900, "layers": [{"data": [)" + std::string(99'000, ' '))).value() ==
          FileKind::scene);
    CHECK(kind_of(write("b.json", R"({"grid": {"orientation": "\""}, "tilewidth": 8})")).value() == FileKind::atlas);
    CHECK(kind_of(write("c.json", R"({"meta": {"layers": []}, "frames": []})")).value() == FileKind::atlas);
}

TEST_CASE_METHOD(TiledFolder, "Tiled: a tile with holes has clear sides, if the scene asks or the map is by itself") {
    const std::string layer = tmx_layer("1,2,0,0");
    const Scene bare =
        open_clean(tmx_map("<tileset firstgid='1' tilewidth='2' tileheight='2'>"
                           "<image source='atlas.png' trans='000000'/></tileset>" +
                           layer + layer));
    const auto sides_shown = [](const Scene& scene) {
        std::vector<std::string> shown;
        for (const Block& block : blocks_in_order(scene))
            shown.push_back(texels_shown(scene, {.clip = scene.art().face_clips(block.clip).back()}));
        return shown;
    };
    CHECK(sides_shown(bare) == std::vector<std::string>{"--", "20 30/21 31", "--", "20 30/21 31"});
    CHECK(sides_shown(load_clean("<TileMap Filename='map.tmx' Cutouts='flat'/>").scene) == sides_shown(bare));
    CHECK(sides_shown(load_clean("<TileMap Filename='map.tmx'/>").scene).at(0) == "-- 10/01 11");
}

TEST_CASE_METHOD(TiledFolder, "Tiled: a load lists every file whose change must reload the map") {
    write("one.tx", "<template><tileset firstgid='1' source='sheet.tsx'/><object gid='1'/></template>");
    const LoadScope scope;
    CHECK(!open(tmx_map("<tileset firstgid='1' source='later.tsx'/>" + tmx_layer("1,0,0,0") +
                        "<objectgroup><object template='one.tx'/></objectgroup>")));
    for (const char* const name : {"map.tmx", "later.tsx", "one.tx", "sheet.tsx", "atlas.png"})
        CHECK(scope.files().contains(path() / name));
}

TEST_CASE_METHOD(TiledFolder, "Tiled: what cannot be laid out is refused by name, and each fault has a line") {
    for (const std::string kind : {"isometric", "staggered", "hexagonal"})
        check_one_problem(open(tmx_map("", "orientation='" + kind + "'")), "map.tmx:1: error", "map is " + kind);
    check_one_problem(open(R"({"maps": [], "type": "world"})", "all.world"), "all.world:1: error", "Tiled world");

    const std::string shown = tmx_tileset() + tmx_layer("1,0,0,0");
    const std::string used = tmx_layer("1,0,0,0");
    const std::vector<std::array<std::string, 3>> faults{
        {tmx_layer("1,2,3"), "error", "data for 3 cells"},
        {tmx_layer("1,2,3,x"), "error", "damaged"},
        {tmx_layer("1,2,3,4294967296"), "error", "damaged"},
        {tmx_layer("0,0,0,0", "opacity='half'"), "error", "not a number"},
        {tmx_layer("0,0,0,0", "tintcolor='red'"), "error", "not a colour"},
        {"<layer><data encoding='base64' compression='lzma'/></layer>", "error", "lzma"},
        {"<layer width='99999' height='99999'><data>1</data></layer>", "error", "limit is 16,777,216"},
        {"<tileset firstgid='1' source='no.tsx'/>" + used, "error", "no.tsx"},
        {"<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='no.png'/></tileset>" + used, "error",
         "no.png"},
        {"<tileset firstgid='1'><tile id='0' x='8'><image source='atlas.png'/></tile></tileset>" + used, "error",
         "outside"},
        {shown + "<tileset firstgid='99' source='no.tsx'/>", "warning", "no.tsx"},
        {shown + tmx_layer("9,0,0,0"), "warning", "no tile 8"},
        {shown + tmx_layer("1,0,0,0", "mode='multiply'"), "warning", "blend mode"},
        {shown + "<imagelayer><image source='no.png'/></imagelayer>", "warning", "no.png"},
        {shown + "<objectgroup><object template='no.tx'/></objectgroup>", "warning", "no.tx"}};
    for (const auto& [body, severity, words] : faults)
        check_one_problem(open(tmx_map(body)), "map.tmx:2: " + severity, words);
    check_one_problem(open(tmx_map("")), "map.tmx: warning", "no tiles");
    check_one_problem(
        open("<map width='16000000' height='16000000' tilewidth='9' tileheight='9'>\n<imagelayer repeatx='1' "
             "repeaty='1'><image source='atlas.png'/></imagelayer></map>"),
        "map.tmx:2: error", "limit is 16,777,216");
}

TEST_CASE_METHOD(TiledFolder, "Tiled: a tile that another covers leaves its cell, and its neighbours do not") {
    const Scene scene = open_clean(tmx_map(tmx_tileset() +
                                           "<tileset firstgid='9'><tile id='0' width='2' height='4'>"
                                           "<image source='atlas.png'/></tile></tileset>" +
                                           tmx_layer("1,1,9,1")));
    const std::vector<Block> blocks = blocks_in_order(scene);
    CHECK(blocks.at(1).position.z == 0);
    CHECK(blocks.at(2).position.z > 0);
    CHECK(blocks.at(3).position.z > blocks[2].position.z);
}

TEST_CASE_METHOD(TiledFolder, "Tiled: a map that is half saved is an error") {
    for (const std::string& whole : {tmx_map(tmx_tileset() + tmx_layer("1,2,3,4")), tmj_map(R"("data": [1, 2, 3, 4])")})
        for (std::size_t length = 0; length < whole.size(); ++length) REQUIRE(!open(whole.substr(0, length)));
}

TEST_CASE("Tiled: real maps open") {
    const auto folder = corpus_path("maps");
    if (!folder) return;
    int maps = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{*folder}) {
        if (!entry.is_regular_file() || world_kind_of(entry.path()) != WorldKind::tile_map) continue;
        CAPTURE(entry.path());
        CHECK(load_scene(entry.path())->scene.block_count() > 0);
        ++maps;
    }
    CHECK(maps > 0);
}

}  // namespace
}  // namespace skewfall::test
