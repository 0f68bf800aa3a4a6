#include <algorithm>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <support/load_scope.hpp>

#include <game/board/backdrop.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

constexpr Color backdrop_red{255, 0, 0};
constexpr Color backdrop_green{0, 255, 0};

struct BackdropRig : Scratch {
    HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    game::Theme theme = shipped_theme();
    game::ViewStyle view_style{theme};
    game::Backdrop backdrop{view_style};

    Result<game::Theme> load(const std::string& scene, const std::string& attributes = "Dim='0'") const {
        write("scene.xml", scene);
        return game::load_theme(
            write("theme.xml", "<Theme><Backdrop Filename='scene.xml' " + attributes + "/></Theme>"));
    }

    void wear(game::Theme next) {
        theme = std::move(next);
        view_style.theme_changed();
    }

    /// The colour of the window, if it is all one.
    std::optional<Color> color_at(int time, PixelSize size = {64, 36}) {
        const Offscreen target{size};
        painter.begin(size);
        backdrop.draw(painter, Milliseconds{time});
        painter.finish();
        const Image picture = read_pixels(size);
        const Color first = picture.at(0, 0);
        return std::ranges::count(picture.pixels(), first) == std::ssize(picture.pixels()) ? std::optional{first}
                                                                                           : std::nullopt;
    }
};

/// A block that just fills the camera's window, red for a second and then green.
constexpr const char* blinking_scene =
    "<Scene><Camera Window='-0.5,0.5,0.5,-0.5'/><Block><Animation Loops='forever'>"
    "<Frame Color='#ff0000' Time='1000'/><Frame Color='#00ff00' Time='1000'/></Animation></Block></Scene>";

TEST_CASE_METHOD(BackdropRig, "a theme's scene covers a window of any shape, and plays unless motion is reduced") {
    wear(load(blinking_scene).value());
    CHECK(color_at(0, {200, 20}) == backdrop_red);
    CHECK(color_at(0, {20, 200}) == backdrop_red);
    CHECK(color_at(0) == backdrop_red);
    CHECK(color_at(1000) == backdrop_green);
    view_style.reduced_motion = true;
    CHECK(color_at(2000) == backdrop_green);
}

TEST_CASE_METHOD(BackdropRig, "the backdrop follows the theme, from the city to scenes and back") {
    CHECK(!color_at(0));
    wear(load("<Scene Background='#ff0000'/>").value());
    CHECK(color_at(0) == backdrop_red);
    wear(load("<Scene Background='#00ff00'/>", "Dim='1'").value());
    CHECK(color_at(0) == theme.colors.background_edge);
    wear(shipped_theme());
    CHECK(!color_at(0));
}

TEST_CASE_METHOD(BackdropRig, "the city changes with the level and back, unless motion is reduced") {
    view_style.reduced_motion = GENERATE(false, true);
    const PixelSize size{256, 144};
    const Offscreen target{size};
    const auto sky_at = [&](int level) {
        view_style.level = level;
        do {
            painter.begin(size);
            backdrop.draw(painter, Milliseconds{0});
            painter.finish();
        } while (backdrop.changing());
        return read_pixels(size).at(190, 60);
    };
    const Color first = sky_at(1);
    CHECK((sky_at(7) == first) == view_style.reduced_motion);
    CHECK(sky_at(1) == first);
}

TEST_CASE_METHOD(BackdropRig, "a backdrop's errors are the theme's, and its file is watched even so") {
    const LoadScope log;
    const Result<game::Theme> loaded = load("<Scene>\n<Block PosX='far'/></Scene>");
    REQUIRE(!loaded);
    CHECK(to_string(loaded.error()).find("scene.xml:2: error") != std::string::npos);
    CHECK(std::ranges::any_of(log.files(), [](const auto& file) { return file.filename() == "scene.xml"; }));
}

}  // namespace
}  // namespace skewfall::test
