#include <set>
#include <unordered_set>

#include <fmt/core.h>

#include <skewfall/core/handle.hpp>
#include <skewfall/core/image.hpp>
#include <skewfall/core/result.hpp>
#include <skewfall/core/utf8.hpp>
#include <skewfall/core/version.hpp>

#include "support/catch.hpp"

namespace skewfall {

TEST_CASE("a diagnostic names file, line, cause and remedy, leaving out what is unknown") {
    CHECK(to_string({.file = "a.xml", .line = 3, .message = "bad", .remedy = "fix it"}) ==
          "a.xml:3: error: bad; fix it");
    CHECK(to_string({.severity = Severity::warning, .file = "a.xml", .message = "odd"}) == "a.xml: warning: odd");
    CHECK(to_string({.message = "no display"}) == "error: no display");
}

TEST_CASE("a result keeps its value through warnings and loses it to an error") {
    const Diagnostic warning{.severity = Severity::warning, .message = "odd"};
    const Diagnostic error{.message = "bad"};
    CHECK(Result<int>{7, {warning}}.value() == 7);

    const Result<int> failed{7, {warning, error}};
    CHECK_FALSE(failed);
    CHECK(failed.error() == error);
    CHECK(failed.diagnostics().size() == 2);
    CHECK_THROWS_WITH(failed.value(), "error: bad");
}

TEST_CASE("a colour key clears exactly its colour, and the colour with it") {
    Image image{{2, 1}, {255, 0, 255}};
    image.at(1, 0) = {254, 0, 255};
    const Image keyed = with_color_key(image, {255, 0, 255});
    CHECK(keyed.at(0, 0) == clear_color);
    CHECK(keyed.at(1, 0) == Color{254, 0, 255});
}

TEST_CASE("an image contains only rectangles that have an area and lie inside it") {
    const Image image{{4, 3}};
    CHECK(image.contains({1, 1, 3, 2}));
    CHECK_FALSE(image.contains({1, 1, 4, 2}));
    CHECK_FALSE(image.contains({-1, 0, 2, 2}));
    CHECK_FALSE(image.contains({0, 0, 0, 2}));
    CHECK_FALSE(image.contains({2, 0, INT32_MAX, 2}));
}

TEST_CASE("colours tint, mix and fade") {
    CHECK(Color{255, 128, 0} * Color{128, 128, 128, 51} == Color{128, 64, 0, 51});
    CHECK(mix({0, 0, 0}, {200, 100, 50}, 0.5f) == Color{100, 50, 25});
    CHECK(faded({9, 9, 9, 200}, 0.25f) == Color{9, 9, 9, 50});
}

TEST_CASE("a name among other words is one short, plain line") {
    CHECK(brief_name("a\nb\u200F") == "a\\u000ab\\u200f");
    CHECK(brief_name(std::string(47, 'a') + "éé") == std::string(47, 'a') + "é…");
}

TEST_CASE("handles serve as keys") {
    using Id = Handle<struct KeyTag>;
    CHECK(std::set<Id>{{1, 1}, {1, 2}, {2, 1}, {1, 1}}.size() == 3);
    CHECK(std::unordered_set<Id>{{1, 1}, {1, 2}, {2, 1}, {1, 1}}.size() == 3);
}

}  // namespace skewfall

TEST_CASE("the version macros agree, and can be tested by the preprocessor") {
    CHECK(fmt::format("{}.{}.{}", SKEWFALL_VERSION_MAJOR, SKEWFALL_VERSION_MINOR, SKEWFALL_VERSION_PATCH) ==
          SKEWFALL_VERSION);
#if !SKEWFALL_VERSION_AT_LEAST(0, 1, 999) || !SKEWFALL_VERSION_AT_LEAST(0, 2, 0) || SKEWFALL_VERSION_AT_LEAST(99, 0, 0)
    FAIL("SKEWFALL_VERSION_AT_LEAST compares wrongly");
#endif
}
