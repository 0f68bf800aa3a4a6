#include "support/least_gpu.hpp"

#include <skewfall/formats/image_file.hpp>

#include "running_app.hpp"

using namespace skewfall;

TEST_CASE("the pixel theme plays on the least GPU, and the others need only textures of 4,096") {
    for (const auto& folder : std::filesystem::directory_iterator{test::source_path("assets/themes")}) {
        CAPTURE(folder.path());
        const test::LeastGpu least{folder.path().filename() == "pixel" ? test::LeastGpu::side : 4096};
        game::Painter painter{least.gl_loader()};
        const Offscreen target{{320, 180}};
        test::RunningApp running{test::file_of({}), game::load_theme(folder.path() / "theme.xml").value()};
        running.frame.size = target.size();
        running.tap(Key::space);
        CHECK(running.app.draw(painter, running.frame).blocks > 0);
    }
}

TEST_CASE("a backdrop that the GPU cannot hold is left out and told once, and the game goes on") {
    const test::Scratch folder;
    save_png(Image{{5000, 1}, {}}, folder / "wide.png");
    folder.write("scene.xml",
                 "<Scene><Texture RefID='t' Filename='wide.png'/><Block><Animation><Frame TextureUID='t' "
                 "Time='9'/></Animation></Block></Scene>");
    const game::Theme theme =
        game::load_theme(folder.write("theme.xml", "<Theme><Backdrop Filename='scene.xml'/></Theme>")).value();
    const test::LeastGpu least{4096};
    game::Painter painter{least.gl_loader()};
    const Offscreen target{{320, 180}};
    test::RunningApp running{test::file_of({}), theme};
    for (const std::size_t problems : {1U, 0U}) {
        running.frame.size = {320 - static_cast<int>(problems), 180};
        CHECK(running.app.draw(painter, running.frame).blocks > 0);
        CHECK(running.frame_at({}).problems.size() == problems);
    }
}
