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

TEST_CASE("a log does not overwrite the file that is being opened") {
    const test::Scratch scratch;
    const std::string art = scratch.write("art.json", "precious").string();
    check_refusal(test::run_skewfall({"view", art, "--trace", art}), "is an input");
    check_refusal(test::run_skewfall({"play", "--theme", art, "--frame-log", art}), "is an input");
    CHECK(scratch.read("art.json") == "precious");
}
