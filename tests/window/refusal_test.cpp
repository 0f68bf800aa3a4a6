#include <algorithm>

#include "support/catch.hpp"
#include "support/display.hpp"
#include "support/scratch.hpp"

using namespace skewfall;

namespace {

void check_refusal(const test::Outcome& outcome, std::string_view mention) {
    INFO(outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK(outcome.err.find(mention) != std::string::npos);
}

}  // namespace

TEST_CASE("with no display, the game says so") { check_refusal(test::run_skewfall({}), "display"); }

TEST_CASE("with an old GPU, the game says what it needs") {
    const test::Display display;
    test::ProcessOptions options = display.client();
    options.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1";
    check_refusal(test::run_skewfall({"play", "--quit-after", "0"}, options), "OpenGL 3.3");
}

TEST_CASE("an unknown name lists the known ones") {
    check_refusal(test::run_skewfall({"play", "--mode", "maraton"}), "marathon");
    check_refusal(test::run_skewfall({"play", "--theme", "plaid"}), "default");
}

TEST_CASE("a bad file is reported before a window is tried") {
    const test::Scratch scratch;
    const std::string broken = scratch.write("broken.xml", "<Game>\n<Figure\n").string();
    for (const std::string option : {"--mode", "--theme"}) {
        check_refusal(test::run_skewfall({"play", option, broken}), "broken.xml:");
        check_refusal(test::run_skewfall({"play", option, (scratch / "absent.xml").string()}), "absent.xml");
    }
}

TEST_CASE("a log does not overwrite art, but does overwrite an earlier log") {
    const test::Scratch scratch;
    for (const std::string bytes : {R"({"frames": [)", "<Theme/>", "\x89PNG\r\n\x1A\n"}) {
        const std::string art = scratch.write("art", bytes).string();
        check_refusal(test::run_skewfall({"view", scratch.path().string(), "--trace", art}), "is not replaced");
        check_refusal(test::run_skewfall({"play", "--frame-log", art}), "is not replaced");
        CHECK(scratch.read("art") == bytes);
    }
    const test::Display display;
    const std::vector<std::string> logging{"play",
                                           "--size",
                                           "480x360",
                                           "--quit-after",
                                           "0",
                                           "--trace",
                                           (scratch / "a.json").string(),
                                           "--frame-log",
                                           (scratch / "a.csv").string()};
    for (int run = 0; run < 2; ++run) CHECK(test::run_skewfall(logging, display.client()).status == 0);
}
