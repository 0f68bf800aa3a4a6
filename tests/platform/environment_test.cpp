#include <algorithm>

#include "support/catch.hpp"
#include "support/display.hpp"

namespace skewfall::test {
namespace {

Outcome probe(const std::string& task, const Environment& environment = {}) {
    return Process{{SKEWFALL_PROBE, task}, {.environment = environment}}.wait();
}

void check_succeeds_silently(const Outcome& outcome) {
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}

void check_fails_in_one_line(const Outcome& outcome, const std::string& cause) {
    INFO(outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.err.find(cause) != std::string::npos);
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

/// Only Mesa can be made to seem old, so other drivers are kept out.
Environment with_old_driver(Environment environment = {}) {
    environment.insert({{"MESA_GL_VERSION_OVERRIDE", "3.1"},
                        {"__GLX_VENDOR_LIBRARY_NAME", "mesa"},
                        {"__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json"}});
    return environment;
}

Environment without_egl(Environment environment = {}) {
    environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = "/dev/null";
    return environment;
}

}  // namespace

TEST_CASE("playing a clip that a block lacks names it, and those that it has") {
    const test::Outcome outcome = test::Process{{SKEWFALL_PROBE, "play"}}.wait();
    CHECK(outcome.status != 0);
    CHECK(outcome.err.find(R"(no clip called "idel"; expected "idle" or "run")") != std::string::npos);
}

TEST_CASE("a window is drawn in though the program keeps an Offscreen") {
    test::Display display;
    const test::Process program{{SKEWFALL_PROBE, "offscreen"}, display.client()};
    display.await_window();
    CHECK(test::eventually([&] { return display.screenshot().at(9, 9) == Color{0, 200, 0}; }));
}

TEST_CASE("a headless context needs no display") {
    check_succeeds_silently(probe("headless"));
    check_succeeds_silently(probe("headless", {{"MESA_GL_VERSION_OVERRIDE", "3.3"}}));
}

TEST_CASE("with no EGL driver, a headless context is a hidden window") {
    const Display display;
    check_succeeds_silently(probe("headless", without_egl(display.client().environment)));
    check_fails_in_one_line(probe("headless", without_egl()), "no OpenGL driver");
}

TEST_CASE("a window with no display is one clear error") { check_fails_in_one_line(probe("window"), "no display"); }

TEST_CASE("a driver below OpenGL 3.3 is one clear error") {
    const Display display;
    check_fails_in_one_line(probe("headless", with_old_driver()), "OpenGL 3.3");
    check_fails_in_one_line(probe("window", with_old_driver(display.client().environment)), "OpenGL 3.3");
}

TEST_CASE("user folders follow the XDG specification") {
    CHECK(probe("folders", {{"XDG_CONFIG_HOME", "/c"}, {"XDG_DATA_HOME", "/d"}}).out == "/c/skewfall /d/skewfall");
    CHECK(probe("folders", {{"XDG_CONFIG_HOME", ""}, {"XDG_DATA_HOME", "relative"}, {"HOME", "/h"}}).out ==
          "/h/.config/skewfall /h/.local/share/skewfall");
    CHECK(probe("folders", {{"XDG_CONFIG_HOME", std::nullopt}, {"XDG_DATA_HOME", "/d"}, {"HOME", std::nullopt}}).out ==
          ".skewfall /d/skewfall");
}

TEST_CASE("a program knows its own file") {
    CHECK(probe("executable").out == std::filesystem::canonical(SKEWFALL_PROBE));
}

}  // namespace skewfall::test
