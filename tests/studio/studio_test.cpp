#include <glad/gl.h>

// The whole studio with no window.

#include "artist.hpp"
#include "support/catch.hpp"
#include "support/corpus.hpp"

using namespace skewfall;
using namespace std::chrono_literals;
using test::Artist;

TEST_CASE("a clip plays, pauses, steps and scrubs on the cube") {
    const test::Scratch scratch;
    Artist artist{{.file = test::save_atlas(scratch)}};
    const Color in_the_game = test::cube_color(artist.taps({Key::digit_2}));
    CHECK(in_the_game.b > 2 * in_the_game.r);  // The I piece.
    CHECK(test::cube_color(artist.taps({Key::down})) == test::rust);
    CHECK(test::cube_color(artist.look(100ms)) == test::moss);
    CHECK_FALSE(artist.comes_to_rest());

    artist.taps({Key::space, Key::home});
    CHECK(test::cube_color(artist.look(100ms)) == test::rust);
    CHECK(artist.comes_to_rest());
    CHECK(test::cube_color(artist.taps({Key::left})) == test::plum);
    CHECK(test::cube_color(artist.taps({Key::right})) == test::rust);

    // The timeline is the first control under the picture.
    const Image paused = artist.look();
    int track = 300;
    while (track < 590 && paused.at(410, track) != Color{52, 54, 104}) ++track;
    CHECK(test::cube_color(artist.clicks({410, track + 2.0})) == test::moss);
    CHECK(test::cube_color(artist.clicks({590, track + 2.0})) == test::plum);
}

TEST_CASE("a click on the sheet chooses the frame's clip, and a still needs no more frames") {
    const test::Scratch scratch;
    Artist artist{{.file = test::save_atlas(scratch)}};
    const Image first = artist.taps({Key::digit_2});
    CHECK(test::cube_color(artist.clicks(test::blot_of(first, test::plum, 200, 0.5).middle)) == test::plum);
    CHECK(artist.studio.workspace()->chosen_clip() == 3);
    CHECK(test::cube_color(artist.clicks(test::blot_of(first, test::sand, 200, 0.5).middle)) == test::sand);
    CHECK(artist.studio.workspace()->chosen_clip() == 4);
    CHECK(artist.comes_to_rest());
}

TEST_CASE("the picture pans and zooms, and F fits it again") {
    const test::Scratch scratch;
    Artist artist{{.file = test::save_atlas(scratch)}};
    const auto front = [](const Image& picture) { return std::ranges::count(picture.pixels(), test::rust); };
    const Image fitted = artist.taps({Key::digit_2, Key::down});
    CHECK(front(artist.does({PointerMoved{{400, 260}}, WheelTurned{.y = -3}})) < front(fitted) / 2);
    const Image dragged = artist.does({ButtonChanged{PointerButton::left, true, {400, 260}}, PointerMoved{{400, 100}},
                                       ButtonChanged{PointerButton::left, false, {400, 100}}});
    CHECK(dragged.at(400, 100) == test::rust);
    CHECK(test::cube_color(dragged) != test::rust);
    CHECK(artist.taps({Key::f}) == fitted);
}

TEST_CASE("a save keeps the chosen clip, and a bad one keeps the art under its message") {
    const test::Scratch scratch;
    Artist artist{{.file = test::save_atlas(scratch)}};
    REQUIRE(test::cube_color(artist.taps({Key::digit_2, Key::down, Key::down, Key::down, Key::down, Key::down})) ==
            test::sand);

    test::save_description(scratch, {"ash", "rock", "zinc"});
    REQUIRE(artist.sees_cube(test::moss));

    scratch.write("strip.png", "half a file");
    REQUIRE(test::eventually([&] { return test::has_banner(artist.look()); }));
    CHECK(test::cube_color(artist.look()) == test::moss);

    test::save_strip(scratch / "strip.png", {test::rust, test::plum, test::rust});
    REQUIRE(artist.sees_cube(test::plum));
    CHECK_FALSE(test::has_banner(artist.look()));
    CHECK(artist.studio.problems().empty());
}

TEST_CASE("a drop opens the description among its files, and a bad one leaves the last file showing") {
    const test::Scratch scratch;
    Artist artist{{.file = test::save_strip(scratch / "tile.png", {test::sand})}};
    const std::filesystem::path atlas = test::save_atlas(scratch);
    artist.does({FilesDropped{{scratch / "strip.png", atlas}}});
    REQUIRE(test::eventually([&] { return artist.look(), artist.studio.workspace()->document().file == atlas; }));
    CHECK(artist.sheet().frames.size() == 4);

    artist.does({FilesDropped{{scratch.write("letter.txt", "Dear diary")}}});
    REQUIRE(test::eventually([&] { return test::has_banner(artist.look()); }));
    CHECK(artist.studio.workspace()->document().file == atlas);
}

TEST_CASE("a plain image is cut into cells from its controls") {
    const test::Scratch scratch;
    save_png(Image{{56, 16}, test::rust}, scratch / "tiles.png");
    Artist artist{{.file = scratch / "tiles.png"}};
    REQUIRE(artist.sheet().frames.size() == 1);
    artist.clicks({632, 82});
    CHECK(test::eventually([&] { return artist.look(), artist.sheet().frames.size() == 3; }));
}

TEST_CASE("a scene takes the filter that is chosen") {
    const test::Scratch scratch;
    test::save_strip(scratch / "strip.png", {test::rust, test::moss});
    const auto file = scratch.write("scene.xml", R"(<Scene><Texture Filename="strip.png" RefID="strip"/>
        <Block PosX="0" PosY="0"><Animation><Frame TextureUID="strip" Time="100"/></Animation></Block></Scene>)");
    const auto pure = [&](Filter filter) {
        const Image picture = Artist{{.file = file, .filter = filter}}.look();
        return std::ranges::count(picture.pixels(), test::rust);
    };
    CHECK(pure(Filter::linear) < pure(Filter::nearest) - 1000);
}

TEST_CASE("a scene that plays once holds its end, and starts over with the timeline") {
    const test::Scratch scratch;
    Artist artist{{.file = scratch.write("scene.xml", R"(<Scene><Block PosX="0" PosY="0" Delay="200"><Animation>
        <Frame Color="201,71,3" Time="100"/><Frame Color="3,171,41" Time="100"/></Animation></Block></Scene>)")}};
    artist.look();
    const Milliseconds period = artist.studio.workspace()->tabs().period();
    REQUIRE(period > 400ms);
    std::vector<Color> shown;
    for (Milliseconds time = 50ms; time <= period + 300ms; time += 50ms) {
        const Color color = artist.look(50ms).at(300, 300);
        if (shown.empty() || shown.back() != color) shown.push_back(color);
    }
    CHECK(shown == std::vector{test::rust, test::moss, test::rust, test::moss});
}

TEST_CASE("an animated model plays, and its cells are not listed as clips") {
    Artist artist{{.file = test::source_path("tests/fuzz/inputs/vox/animated.vox")}};
    artist.look();
    CHECK(artist.studio.workspace()->document().scene->period > 0ms);
    CHECK(artist.sheet().clips.empty());
    CHECK(artist.sheet().pages.empty());
}

TEST_CASE("every tab of a theme draws, in a window of any size") {
    const PixelSize size = GENERATE(PixelSize{1, 1}, PixelSize{200, 40}, PixelSize{640, 480});
    Artist artist{{.file = test::source_path("assets/themes/default/theme.xml")}, size};
    for (const Key tab : {Key::digit_1, Key::digit_2, Key::digit_3, Key::digit_4, Key::digit_5, Key::digit_6})
        artist.taps({tab, Key::down});
    CHECK(artist.studio.problems().empty());
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("the sheet names the file of each frame, in a folder, a theme or a scene") {
    const test::Scratch folder;
    save_png(Image{{8, 8}, test::rust}, folder.write("art/T_1.png", ""));
    save_png(Image{{8, 8}, test::moss}, folder / "art/T_2.png");
    folder.write("theme.xml", "<Theme><Atlas Filename='art'/></Theme>");
    folder.write("scene.xml", "<Scene><Block Texture='art/T_2.png'/></Scene>");
    const studio::Sheet sheet =
        studio::sheet_of(preview::open_file(folder / GENERATE("art", "theme.xml", "scene.xml")).value());
    const auto title = [&sheet](const studio::SheetFrame& frame) { return sheet.title_of(frame); };
    CHECK(std::ranges::count(sheet.frames, "T_2.png", title) == 1);
}

TEST_CASE("the sheet names the file of any cell of connected art") {
    const studio::Sheet sheet = studio::sheet_of(preview::open_file(test::source_path("assets/themes/enamel")).value());
    const TexelRect atlas = sheet.pages.front().place;
    const std::size_t frame = sheet.frame_at({atlas.x + 100.0, atlas.y + 100.0}).value();
    CHECK(sheet.title_of(sheet.frames[frame]) == "atlas.png");
}

TEST_CASE("a theme opens on the game's screen, whose backdrop follows each save") {
    const test::Scratch folder;
    save_png(Image{{8, 8}, test::rust}, folder / "sky.png");
    Artist artist{{.file = folder.write("theme.xml", "<Theme><Backdrop Filename='sky.png' Dim='0'/></Theme>")}};
    const auto shows_sky = [&](Color color) {
        const Image picture = artist.look();
        return std::ranges::count(picture.pixels(), color) > 20'000;
    };
    CHECK(shows_sky(test::rust));
    save_png(Image{{8, 8}, test::moss}, folder / "sky.png");
    CHECK(test::eventually([&] { return shows_sky(test::moss); }));
    artist.taps({Key::digit_4});
    CHECK_FALSE(shows_sky(test::moss));
}

TEST_CASE("the studio shows and offers the grid that the game would guess") {
    const test::Scratch folder;
    save_png(Image{{120, 24}, Color{}}, folder / "strip.png");
    const Result<studio::Document> document = studio::open_document({folder / "strip.png"});
    CHECK(document->sheet.frames.size() == 5);
    CHECK(document->likely_grid == AtlasGrid{.cell = {24, 24}});
}

TEST_CASE("the studio keeps to a folder's theme file while an editor has it away") {
    const test::Scratch folder;
    save_png(Image{{8, 8}, Color{}}, folder / "tile.png");
    const std::filesystem::path file = folder.write("theme.xml", "<Theme/>");
    Reloader<studio::Document> reloader = studio::start_opening({folder.path()});
    REQUIRE(reloader.wait());
    std::filesystem::remove(file);
    // A file saved just before it was opened is loaded twice, so the first result may still be good.
    CHECK(test::eventually([&] { return reloader.poll().has_value() && has_error(reloader.problems()); }));
}
