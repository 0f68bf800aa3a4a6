#include <algorithm>
#include <string>

#include <fmt/core.h>

#include <skewfall/canvas/canvas.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <support/files.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// A solid rectangle of `width` by 6 pixels, which is `lift` above the baseline.
std::string bdf_letter(char letter, int width, int lift = 0) {
    const std::string row = fmt::format("{:02X}\n", 0xff00 >> width & 0xff);
    return fmt::format(
        "STARTCHAR {0}\nENCODING {1}\nSWIDTH 500 0\nDWIDTH {2} 0\nBBX {3} 6 0 {4}\nBITMAP\n"
        "{5}{5}{5}{5}{5}{5}ENDCHAR\n",
        letter, int{letter}, width + 1, width, lift, row);
}

std::string bdf_font(const std::string& letters) {
    return "STARTFONT 2.1\nFONT test\nSIZE 8 72 72\nFONTBOUNDINGBOX 8 8 0 0\nSTARTPROPERTIES 2\nFONT_ASCENT 8\n"
           "FONT_DESCENT 0\nENDPROPERTIES\nCHARS 4\n" +
           letters + "ENDFONT\n";
}

struct TypefaceRig : Scratch {
    Result<Typeface> load(const std::string& bytes) const { return load_typeface(write("font", bytes)); }

    Image picture_of(const FontFamily& family, std::string_view text, const TextStyle& style) {
        canvas.set_font(family);
        canvas.background({.inner = {0, 0, 0}, .outer = {0, 0, 0}});
        canvas.text({4, 40}, text, style);
        canvas.flush(target);
        return target.read();
    }

    HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    Offscreen target{{96, 48}};
    Canvas canvas;
};

TEST_CASE_METHOD(TypefaceRig, "a BDF font needs no newline at its end") {
    std::string font = bdf_font(bdf_letter('H', 4));
    font.pop_back();
    CHECK(load(font).diagnostics().empty());
}

TEST_CASE_METHOD(TypefaceRig, "a pixel font is sharp near a whole size, and the built-in font supplies what it lacks") {
    const FontFamily family{load(bdf_font(bdf_letter('A', 3) + bdf_letter('H', 4))).value()};
    const Image picture = picture_of(family, "AH", {.size = 18});  // Capitals of 13 pixels, which become 12.
    CHECK(std::ranges::count(picture.pixels(), Color{}) == (6 + 8) * 12);
    CHECK(std::ranges::count(picture.pixels(), Color{0, 0, 0}) == 96 * 48 - (6 + 8) * 12);
    CHECK(picture.at(4, 39) == Color{});
    CHECK(canvas.measure("AH", {.size = 18}) == 18);

    CHECK(picture_of(family, "Жук", {.size = 18}) == picture_of({}, "Жук", {.size = 18}));
    CHECK(picture_of({}, "AH", {.size = 18}) != picture);
}

TEST_CASE_METHOD(TypefaceRig, "a family has a bold typeface and a scale, and a wide font is made smaller") {
    const Typeface thin = load(bdf_font(bdf_letter('H', 1))).value();
    const Typeface thick = load(bdf_font(bdf_letter('H', 3))).value();
    canvas.set_font({thin, thick, 0.5f});
    CHECK(canvas.measure("H", {.size = 50}) == 6);
    CHECK(canvas.measure("H", {.size = 50, .weight = FontWeight::extrabold}) == 12);

    canvas.set_font({load(bdf_font(bdf_letter('H', 8) + bdf_letter('T', 8))).value()});
    CHECK(canvas.measure("T", {.size = 50}) < 0.9f * 50 * cap_height);
}

TEST_CASE_METHOD(TypefaceRig, "an outline font's capitals stand on the baseline, as tall as the built-in ones") {
    const FontFamily family{load_typeface(source_path("assets/themes/contrast/bold.ttf")).value()};
    const Image picture = picture_of(family, "I", {.size = 50});
    const auto inked = [&](int y) { return picture.at(14, y).r > 128; };
    CHECK((inked(4) && inked(39)));
    CHECK_FALSE((inked(3) || inked(40)));
}

TEST_CASE_METHOD(TypefaceRig, "a bad font is refused by name, and a huge letter is left out") {
    const std::string whole = read_file(source_path("assets/themes/neon/font.ttf")).value();
    CHECK(load(whole.substr(0, 300)).error().message == "the font is damaged or cut short");
    CHECK(load("wOF2 and more").error().message == "this is a web font");
    CHECK(load("Dear diary").error().message == "this is not a TrueType, OpenType or BDF font");
    CHECK(load(whole + std::string(32U << 20U, '\0')).error().message == "the font is larger than 32 MiB");

    const Result<Typeface> partly = load(bdf_font(bdf_letter('H', 4) + bdf_letter('Z', 4, 900)));
    REQUIRE(partly);
    CHECK(partly->has(U'H'));
    CHECK_FALSE(partly->has(U'Z'));
    CHECK(partly.diagnostics().size() == 1);
}

}  // namespace
}  // namespace skewfall::test
