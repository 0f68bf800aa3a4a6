// The real program, in a real window.

#include "art.hpp"
#include "support/catch.hpp"
#include "support/display.hpp"

using namespace skewfall;

namespace {

struct StudioWindow {
    test::Display display{{800, 600}};
    test::Process program;

    explicit StudioWindow(const std::filesystem::path& file)
        : program{test::skewfall_command({"view", file.string(), "--size", "800x600"}), display.client()} {
        display.await_window();
    }

    [[nodiscard]] bool sees_cube(Color color) const {
        return test::eventually([&] { return test::cube_color(display.screenshot()) == color; });
    }
};

}  // namespace

TEST_CASE("an idle window wakes for each save, good or bad, and for a drop") {
    const test::Scratch scratch;
    StudioWindow window{test::save_atlas(scratch)};
    window.display.tap({"2", "Down", "Down", "Down", "Down", "Down"});
    REQUIRE(window.sees_cube(test::sand));

    scratch.write("strip.xml", "<TextureAtlas imagePath='strip.png'>\n<SubTexture");
    REQUIRE(test::eventually([&] { return test::has_banner(window.display.screenshot()); }));
    CHECK(window.sees_cube(test::sand));

    test::save_description(scratch, {"rock"});
    REQUIRE(window.sees_cube(test::rust));
    CHECK_FALSE(test::has_banner(window.display.screenshot()));

    window.display.drop(test::save_strip(scratch / "tile é.png", {test::moss}));
    CHECK(
        test::eventually([&] { return std::ranges::count(window.display.screenshot().pixels(), test::moss) > 1000; }));

    window.display.tap({"q"});
    const test::Outcome outcome = window.program.wait();
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, Catch::Matchers::StartsWith((scratch / "strip.xml").string()));
}

TEST_CASE("a file whose image is missing shows once that is saved") {
    const test::Scratch scratch;
    StudioWindow window{test::save_description(scratch, {"rock"})};
    REQUIRE(test::eventually([&] { return window.program.err().find("strip.png") != std::string::npos; }));
    test::save_strip(scratch / "strip.png", {test::plum});
    CHECK(
        test::eventually([&] { return std::ranges::count(window.display.screenshot().pixels(), test::plum) > 1000; }));
    window.display.request_close();
    CHECK(window.program.wait().status == 0);
}

TEST_CASE("a scene is explored with the real pointer and keys") {
    const test::Scratch scratch;
    const StudioWindow window{test::save_yard(scratch)};
    const auto tower = [&] { return test::blot_of(window.display.screenshot(), test::plum); };
    const auto point_at = [&](PixelPoint place) {
        window.display.run(
            {"xdotool", "mousemove", std::to_string(std::lround(place.x)), std::to_string(std::lround(place.y))});
    };
    point_at({2, 2});
    test::Blot first;
    REQUIRE(test::eventually([&] { return (first = tower()).count > 1000; }));

    point_at(first.middle);
    CHECK(test::eventually([&] { return tower().count < first.count / 4; }));  // Its front is lit.

    window.display.run({"xdotool", "click", "4", "mousedown", "1", "sleep", "0.2", "mousemove_relative", "60", "0",
                        "sleep", "0.2", "mouseup", "1", "sleep", "0.2"});
    point_at({2, 2});
    CHECK(test::eventually([&] {
        const test::Blot now = tower();
        return now.count > 1.4 * first.count && std::abs(now.middle.x - first.middle.x - 60) < 3;
    }));

    window.display.tap({"f", "p", "p"});
    CHECK(test::eventually([&] { return tower().middle.x > first.middle.x + 25; }));
    window.display.tap({"p", "p", "p", "p"});
    CHECK(test::eventually([&] { return tower().middle == first.middle; }));
}

TEST_CASE("a scene that is still draws few frames, and leaves on time") {
    const test::Scratch scratch;
    const test::Display display{{800, 600}};
    const auto scene = scratch.write("still.xml", R"(<Scene><Block PosX="0" PosY="0"/></Scene>)");
    const test::Outcome outcome = test::run_skewfall({"view", scene.string(), "--size", "640x480", "--quit-after",
                                                      "1.5", "--frame-log", (scratch / "log.csv").string()},
                                                     display.client());
    INFO(outcome.err);
    CHECK(outcome.status == 0);
    const auto rows = std::ranges::count(scratch.read("log.csv"), '\n');
    CHECK(rows > 1);
    CHECK(rows < 40);
}

TEST_CASE("view fails for a file that is absent, or that never loads") {
    const test::Scratch scratch;
    const test::Display display{{800, 600}};
    const auto check_fails = [](const test::Outcome& outcome, const std::string& mention) {
        INFO(outcome.err);
        CHECK(outcome.status == 1);
        CHECK(outcome.err.find(mention) != std::string::npos);
    };
    const std::string broken = scratch.write("broken.xml", "<Scene>\n<Block").string();
    check_fails(test::run_skewfall({"view", (scratch / "absent.png").string()}, display.client()), "absent.png");
    check_fails(test::run_skewfall({"view", broken, "--quit-after", "0"}, display.client()), "broken.xml:");
    check_fails(test::run_skewfall({"view", broken}), "broken.xml:");
    check_fails(test::run_skewfall({"view", test::save_atlas(scratch).string()}), "display");
}
