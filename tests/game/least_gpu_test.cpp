#include "support/least_gpu.hpp"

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
