#include <algorithm>
#include <string>

#include <skewfall/formats/image_file.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <support/load_scope.hpp>

#include <game/app/screens/settings/options.hpp>
#include <game/board/effect_clips.hpp>
#include <game/theme/tiles.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"
#include "support/wav.hpp"

namespace skewfall::test {
namespace {

constexpr Color art_left{250, 0, 120};
constexpr Color art_right{0, 250, 120};

/// A theme's folder with halves.png, whose left and right differ, and frame.png, whose border and middle do.
struct ScreenArtRig : Scratch {
    ScreenArtRig() {
        Image halves{{8, 8}, art_left};
        copy_pixels(Image{{4, 8}, art_right}, {0, 0, 4, 8}, halves, 4, 0);
        save_png(halves, path() / "halves.png");
        Image frame{{6, 6}, art_left};
        copy_pixels(Image{{2, 2}, art_right}, {0, 0, 2, 2}, frame, 2, 2);
        save_png(frame, path() / "frame.png");
    }

    Result<game::Theme> load(const std::string& elements, const std::string& attributes = "") const {
        return game::load_theme(write("theme.xml", "<Theme " + attributes + ">" + elements + "</Theme>"));
    }

    Image draw(RunningApp& running) {
        const Offscreen target{running.frame.size};
        running.app.draw(painter, running.frame);
        layout = game::lay_out(painter.area(), {}, running.app.context().view_style);
        return target.read();
    }

    /// A new game, 640 by 360.
    Image picture_with(const std::string& elements) {
        RunningApp running{file_of({}), load(elements).value()};
        return draw(running);
    }

    HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    game::Layout layout;
};

Color pixel_at(const Image& picture, float x, float y) { return picture.at(static_cast<int>(x), static_cast<int>(y)); }

TEST_CASE_METHOD(ScreenArtRig, "a backdrop picture covers the window, fits inside it or is tiled") {
    const Image covered = picture_with("<Backdrop Filename='halves.png' Dim='0'/>");
    CHECK(covered.at(0, 0) == art_left);
    CHECK(covered.at(639, 300) == art_right);

    const Image contained = picture_with("<Backdrop Filename='halves.png' Dim='0' Fit='contain'/>");
    CHECK(contained.at(138, 200) != art_left);
    CHECK(contained.at(141, 200) == art_left);

    const Image tiled = picture_with("<Backdrop Texture='halves.png' Dim='0' Fit='tile' Scale='4'/>");
    for (int x = 0; x < 64; ++x) CHECK(tiled.at(x, 200) == (x % 16 < 8 ? art_left : art_right));

    CHECK(picture_with("<Backdrop Filename='halves.png'/>").at(0, 200).r < 140);
}

TEST_CASE_METHOD(ScreenArtRig, "a backdrop scene covers the window, or fits inside it") {
    write("square.xml",
          "<Scene><Camera Window='-1,1,1,-1'/><Cabinet Depth='0'/>"
          "<Block Size='2' Color='250,0,120'/></Scene>");
    CHECK(picture_with("<Backdrop Filename='square.xml' Dim='0'/>").at(20, 200) == art_left);
    const Image contained = picture_with("<Backdrop Filename='square.xml' Dim='0' Fit='contain'/>");
    CHECK(contained.at(138, 100) != art_left);
    CHECK(contained.at(141, 100) == art_left);
}

TEST_CASE_METHOD(ScreenArtRig, "a backdrop picture and the well's play, unless motion is reduced") {
    const std::string blink =
        "<Animation><Frame Color='250,0,120' Time='500'/><Frame Color='0,250,120' Time='500'/></Animation>";
    RunningApp running{file_of({}),
                       load("<Backdrop Dim='0'>" + blink + "</Backdrop><Well Dim='0'>" + blink + "</Well>").value()};
    const auto shows = [&](Color color) {
        const Image picture = draw(running);
        return picture.at(0, 200) == color &&
               pixel_at(picture, layout.origin().x, layout.board.centre().y + 4) == color;
    };
    CHECK(shows(art_left));
    running.wait(Milliseconds{600});
    CHECK(shows(art_right));
    running.wait(Milliseconds{500});
    CHECK(shows(art_left));
    running.app.context().settings.reduced_motion = true;
    running.wait(Milliseconds{500});
    CHECK(shows(art_left));
}

TEST_CASE_METHOD(ScreenArtRig, "the well's picture stays inside the well") {
    const Image picture = picture_with("<Well Filename='halves.png' Dim='0'/><Colors Grid='#00000000'/>");
    const CanvasRect& board = layout.board;
    CHECK(pixel_at(picture, board.x + layout.cell, board.centre().y) == art_left);
    CHECK(pixel_at(picture, board.right() - 1, board.centre().y) == art_right);
    CHECK(pixel_at(picture, layout.well.x - 2, board.centre().y) != art_left);
}

TEST_CASE_METHOD(ScreenArtRig, "a wall's tile is square at any thickness, and keeps its colours") {
    const int parts = GENERATE(1, 2);
    const Image picture =
        picture_with(parts == 1 ? "<Walls Filename='halves.png' Thickness='1'/>" : "<Walls Filename='halves.png'/>");
    CHECK(layout.wall == std::floor(layout.cell / static_cast<float>(parts)));
    const float tile = layout.cell / static_cast<float>(parts);
    const float y = layout.board.bottom() + layout.wall / 2;
    for (int index = 0; index < 10 * parts; ++index) {
        CHECK(pixel_at(picture, layout.board.x + (static_cast<float>(index) + 0.25f) * tile, y) == art_left);
        CHECK(pixel_at(picture, layout.board.x + (static_cast<float>(index) + 0.75f) * tile, y) == art_right);
    }
}

TEST_CASE_METHOD(ScreenArtRig, "a panel's border keeps its width, and its middle stretches") {
    const Image picture = picture_with("<Panel Filename='frame.png' Width='8'/>");
    for (const CanvasRect& panel : {layout.hold, layout.score}) {
        CHECK(pixel_at(picture, panel.x, panel.y) == art_left);
        CHECK(pixel_at(picture, panel.right() - 4, panel.centre().y) == art_left);
        CHECK(pixel_at(picture, panel.right() - 5, panel.centre().y) == art_right);
    }
}

TEST_CASE_METHOD(ScreenArtRig, "a panel's picture is flipped and turned") {
    const auto top_left = [&](const std::string& attributes) {
        return load("<Panel Filename='halves.png' " + attributes + "/>").value().panel.value().parts.front().tint;
    };
    CHECK(top_left("") == art_left);
    CHECK(top_left("FlipX='true'") == art_right);
    CHECK(top_left("Turn='90'") == art_left);
    CHECK(top_left("Turn='270'") == art_right);
    CHECK(top_left("FlipY='true' Turn='180'") == art_right);
}

TEST_CASE_METHOD(ScreenArtRig, "a flipped wall stays flipped while an effect recolours it") {
    Image brick{{2, 2}, Color{}};
    brick.at(0, 0) = {0, 0, 0};
    save_png(brick, path() / "brick.png");
    Scene scene;
    Art& art = scene.art();
    const ClipId alarm =
        game::add_effect_clips(art, load("<Walls Filename='brick.png' FlipX='true'/>").value()).wall_alarm;
    const Image tile = game::pixels_of(art.shared(art.clip(alarm).frames.front().payload));
    CHECK(tile.at(1, 0).r < tile.at(0, 0).r);
}

TEST_CASE_METHOD(ScreenArtRig, "a theme's light falls on the blocks, and its font is written in") {
    const Image usual = picture_with("");
    const Image lit = picture_with("<Light SunColor='#ff0000' ShadowColor='#ff0000'/>");
    const glm::vec2 floor{layout.origin().x, layout.board.bottom() + 2};
    CHECK(pixel_at(usual, floor.x, floor.y).b > 100);
    CHECK(pixel_at(lit, floor.x, floor.y).b == 0);

    std::filesystem::copy(source_path("assets/themes/pixel/font.bdf"), path());
    CHECK(picture_with("<Font Filename='font.bdf'/>") != usual);
    CHECK(picture_with("") == usual);
}

TEST_CASE_METHOD(ScreenArtRig, "mistakes in a theme's screen art are errors at their line") {
    write("tune.wav", wav_bytes(std::vector<double>(4410)));
    const auto [element, words] = GENERATE(table<std::string, std::string>({
        {"<Font Filename='halves.png'/>", "not a TrueType"},
        {"<Panel Filename='frame.png' Border='3'/>", "no middle"},
        {"<Well/>", "Filename"},
        {"<Backdrop Filename='gone.png'/>", "gone.png"},
        {"<Walls Filename='halves.png' Texture='frame.png'/>", "more than one picture"},
        {"<Music Filename='tune.wav' LoopStart='100'/>", "lasts 100 ms"},
    }));
    const Result<game::Theme> loaded = load("\n" + element);
    CAPTURE(element);
    REQUIRE(!loaded);
    CHECK(loaded.diagnostics().size() == 1);
    CHECK(loaded.error().line == 2);
    CHECK(loaded.error().message.find(words) != std::string::npos);
}

TEST_CASE_METHOD(ScreenArtRig, "a theme's pictures, fonts and music are watched for saves") {
    write("tune.wav", wav_bytes(std::vector<double>(4410)));
    std::filesystem::copy(source_path("assets/themes/pixel/font.bdf"), path());
    const LoadScope log;
    const game::Theme theme = load(
                                  "<Backdrop Filename='halves.png'/><Panel Filename='frame.png'/>"
                                  "<Font Filename='font.bdf'/><Music Filename='tune.wav' LoopStart='12.5'/>")
                                  .value();
    CHECK(theme.sounds.music.loop_start == std::chrono::microseconds{12'500});
    for (const char* name : {"halves.png", "frame.png", "font.bdf", "tune.wav"})
        CHECK(std::ranges::count(log.files(), name, [](const auto& file) { return file.filename(); }) > 0);
}

TEST_CASE_METHOD(ScreenArtRig, "the settings credit a theme's author and licence") {
    RunningApp running{file_of({}), load("", "Author='Ada L.' License='CC0'").value()};
    CHECK(game::look_options(running.app.context()).front().note() == "By Ada L. Licence: CC0.");
    CHECK(game::credit_of(load("").value()).empty());
    CHECK(!load("", "Author='" + std::string(201, 'a') + "'"));
}

}  // namespace
}  // namespace skewfall::test
