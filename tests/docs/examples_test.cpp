#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include <skewfall/formats/image_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/display.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

std::string example_path(const std::string& name) { return SKEWFALL_EXAMPLES "/" + name; }

std::vector<std::string> window_example(const std::string& name) {
    if (name == "dig") return {example_path(name), source_path("docs/examples/dig.xml").string()};
    if (name != "host_window") return {example_path(name)};
    return {example_path(name), source_path("data/scenes/robot-cabinet.xml").string()};
}

std::size_t color_count(const Image& image) {
    std::set<int> colors;
    for (const Color color : image.pixels()) colors.insert(color.r << 16 | color.g << 8 | color.b);
    return colors.size();
}

// host_window ends with an error on the first frame that changes its GL state.
TEST_CASE("each example with a window draws in it, and ends when it is closed") {
    const std::string name = GENERATE("hello_blocks", "rain", "dig", "profiled", "host_window");
    CAPTURE(name);
    Display display;
    Process program{window_example(name), display.client()};
    display.await_window();
    REQUIRE(eventually([&] { return !program.running() || color_count(display.screenshot()) > 20; }));
    if (program.running()) display.request_close();
    const Outcome outcome = program.wait();
    CAPTURE(outcome.err);
    CHECK(outcome.status == 0);
}

TEST_CASE("with no display, each example with a window says so") {
    const std::string name = GENERATE("hello_blocks", "rain", "dig", "profiled", "host_window");
    const Outcome outcome = Process{window_example(name)}.wait();
    CAPTURE(name, outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.err.find("display") != std::string::npos);
}

TEST_CASE("an example loads only the libraries of the modules that it uses") {
    const std::string libraries = Process{{"ldd", example_path("hello_blocks")}}.wait().out;
    CHECK(libraries.find("glfw") != std::string::npos);
    for (const char* unused : {"openal", "sndfile", "pugixml", "jpeg"})
        CHECK(libraries.find(unused) == std::string::npos);
}

TEST_CASE("the diorama is drawn with no display") {
    const Scratch folder;
    const Outcome outcome =
        Process{{example_path("diorama"), source_path("data/scenes").string()}, {.folder = folder.path()}}.wait();
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    CHECK(color_count(load_image(folder / "diorama.png").value()) > 20);
}

}  // namespace
}  // namespace skewfall::test
