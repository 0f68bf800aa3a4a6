// Looking round a scene in the studio, with no window.

#include "artist.hpp"
#include "support/catch.hpp"

using namespace skewfall;

namespace {

struct Explorer : test::Artist {
    explicit Explorer(const std::filesystem::path& file) : Artist{{.file = file}} { does({}); }

    [[nodiscard]] const studio::Viewport& viewport() const { return studio.workspace()->tabs().scene_viewport(); }

    /// With the pointer out of the way.
    test::Blot finds(Color color) { return test::blot_of(does({PointerMoved{{1, 1}}}), color); }

    /// The card, as "label: text;" for each line.
    std::string reads(PixelPoint place) {
        does({PointerMoved{place}});
        std::string words;
        if (const auto& probe = viewport().probe())
            for (const studio::ProbeLine& line : lines_of(*probe)) words += line.label + (": " + line.text) + ";";
        return words;
    }

    void drags(PointerButton button, PixelPoint from, PixelPoint to) {
        does({PointerMoved{from}, ButtonChanged{button, true, from}, PointerMoved{to},
              ButtonChanged{button, false, to}});
    }
};

bool is_near(PixelPoint found, PixelPoint wanted) { return std::hypot(found.x - wanted.x, found.y - wanted.y) < 3; }

std::string any_projection() {
    return GENERATE(as<std::string>{}, "<Cabinet/>", "<Perspective/>", "<Isometric Up='z'/>");
}

}  // namespace

TEST_CASE("pointing names the block and face, and draws no block again") {
    const test::Scratch scratch;
    Explorer explorer{test::save_yard(scratch, any_projection())};
    const test::Blot tower = explorer.finds(test::plum);
    CHECK_THAT(explorer.reads(tower.middle), Catch::Matchers::Matches("Block: 2, 1, 4;Face: (front|top), at .*"));
    CHECK(test::blot_of(explorer.look(), test::plum).count < tower.count / 2);
    CHECK_THAT(explorer.reads({14, 40}), Catch::Matchers::StartsWith("Pointer: "));
    CHECK(explorer.reads({790, 590}).empty());

    explorer.studio.handle(PointerMoved{tower.middle});
    explorer.look();
    CHECK(explorer.last_frame.draw_calls == 0);
    explorer.studio.forget_pictures();
    explorer.look();
    CHECK(explorer.last_frame.draw_calls > 0);
}

TEST_CASE("the wheel enlarges what is under the pointer, and a drag carries it, in any projection") {
    const test::Scratch scratch;
    Explorer explorer{test::save_yard(scratch, any_projection() + "<Camera Window='-8,8,8,-8' Height='-2'/>")};
    const test::Blot first = explorer.finds(test::plum);
    explorer.does({PointerMoved{first.middle}, WheelTurned{.y = 3}});
    const test::Blot near = explorer.finds(test::plum);
    CHECK(is_near(near.middle, first.middle));
    CHECK(near.count == Approx(first.count * std::pow(1.25, 6)).epsilon(0.1));

    explorer.drags(PointerButton::left, near.middle, {200, 380});
    CHECK(is_near(explorer.finds(test::plum).middle, {200, 380}));
}

TEST_CASE("the camera rises and sinks, and F brings it back") {
    const test::Scratch scratch;
    Explorer explorer{test::save_yard(scratch, "<Perspective/>")};
    const int size = explorer.finds(test::plum).count;
    explorer.taps({Key::page_down, Key::page_down});
    CHECK(explorer.finds(test::plum).count > 1.2 * size);
    explorer.drags(PointerButton::right, {300, 400}, {300, 100});
    CHECK(explorer.finds(test::plum).count < 0.8 * size);
    explorer.taps({Key::f});
    CHECK(explorer.finds(test::plum).count == size);
}

TEST_CASE("a close look stays on its block through every projection") {
    const test::Scratch scratch;
    Explorer explorer{test::save_yard(scratch)};
    constexpr PixelPoint middle{300, 292};
    explorer.drags(PointerButton::left, explorer.finds(test::plum).middle, middle);
    explorer.does({WheelTurned{.y = 7}});
    for (int turn = 0; turn < 6; ++turn) {
        explorer.taps({Key::p});
        CHECK_THAT(explorer.reads(middle), Catch::Matchers::StartsWith("Block: 2, 1, 4;Face: front"));
    }
    CHECK(explorer.viewport().view().projection == Projection{});
}

TEST_CASE("sides and edges follow the file until the user chooses, and the choice outlasts a save") {
    const test::Scratch scratch;
    Explorer explorer{test::save_yard(scratch, "<Faces Edges='outlined'/>")};
    const int outlined = explorer.finds(test::sand).count;
    explorer.taps({Key::e, Key::e, Key::s});
    CHECK(explorer.finds(test::sand).count > outlined);

    test::save_yard(scratch, "<Block PosX='-3' PosY='3' PosZ='1' Color='3,171,41'/>");
    REQUIRE(test::eventually([&] { return explorer.finds(test::moss).count > 0; }));
    CHECK(explorer.viewport().view().faces == FaceStyle{.sides = Sides::wire});
}

TEST_CASE("pointing names the region on top, and gives the user's coordinates") {
    const test::Scratch scratch;
    Explorer explorer{scratch.write("flag.xml", R"(<Scene><Camera Window="90,110,10,-10"/><Picture>
        <Region Color="3,171,41"><Complement><Empty/></Complement></Region>
        <Region Color="151,5,181" Name="sun"><Translate X="104" Y="3"><Ellipse RadiusX="1" RadiusY="1"/></Translate></Region>
        </Picture></Scene>)")};
    CHECK_THAT(explorer.reads({20, 60}), Catch::Matchers::StartsWith("Region: number 1;"));
    CHECK_THAT(explorer.reads(explorer.finds(test::plum).middle), Catch::Matchers::StartsWith("Region: sun;"));
    const UserPoint place = explorer.viewport().probe().value_or(studio::Probe{}).place;
    CHECK(place.x == Approx(104).margin(0.1));
    CHECK(place.y == Approx(3).margin(0.1));
}

TEST_CASE("a coordinate has as many decimals as a pixel can tell") {
    CHECK(studio::rounded_text(12.3456, 0.02) == "12.35");
    CHECK(studio::rounded_text(1234.56, 3) == "1235");
    CHECK(studio::rounded_text(-0.004, 0.02) == "0.00");
}
