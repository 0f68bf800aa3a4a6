// The real program on a private Wayland compositor, which has no keyboard and so never sends a keymap.

#include <csignal>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/process.hpp"

using namespace skewfall;

namespace {

struct Compositor {
    test::Scratch runtime;
    test::Process weston{{"weston", "--backend=headless-backend.so", "--use-pixman", "--no-config", "--socket=test"},
                         {.environment = {{"XDG_RUNTIME_DIR", runtime.path().string()}}}};

    Compositor() {
        const bool settled = test::eventually([this] { return exists(runtime / "test") || !weston.running(); });
        INFO("tools/test installs Weston. " << weston.err());
        REQUIRE((settled && weston.running()));
    }

    /// With no X server to fall back on, and with Wayland's messages on standard error.
    [[nodiscard]] test::ProcessOptions client() const {
        test::Environment environment{
            {"XDG_RUNTIME_DIR", runtime.path().string()}, {"WAYLAND_DISPLAY", "test"}, {"WAYLAND_DEBUG", "client"}};
        if (std::string_view{glfwGetVersionString()}.find("Wayland") == std::string_view::npos) {
            const std::filesystem::path folder = test::source_path("build/glfw-wayland");
            INFO("this GLFW has no Wayland; on Debian and Ubuntu, tools/test unpacks one that has");
            REQUIRE(exists(folder / "libglfw.so.3"));
            environment["LD_LIBRARY_PATH"] = folder.string();
        }
        return {.environment = environment};
    }
};

}  // namespace

TEST_CASE("the game and the studio start, draw and end on Wayland") {
    const Compositor compositor;
    const std::string scene = test::source_path("data/scenes/steps.xml").string();
    using Words = std::vector<std::string>;
    for (const Words& words : {Words{"play"}, Words{"play", "--mode", "sprint"}, Words{"view", scene}}) {
        test::Process program{test::skewfall_command(words), compositor.client()};
        const auto has_drawn = [&] { return program.err().find(".damage") != std::string::npos; };
        CHECK(test::eventually([&] { return has_drawn() || !program.running(); }));
        program.signal(SIGTERM);
        const test::Outcome outcome = program.wait();
        INFO(words.front() << ":\n" << outcome.err);
        CHECK(outcome.status == 0);
        CHECK(outcome.err.find("set_title(\"Skewfall") != std::string::npos);
        CHECK(has_drawn());
    }
}
