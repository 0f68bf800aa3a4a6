// Saving what the studio shows.

#include <cstdlib>
#include <filesystem>
#include <string>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/image_file.hpp>

#include "artist.hpp"
#include "support/catch.hpp"

namespace skewfall::test {
namespace {

void finish_saving(Artist& artist) {
    REQUIRE(eventually([&] {
        artist.look();
        return !artist.studio.saver().busy();
    }));
}

Color middle_of_frame(const Atlas& atlas, std::size_t frame) {
    const Image picture = restore_frame(atlas, frame);
    return picture.at(picture.width() / 2, picture.height() / 2);
}

}  // namespace

TEST_CASE("the studio saves the moment that it shows, and replaces no file") {
    const Scratch scratch;
    Artist artist{{.file = save_atlas(scratch)}};
    artist.saves.write("strip-1.png", "mine");
    artist.taps({Key::digit_2, Key::down, Key::space, Key::right});
    artist.taps({Key::f12});
    finish_saving(artist);
    CHECK(artist.studio.saver().status().ends_with("strip-2.png"));
    CHECK(artist.saves.read("strip-1.png") == "mine");
    CHECK(middle_of_frame(load_atlas(artist.saves / "strip-2.png").value(), 0) == moss);
    CHECK(artist.comes_to_rest());
}

TEST_CASE("a loop is saved as it was asked for, while the user goes on working") {
    const Scratch scratch;
    Artist artist{{.file = save_atlas(scratch)}};
    artist.taps({Key::digit_2, Key::down, Key::space});
    artist.taps({Key::g});
    REQUIRE(artist.studio.saver().busy());
    CHECK_FALSE(artist.studio.idle());
    CHECK(cube_color(artist.taps({Key::right})) == moss);
    CHECK(cube_color(artist.taps({Key::up})) != moss);
    finish_saving(artist);
    const Atlas loop = load_atlas(artist.saves / "strip-1.gif").value();
    REQUIRE(loop.frames.size() == 3);
    for (std::size_t frame = 0; const Color color : {rust, moss, plum}) {
        const Color saved = middle_of_frame(loop, frame++);
        CHECK(std::abs(saved.r - color.r) + std::abs(saved.g - color.g) + std::abs(saved.b - color.b) < 12);
    }
}

TEST_CASE("only an orbit has a turntable, and a save that is abandoned leaves no file") {
    const Scratch scratch;
    Artist artist{{.file = save_yard(scratch)}};
    artist.taps({Key::t});
    CHECK_FALSE(artist.studio.saver().busy());
    artist.studio.handle(FilesDropped{{scratch.write("orbit.xml", "<Scene><Orbit/><Block/></Scene>")}});
    REQUIRE(eventually([&] {
        artist.look();
        return artist.studio.workspace()->document().file.filename() == "orbit.xml";
    }));
    artist.taps({Key::t});
    REQUIRE(artist.studio.saver().busy());
    artist.clicks({700, 575});  // Cancel.
    CHECK_FALSE(artist.studio.saver().busy());
    CHECK(std::filesystem::is_empty(artist.saves.path()));
}

TEST_CASE("a save that fails says why") {
    const Scratch scratch;
    Artist artist{{.file = save_yard(scratch)}};
    std::filesystem::remove(artist.saves.path());
    save_png(Image{{1, 1}}, artist.saves.path());
    artist.taps({Key::f12});
    finish_saving(artist);
    CHECK(artist.studio.saver().status().find("cannot write") != std::string::npos);
}

}  // namespace skewfall::test
