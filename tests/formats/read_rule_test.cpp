#include <string>

#include <fmt/core.h>

#include <skewfall/formats/allowed_folder.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/scene_file.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall {
namespace {

TEST_CASE("a program can allow a folder for as long as it likes") {
    const test::Scratch art;
    const test::Scratch project;
    save_png(Image{{1, 1}}, art / "a.png");
    const auto scene =
        project.write("a.xml", fmt::format("<Scene><Texture Filename='{}'/></Scene>", (art / "a.png").string()));
    CHECK_FALSE(load_scene(scene));
    {
        const AllowedFolder allowed{art.path()};
        CHECK(load_scene(scene));
    }
    CHECK_FALSE(load_scene(scene));
}

TEST_CASE("thousands of names in the wrong case are all found, within the limit of work") {
    const test::Scratch folder;
    std::string scene = "<Scene>";
    for (int number = 0; number < 5000; ++number) {
        folder.write(fmt::format("a{}.xml", number), "<Animation><Frame Color='#ff0000' Time='9'/></Animation>");
        scene += fmt::format("<Block PosX='{0}'><Animation Filename='A{0}.XML'/></Block>\n", number);
    }
    const Result<SceneFile> loaded = load_scene(folder.write("scene.xml", scene + "</Scene>"));
    REQUIRE(loaded);
    CHECK(loaded.diagnostics().front().message.find("differs in case") != std::string::npos);
}

}  // namespace
}  // namespace skewfall
