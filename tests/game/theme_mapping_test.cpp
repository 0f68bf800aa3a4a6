#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <string>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/image_file.hpp>

#include <game/theme/color_summary.hpp>
#include <game/theme/frame_checks.hpp>
#include <game/theme/grid_guess.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/new_theme.hpp>
#include <game/theme/part_names.hpp>
#include <game/theme/partial_theme.hpp>
#include <game/theme/skins.hpp>
#include <game/theme/tiles.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall::game {
namespace {

constexpr Color paint_red{220, 30, 30};
constexpr Color paint_blue{30, 30, 220};

/// Frames of one flat colour, whose green is their number.
Atlas atlas_named(const std::vector<std::string>& names) {
    Atlas atlas{.format = "test"};
    for (const std::string& name : names)
        add_picture(atlas, name, {Image{{8, 8}, {200, static_cast<std::uint8_t>(atlas.frames.size()), 40}}});
    return atlas;
}

Atlas atlas_of_sheet(Image sheet, const std::string& file = "sheet.png") {
    Atlas atlas{.format = "image"};
    add_picture(atlas, file, {std::move(sheet), file});
    return atlas;
}

void paint_cell(Image& sheet, TexelRect rect, Color color) {
    for (int y = rect.y; y < rect.y + rect.height; ++y)
        for (int x = rect.x; x < rect.x + rect.width; ++x) sheet.at(x, y) = color;
}

/// The overall colour of a frame, as the game shows it.
Color color_seen(const Look& look, ThemeClip Look::* role = &Look::idle, std::size_t frame = 0) {
    const SharedSprite& sprite = (look.*role).front.frames.at(frame).payload;
    return game::color_summary_of(pixels_of(sprite)).mean * sprite.tint * look.tint;
}

bool has_note(const Theme& theme, std::string_view words) {
    return comma_list(theme.notes).find(words) != std::string::npos;
}

void check_usual_hues(const Theme& theme) {
    for (const auto& [name, color] : tetrominoes) {
        INFO(name);
        CHECK(game::hue_distance(color_seen(look_of(theme, name, 0)), color) < 36);
    }
}

}  // namespace

TEST_CASE("names say which part of a theme a frame is", "[mapping]") {
    const auto [name, part] = GENERATE(table<std::string, std::string>({
        {"T", "T"},
        {"t.png", "T"},
        {"t_clear", "T clear"},
        {"T-shine 2", "T shine"},
        {"TClear", "T clear"},
        {"clear/z/01.png", "Z clear"},
        {"piece_I", "I"},
        {"GHOST", "ghost"},
        {"garbage_side", "garbage side"},
        {"sides", "side"},
        {"T_top", "T top"},
        {"T_bottom", ""},
        {"T_strip4", "T"},
        {"T_v2@2x", "T"},
        {"idle", "block"},
        {"Block.png", "block"},
        {"blockShine3", "shine"},
        {"wing_L", ""},
        {"ghost_dead", ""},
        {"IdleDown", ""},
        {"étoile", ""},
        {"", ""},
    }));
    const auto parts = named_parts(atlas_named({name, "rock", "tree"}), "sheet");
    INFO(name);
    CHECK((parts.empty() ? "" : to_string(parts.begin()->first)) == part);
}

TEST_CASE("a prefix that the pieces share is passed over, and so is the file's own name", "[mapping]") {
    CHECK(named_parts(atlas_named({"gem_T", "gem_S", "gem_Z", "gem_I", "logo"}), "sheet").size() == 4);
    CHECK(named_parts(atlas_named({"my ghost (T) 0.aseprite", "my ghost (S) 0.aseprite"}), "my ghost").contains({"S"}));
    CHECK(named_parts(atlas_named({"T", "S"}), "t").size() == 2);
    CHECK(named_parts(atlas_named({"t.png"}), "t").empty());
    CHECK(named_parts(atlas_named({"tile_1", "tile_2"}), "sheet").empty());
    CHECK(named_parts(atlas_named({"T 10", "T 2", "T 1"}), "sheet").at({"T"}).frames ==
          std::vector<std::size_t>{2, 1, 0});
}

TEST_CASE("of several files of one picture, the latest and then the sharpest is used", "[mapping]") {
    const auto frames_of_t = [](const std::vector<std::string>& names) {
        return named_parts(atlas_named(names), "sheet").at({"T"}).frames;
    };
    using Frames = std::vector<std::size_t>;
    CHECK(frames_of_t({"T.png", "T@3x.png", "T@2x.png"}) == Frames{1});
    CHECK(frames_of_t({"1x/T.png", "2x/T.png"}) == Frames{1});
    CHECK(frames_of_t({"T@2x", "T_v10", "T_v2", "T old"}) == Frames{1});
    CHECK(frames_of_t({"T_1", "T_2", "T_3", "T_2_final"}) == Frames{0, 3, 2});
    CHECK(frames_of_t({"I", "O", "S", "Z", "T_purple"}) == Frames{4});
}

TEST_CASE("a piece's strip plays, and a texture pack's block keeps its faces together", "[mapping]") {
    Atlas strips = atlas_named({"S.png"});
    add_picture(strips, "T.png", {Image{{32, 8}, paint_red}});
    CHECK(look_of(theme_from_atlas(strips, "art").theme, "T", 0).idle.front.frames.size() == 4);

    Atlas pack;
    for (const auto& [name, color] : tetrominoes) {
        const std::string block = "wool" + std::to_string(pack.frames.size());
        add_picture(pack, block + "_side.png", {Image{{8, 8}, color}});
        add_picture(pack, block + "_top.png", {Image{{8, 8}, mix(color, {}, 0.5f)}});
    }
    for (AtlasFrame& frame : pack.frames) frame.name.insert(0, 1, static_cast<char>('a' + frame.page / 2));
    const Theme theme = theme_from_atlas(pack, "pack").theme;
    for (const auto& [name, color] : tetrominoes) {
        const Look look = look_of(theme, name, 0);
        CHECK(color_seen(look) == color);
        CHECK(pixels_of(look.idle.top.value().frames[0].payload).at(0, 0) == mix(color, {}, 0.5f));
    }
}

TEST_CASE("blank, odd-sized, missing and misnamed frames get warnings in their own files", "[mapping]") {
    Atlas atlas;
    const auto add = [&atlas](const std::string& name, Image image = Image{{8, 8}, paint_red}) {
        add_picture(atlas, name, {std::move(image), name});
    };
    for (const char* name : {"T_1.png", "T_clear_10.png", "T_clear_20.png", "rock.png"}) add(name);
    add("T_clear_30.png", Image{{8, 8}});
    CHECK(frame_warnings(atlas, "art").empty());

    add("T_2.png", Image{{8, 8}});
    add("T_3.png", Image{{9, 8}, paint_red});
    for (const char* name : {"T_5.png", "T_claer_1.png", "T_explode.png"}) add(name);
    std::string text;
    for (const Diagnostic& warning : frame_warnings(atlas, "art")) text += to_string(warning) + '\n';
    CAPTURE(text);
    CHECK(std::ranges::count(text, '\n') == 5);
    for (const char* words : {"T_2.png: warning: the frame \"T_2\" is blank", "\"T_3\" is 9x8", "number 4 is missing",
                              "did you mean \"clear\"?", "\"explode\" is not"})
        CHECK(text.find(words) != std::string::npos);
    CHECK(look_of(theme_from_atlas(atlas, "art").theme, "T", 0).idle.front.frames[2].payload.texture->source ==
          "T_3.png");
}

TEST_CASE("named art keeps its colours, and the rest comes from the default theme", "[mapping]") {
    Atlas atlas = atlas_named({"0", "1", "2", "3", "4"});
    atlas.clips = {{.name = "T", .frames = {0, 1}, .durations = {Milliseconds{30}, Milliseconds{40}}},
                   {.name = "t_clear", .frames = {2}},
                   {.name = "T side", .frames = {3}}};
    const Theme theme = theme_from_atlas(atlas, "mine.aseprite").theme;
    const Look own = look_of(theme, "T", 0);
    CHECK(color_seen(own, &Look::idle, 1) == Color{200, 1, 40});
    CHECK(own.idle.front.duration() == Milliseconds{70});
    CHECK(own.idle.front.loops == forever);
    CHECK(color_seen(own, &Look::clear) == Color{200, 2, 40});
    CHECK(own.clear.front.loops == 1);
    CHECK(pixels_of(own.idle.sides.value().frames[0].payload).at(0, 0) == Color{200, 3, 40});
    CHECK(own.shine.front.frames.size() > 1);
    CHECK(color_seen(look_of(theme, "S", 0)) == color_seen(look_of(test::shipped_theme(), "S", 0)));
    CHECK(has_note(theme, "By their names: T, T side, T clear"));
    CHECK(has_note(theme, "not used: 4"));
    CHECK(has_note(theme, "From the default theme: I, O, S, Z, J, L, garbage, ghost"));
}

TEST_CASE("one tile, grey or coloured, is tinted for each piece", "[mapping]") {
    const Color color = GENERATE(Color{230, 230, 230}, paint_red, paint_blue);
    const Theme theme = theme_from_atlas(atlas_of_sheet(on_plate(Image{{14, 14}}, color)), "tile.png").theme;
    check_usual_hues(theme);
    CHECK(game::brightness_of(color_seen(theme.generic)) > 170);
    CHECK(has_note(theme, "made grey") == (color.r != color.b));
}

TEST_CASE("a figure on a clear ground keeps its colours, on a solid plate", "[mapping]") {
    Image figure{{16, 24}};
    paint_cell(figure, {6, 8, 4, 8}, paint_red);
    const Theme theme = theme_from_atlas(atlas_of_sheet(figure), "hero.png").theme;
    check_usual_hues(theme);
    const Image tile = pixels_of(look_of(theme, "S", 0).idle.front.frames[0].payload);
    CHECK(tile.width() == tile.height());
    CHECK(tile.at(tile.width() / 2, tile.height() / 2) == paint_red);
    CHECK(game::color_summary_of(tile).coverage == 1);
}

TEST_CASE("blank art leaves the default blocks, and says so", "[mapping]") {
    const Theme theme = theme_from_atlas(atlas_of_sheet(Image{{16, 16}}), "new.png").theme;
    CHECK(color_seen(look_of(theme, "O", 0)) == color_seen(look_of(test::shipped_theme(), "O", 0)));
    CHECK(has_note(theme, "Nothing is drawn"));
}

TEST_CASE("a strip of coloured tiles goes to the pieces by colour, and one of like frames is an animation",
          "[mapping]") {
    Image strip{{7 * 8, 8}};
    for (std::size_t i = 0; i < 7; ++i)
        paint_cell(strip, {static_cast<int>(i * 3 % 7) * 8, 0, 8, 8}, tetrominoes[i].color);
    const Theme tiles = theme_from_atlas(atlas_of_sheet(strip), "strip.png").theme;
    for (const auto& [name, color] : tetrominoes) CHECK(color_seen(look_of(tiles, name, 0)) == color);

    for (int i = 0; i < 7; ++i) paint_cell(strip, {i * 8, 0, 8, 8}, mix(paint_red, {}, static_cast<float>(i) / 30));
    CHECK(theme_from_atlas(atlas_of_sheet(strip), "strip.png").theme.generic.idle.front.frames.size() == 7);
}

TEST_CASE("pieces share a sheet's few squares rather than take its balls", "[mapping]") {
    Atlas atlas{.format = "test"};
    for (int index = 0; index < 9; ++index) {
        Image tile{{32, 32}, {200, 200, 200}};
        paint_cell(tile, {7 + index * 2, 8, 2, 16}, {40, 40, 40});
        for (int y = 0; y < 32 && index >= 3; ++y)
            for (int x = 0; x < 32; ++x)
                if (std::hypot(x - 15.5, y - 15.5) > 16) tile.at(x, y) = clear_color;
        add_picture(atlas, std::string(1, static_cast<char>('a' + index)) + "-stone", {tile});
    }
    const Theme theme = theme_from_atlas(atlas, "stones.xml").theme;
    for (const auto& [name, look] : theme.pieces)
        CHECK(pixels_of(look.idle.front.frames.front().payload).at(0, 0).a == 255);
}

TEST_CASE("each game's skin gives each piece its own cell", "[mapping][skin]") {
    struct Sheet {
        std::string format;
        PixelSize size;
        int cell;
        std::array<std::array<int, 2>, 7> corners;  // Of Z, L, O, S, I, J and T.
    };
    const Sheet sheet = GENERATE(values<Sheet>({
        {"Jstris skin", {90, 10}, 10, {{{20, 0}, {30, 0}, {40, 0}, {50, 0}, {60, 0}, {70, 0}, {80, 0}}}},
        {"Jstris connected skin", {90, 200}, 10, {{{20, 0}, {30, 0}, {40, 0}, {50, 0}, {60, 0}, {70, 0}, {80, 0}}}},
        {"NullpoMino skin", {344, 8}, 8, {{{16, 0}, {24, 0}, {32, 0}, {40, 0}, {48, 0}, {56, 0}, {64, 0}}}},
        {"NullpoMino sticky skin", {200, 152}, 8, {{{0, 16}, {0, 24}, {0, 32}, {0, 40}, {0, 48}, {0, 56}, {0, 64}}}},
        {"TETR.IO skin", {744, 60}, 60, {{{0, 0}, {62, 0}, {124, 0}, {186, 0}, {248, 0}, {310, 0}, {372, 0}}}},
        {"TETR.IO skin", {256, 256}, 48, {{{0, 0}, {48, 0}, {96, 0}, {144, 0}, {192, 0}, {0, 48}, {48, 48}}}},
        {"TETR.IO connected skin",
         {1024, 1024},
         48,
         {{{0, 144}, {192, 144}, {384, 144}, {576, 144}, {0, 432}, {192, 432}, {384, 432}}}},
        {"Techmino skin", {240, 90}, 30, {{{0, 0}, {60, 0}, {90, 0}, {180, 0}, {0, 30}, {60, 30}, {150, 30}}}},
    }));
    // In greys, so that only its place can tell a cell.
    const auto grey = [](std::size_t piece) { return mix({0, 0, 0}, {}, static_cast<float>(piece + 1) / 8); };
    Image image{sheet.size};
    for (std::size_t i = 0; i < 7; ++i)
        paint_cell(image, {sheet.corners[i][0], sheet.corners[i][1], sheet.cell, sheet.cell}, grey(i));
    const Theme theme = theme_from_atlas(atlas_of_sheet(image, "techmino.png"), "skin.png").theme;
    INFO(sheet.format);
    CHECK(has_note(theme, sheet.format));
    for (std::size_t i = 0; i < 7; ++i) {
        const Look look = look_of(theme, std::string(1, "ZLOSIJT"[i]), 0);
        CHECK((pixels_of(look.idle.front.frames[0].payload) == Image{{sheet.cell, sheet.cell}, grey(i)}));
        CHECK(look.tint == Color{});
    }
}

TEST_CASE("a square tile is no skin unless its name says so, and several sheets are an animation", "[mapping][skin]") {
    CHECK_FALSE(game::cut_skin(atlas_of_sheet(Image{{256, 256}, paint_red})));
    CHECK(game::cut_skin(atlas_of_sheet(Image{{256, 256}, paint_red}, "a_unconnected_minos.png")));
    CHECK(
        game::cut_skin(atlas_of_sheet(Image{{128, 128}, paint_red}, "a_unconnected_ghost.png")).value().frames.size() ==
        1);

    Atlas sheets = atlas_of_sheet(Image{{72, 8}, paint_red});
    add_picture(sheets, "1", {Image{{72, 8}, paint_blue}});
    for (AtlasFrame& frame : sheets.frames) frame.duration = Milliseconds{40};
    const Theme theme = theme_from_atlas(sheets, "skin.gif").theme;
    CHECK(color_seen(look_of(theme, "L", 0), &Look::idle, 1) == paint_blue);
    CHECK(look_of(theme, "L", 0).idle.front.duration() == Milliseconds{80});
    CHECK(theme.ghost.idle.front.frames[0].payload.tint.a < 128);
}

TEST_CASE("other art of a skin's shape is no skin", "[mapping][skin]") {
    Image wide{{240, 90}, paint_red};
    CHECK_FALSE(skin_of(atlas_of_sheet(wide)));
    constexpr std::array techmino_cells{8, 3, 13, 6, 0, 10, 2};
    for (std::size_t i = 0; i < 7; ++i)
        paint_cell(wide, {techmino_cells[i] % 8 * 30, techmino_cells[i] / 8 * 30, 30, 30}, tetrominoes[i].color);
    CHECK(skin_of(atlas_of_sheet(wide)).value().format == "Techmino skin");

    Image strip{{72, 8}, paint_red};
    for (int i = 0; i < 8; ++i) strip.at(i * 9, 3) = {};
    CHECK(theme_from_atlas(atlas_of_sheet(strip), "glint.png").theme.generic.idle.front.frames.size() == 9);
    CHECK(skin_of(atlas_of_sheet(strip, "red_jstris.png")));

    Atlas bars;
    for (const char* name : {"a", "b"}) add_picture(bars, name, {Image{{72, 8}, paint_red}});
    CHECK(skin_of(bars));
    bars.cut = true;
    CHECK_FALSE(skin_of(bars));
    bars.cut = false;
    bars.frames[0].name = "T.png";
    bars.frames[1].name = "S.png";
    CHECK_FALSE(skin_of(bars));
}

TEST_CASE("a clip that a tool made of all the frames is taken apart if they are tiles", "[mapping]") {
    Atlas atlas{.clips = {{.name = GENERATE("", "colours"), .frames = {0, 1, 2, 3, 4, 5, 6}}}};
    for (const auto& [name, color] : tetrominoes) add_picture(atlas, "", {Image{{8, 8}, color}});
    const Theme theme = theme_from_atlas(atlas, "packed.json").theme;
    for (const auto& [name, color] : tetrominoes) {
        CHECK(color_seen(look_of(theme, name, 0)) == color);
        CHECK(look_of(theme, name, 0).idle.front.frames.size() == 1);
    }
    for (AtlasPage& page : atlas.pages) page.image = Image{{8, 8}, paint_red};
    CHECK(theme_from_atlas(atlas, "packed.json").theme.generic.idle.front.frames.size() == 7);
}

TEST_CASE("a small square is cut if it holds many different tiles, but not for its bricks", "[mapping]") {
    const auto sheet_of = [](auto color_of) {
        Image sheet{{128, 128}};
        for (int cell = 0; cell < 256; ++cell) {
            paint_cell(sheet, {cell % 16 * 8, cell / 16 * 8, 8, 8}, color_of(static_cast<std::size_t>(cell)));
            paint_cell(sheet, {cell % 16 * 8 + 3, cell / 16 * 8 + 3, 1, 1}, Color{});
        }
        return sheet;
    };
    CHECK(guess_grid(sheet_of([](std::size_t cell) { return tetrominoes[cell % 7].color; })) ==
          AtlasGrid{.cell = {8, 8}});
    const Image checks =
        sheet_of([](std::size_t cell) { return (cell + cell / 16) % 2 == 0 ? paint_red : paint_blue; });
    CHECK_FALSE(guess_grid(checks));
    CHECK(has_note(theme_from_atlas(atlas_of_sheet(checks), "checks.png").theme, "<Atlas Grid"));
}

TEST_CASE("the faults of an image's description are not passed over", "[mapping]") {
    const test::Scratch folder;
    save_png(Image{{8, 8}, paint_red}, folder / "sheet.png");
    for (const char* bad : {"", R"({"frames": [)", R"({"frames": [{"frame": {"x": 9, "y": 0, "w": 1, "h": 1}}]})"}) {
        folder.write("sheet.json", bad);
        const Result<Theme> theme = load_theme(folder / "sheet.png");
        REQUIRE_FALSE(theme);
        CHECK(theme.diagnostics().front().file == folder / "sheet.json");
    }
    folder.write("sheet.gif", folder.read("sheet.png"));
    CHECK(load_theme(folder / "sheet.gif"));
    folder.write("sheet.json", R"({"author": "Ann"})");
    CHECK(load_theme(folder / "sheet.png"));
}

TEST_CASE("a Cambridge folder goes by its numbers", "[mapping][skin]") {
    Atlas files;
    for (const std::size_t piece : {4U, 0U, 6U, 5U, 2U, 3U, 1U})
        add_picture(files, "s" + std::to_string(files.frames.size() + 1) + ".png",
                    {Image{{16, 16}, tetrominoes[piece].color}});
    const Theme theme = theme_from_atlas(files, "res").theme;
    for (const auto& [name, color] : tetrominoes) CHECK(color_seen(look_of(theme, name, 0)) == color);
}

TEST_CASE("real skins and sheets give every piece a look of its own, in its usual hue", "[mapping][corpus]") {
    const auto [file, words] = GENERATE(table<std::string, std::string>({
        {"skin-nullpomino/small/s0.png", "NullpoMino skin"},
        {"skin-nullpomino/normal/n22.png", "NullpoMino skin"},
        {"skin-nullpomino/big/b27.png", "NullpoMino sticky skin"},
        {"made-here/jstris_9x1.png", "Jstris skin"},
        {"made-here/tetrio_256.png", "TETR.IO skin"},
        {"made-here/tetrio_old_372x30.png", "TETR.IO skin"},
        {"starling-xml/kenney-stone/spritesheet_stone.png", "spritesheet_stone.xml"},
        {"grid/kenney-urban/tilemap_packed.png", "16x16 cells"},
        {"grid/kenney-city/roguelikeCity_transparent.png", "16x16 cells, 1 apart"},
    }));
    const auto path = test::corpus_path("art/" + file);
    if (!path) return;
    const Theme theme = load_theme(*path).value();
    INFO(file << ": " << comma_list(theme.notes));
    CHECK(has_note(theme, words));
    check_usual_hues(theme);
}

TEST_CASE("enlarged pixel art is one tile, not a grid", "[mapping]") {
    Image tile{{256, 256}, paint_red};
    for (int i = 0; i < 16; ++i) paint_cell(tile, {i * 16, i * 16, 16, 16}, paint_blue);
    CHECK_FALSE(guess_grid(tile));
}

TEST_CASE("a theme can name an atlas and overrule parts of it", "[mapping]") {
    const test::Scratch folder;
    const auto file = folder.write("mes dés/theme.xml", R"(<Theme><Atlas Filename="art" RefID="a"/>
        <Piece Name="I" Color="1,2,3"/>
        <Piece Name="S"><Animation TextureUID="a" Tag="rock"/></Piece></Theme>)");
    const auto art = file.parent_path() / "art";
    std::filesystem::create_directory(art);
    save_png(Image{{8, 8}, Color{}}, art / "block.png");
    save_png(Image{{8, 8}, paint_red}, art / "T.png");
    save_png(Image{{8, 8}, paint_blue}, art / "rock.png");
    const Result<Theme> theme = load_theme(file.parent_path());
    REQUIRE(theme.diagnostics().empty());
    CHECK(theme->name == "mes dés");
    CHECK(color_seen(look_of(*theme, "I", 0)) == Color{1, 2, 3});
    CHECK(color_seen(look_of(*theme, "T", 0)) == paint_red);
    CHECK(color_seen(look_of(*theme, "S", 0)) == paint_blue);
    CHECK(has_note(*theme, "last word on: S"));
}

TEST_CASE("a new theme works at once, and never replaces another", "[mapping]") {
    const test::Scratch folder;
    const std::filesystem::path made = create_theme(folder / "themes", "Sunset 2");
    const Result<Theme> theme = load_theme(made);
    REQUIRE(theme.diagnostics().empty());
    CHECK(theme->name == "Sunset 2");
    check_usual_hues(*theme);

    folder.write("themes/Sunset 2/theme.xml", "mine");
    for (const char* name : {"Sunset 2", "sunset 2", "default", "", "../up", "a/b", ".hidden"})
        CHECK_THROWS_AS(create_theme(folder / "themes", name), Error);
    CHECK(folder.read("themes/Sunset 2/theme.xml") == "mine");
    CHECK(std::distance(std::filesystem::directory_iterator{folder / "themes"}, {}) == 1);
}

}  // namespace skewfall::game
