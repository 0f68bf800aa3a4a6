#include <fstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// What `inspect --json` says of a file of the corpus, without what its list leaves out: guesses and linked pages.
nlohmann::json inspected_as_listed(const std::filesystem::path& file, const nlohmann::json& listed) {
    std::vector<std::string> arguments{"inspect", file.string(), "--json"};
    if (const auto grid = listed.find("grid"); grid != listed.end())
        arguments.insert(arguments.end(), {"--grid", grid->at("w").dump() + 'x' + grid->at("h").dump(), "--spacing",
                                           std::to_string(grid->value("spacing", 0))});
    const Outcome outcome = run_skewfall(arguments);
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    nlohmann::json found = nlohmann::json::parse(outcome.out);
    auto& animations = found["animations"].get_ref<nlohmann::json::array_t&>();
    std::erase_if(animations, [](const nlohmann::json& animation) { return animation.contains("guessed"); });
    if (file.filename().string().starts_with("multi-pack")) {
        CHECK(found["frames"].size() == 5);
        found["frames"].get_ref<nlohmann::json::array_t&>().resize(listed["frames"].size());
        animations.resize(listed["animations"].size());
    }
    return found;
}

TEST_CASE("inspect matches every frame and animation of the corpus") {
    for (const char* list : {"art/expected.json", "art/expected_cells.json"}) {
        const auto file = corpus_path(list);
        if (!file) return;
        const nlohmann::json entries = nlohmann::json::parse(std::ifstream{*file});
        for (const auto& entry : entries.items()) {
            CAPTURE(entry.key());
            const nlohmann::json found = inspected_as_listed(file->parent_path() / entry.key(), entry.value());
            CHECK(found["frames"] == entry.value()["frames"]);
            CHECK(found["animations"] == entry.value()["animations"]);
        }
    }
}

TEST_CASE_METHOD(Scratch, "inspect lists frames and animations, as JSON or for people") {
    save_png(Image{{1, 1}, {9, 9, 9, 0}}, path() / "run1.png");
    save_png(Image{{1, 1}, Color{}}, path() / "run2.png");
    CHECK(run_skewfall({"inspect", path().string(), "--json"}).out ==
          R"({"frames":[{"name":"run1.png","w":1,"h":1,"crc32":"2144df1c"},)"
          R"({"name":"run2.png","w":1,"h":1,"crc32":"ffffffff"}],)"
          R"("animations":[{"name":"run","frames":[0,1],"ms":null,"guessed":true}]})"
          "\n");
    const Outcome plain = run_skewfall({"inspect", path().string()});
    CHECK(plain.out.starts_with("folder of images: 2 frames, 1 animation\n"));
    CHECK(plain.out.ends_with("frames 0-1, guessed from the names\n"));
}

TEST_CASE_METHOD(Scratch, "inspect measures a scene, and prints nothing of a bad file") {
    const auto inspect = [&](std::string_view text) {
        return run_skewfall({"inspect", write("file", text).string(), "--json"});
    };
    CHECK(inspect("<Scene><Block/><Block PosX='2' PosY='-0.5'/></Scene>").out == "{\"blocks\":2,\"size\":[3,2,1]}\n");
    CHECK(inspect("<Scene/>").out == "{\"blocks\":0,\"size\":[0,0,0]}\n");
    const Outcome bad = inspect("{\"frames\":");
    CHECK(bad.status == 1);
    CHECK(bad.out.empty());
    CHECK(bad.err.find("file:1: error") != std::string::npos);
}

TEST_CASE("inspect counts a picture's regions") {
    const Scratch folder;
    const auto file = folder.write(
        "scene.xml", "<Scene><Picture><Region><Rectangle Width='3' Height='2'/></Region></Picture></Scene>");
    CHECK(run_skewfall({"inspect", file.string()})
              .out.ends_with("Picture: 1 region, with edges from (-1.5, -1) to (1.5, 1)\n"));
}

TEST_CASE("inspect measures a model along the file's own axes") {
    const auto model = corpus_path("voxels/axes.vox");
    if (!model) return;
    CHECK(run_skewfall({"inspect", model->string(), "--json"}).out == "{\"blocks\":12452,\"size\":[260,265,199]}\n");
}

TEST_CASE("inspect counts the first frame of an animated model") {
    const std::string model = source_path("tests/fuzz/inputs/vox/animated.vox").string();
    CHECK(run_skewfall({"inspect", model, "--json"}).out == "{\"blocks\":2,\"size\":[1,1,2]}\n");
}

TEST_CASE("inspect says what a theme or a mode holds") {
    const std::string theme = source_path("assets/themes/pixel").string();
    CHECK(run_skewfall({"inspect", theme}).out.find("\n  ghost ") != std::string::npos);
    CHECK(nlohmann::json::parse(run_skewfall({"inspect", theme, "--json"}).out)["looks"][0]["clear"]["frames"] > 1);
    const std::string mode = source_path("data/modes/marathon.xml").string();
    CHECK(run_skewfall({"inspect", mode}).out.starts_with("Mode \"Marathon\": 10 by 20 cells, 7 figures\n"));
    CHECK(nlohmann::json::parse(run_skewfall({"inspect", mode, "--json"}).out)["figures"][6]["blocks"] == 4);
}

}  // namespace
}  // namespace skewfall::test
