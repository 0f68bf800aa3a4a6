#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include <skewfall/canvas/canvas.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include "support/catch.hpp"

namespace skewfall::detail {
namespace {

constexpr Color canvas_black{0, 0, 0};

/// A canvas on a black target.
struct Easel {
    Easel() { wipe(); }

    void wipe() { canvas.background({.inner = canvas_black, .outer = canvas_black}); }

    Image picture() {
        canvas.flush(size);
        return read_pixels(size);
    }

    PixelSize size{320, 240};
    HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    Offscreen target{size};
    Canvas canvas;
};

/// The area, in pixels, of what was painted white.
double white_area(const Image& image) {
    double area = 0;
    for (const Color pixel : image.pixels()) area += pixel.r / 255.0;
    return area;
}

/// The least rectangle round all that is not black.
TexelRect inked_box(const Image& image) {
    int left = image.width();
    int top = image.height();
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y) == canvas_black) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = std::max(bottom, y + 1);
        }
    return {left, top, right - left, bottom - top};
}

bool area_is_near(const Image& image, double area) { return std::abs(white_area(image) - area) < 2 + area / 500; }

}  // namespace

TEST_CASE_METHOD(Easel, "a rectangle on whole pixels covers exactly those, once", "[canvas]") {
    const int side = GENERATE(1, 20, 200);  // The last is large enough to be cut up.
    canvas.rect({10, 20, static_cast<float>(side), static_cast<float>(side)}, {.color = {255, 0, 255, 100}});

    Image expected{size, canvas_black};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) expected.at(10 + x, 20 + y) = {100, 0, 100};
    CHECK((picture() == expected));
}

TEST_CASE_METHOD(Easel, "shapes have the areas that geometry gives them", "[canvas]") {
    const auto rounded = [](double width, double height, double radius) {
        return width * height - (4 - std::numbers::pi) * radius * radius;
    };
    double area = 0;
    SECTION("a rounded rectangle") {
        canvas.rect({10.3f, 20.6f, 250, 180}, {.radius = 30});
        area = rounded(250, 180, 30);
    }
    SECTION("its outline") {
        canvas.rect({10.3f, 20.6f, 250, 180}, {.radius = 30, .outline = 4});
        area = rounded(250, 180, 30) - rounded(242, 172, 26);
    }
    SECTION("a radius too large for it makes a disc") {
        canvas.rect({50, 50, 40, 40}, {.radius = 1000});
        area = rounded(40, 40, 20);
    }
    SECTION("a slanting line") {
        canvas.line({20, 30}, {140, 190}, 3, {});
        area = 600;
    }
    SECTION("a line thinner than a pixel") {
        canvas.line({20, 30.2f}, {220, 30.2f}, 0.4f, {});
        area = 80;
    }
    CHECK(area_is_near(picture(), area));
}

TEST_CASE_METHOD(Easel, "a blurred edge is half covered, and fades out within the blur", "[canvas]") {
    canvas.rect({60.5f, 40, 200, 160}, {.blur = 20});
    const Image image = picture();
    CHECK(image.at(40, 120).r == 0);
    CHECK(std::abs(image.at(60, 120).r - 128) <= 1);
    CHECK(image.at(80, 120).r == 255);
}

TEST_CASE_METHOD(Easel, "a vertical gradient runs evenly from top to bottom", "[canvas]") {
    canvas.rect({0, 0, 200, 200}, {.color = canvas_black, .bottom_color = Color{200, 200, 200}});
    const Image image = picture();
    for (int y = 0; y < 200; y += 11) CHECK(std::abs(image.at(100, y).r - (y + 0.5)) <= 1);
}

TEST_CASE_METHOD(Easel, "a faint background is dithered, so that small patches average to its true colour",
                 "[canvas]") {
    canvas.background({.centre = {0, 120}, .radii = {300, 1e6f}, .inner = {4, 4, 4}, .outer = canvas_black});
    const Image image = picture();
    for (int x = 0; x < size.width; x += 7) {
        double sum = 0;
        for (int y = 100; y < 140; ++y) sum += image.at(x, y).r;
        const double weight = std::max(1 - std::pow((x + 0.5) / 300, 2), 0.0);
        CHECK(std::abs(sum / 40 - 4 * weight * weight) < 0.1);
    }
}

TEST_CASE_METHOD(Easel, "capitals stand sharp on the baseline at any size and place", "[canvas]") {
    const float em = GENERATE(11.0f, 17.3f, 64.0f, 200.0f);
    canvas.text({20.4f, 199.7f}, "E", {.size = em, .weight = FontWeight::extrabold});
    const Image image = picture();
    const TexelRect box = inked_box(image);
    CHECK(box.y + box.height == 200);
    CHECK(box.height == std::lround(em * cap_height));
    CHECK(image.at(box.x + box.width / 2, box.y).r >= 250);
    CHECK(image.at(box.x + box.width / 2, 199).r >= 250);
}

TEST_CASE_METHOD(Easel, "text begins, is centred or ends at its anchor", "[canvas]") {
    const auto [align, before] = GENERATE(
        table<TextAlign, float>({{TextAlign::left, 0.0f}, {TextAlign::centre, 0.5f}, {TextAlign::right, 1.0f}}));
    const float width = canvas.text({160, 100}, "HOLD", {.size = 24, .align = align, .spacing = 0.3f});
    const TexelRect box = inked_box(picture());
    CHECK(std::abs(static_cast<float>(box.x) - (160 - before * width)) < 3);
    CHECK(std::abs(static_cast<float>(box.width) - width) < 4);
}

TEST_CASE_METHOD(Easel, "measuring follows kerning, spacing, tabular digits and UTF-8", "[canvas]") {
    const TextStyle style{.size = 100};
    const auto width = [&](std::string_view text) { return canvas.measure(text, style); };
    CHECK(width("") == 0);
    CHECK(width("AV") < width("A") + width("V") - 2);
    CHECK(std::abs(canvas.measure("HHH", {.size = 100, .spacing = 0.1f}) - width("HHH") - 20) < 0.01f);
    CHECK(width("é") == width("e"));
    CHECK(width("\xC3") == width("\xFF"));
    CHECK(width("\xE2\x82H") == width("\xFF\xFFH"));

    std::set<float> widths;
    for (const char* time : {"1:11.11", "0:47.80", "7:74.17"}) widths.insert(canvas.measure(time, {.tabular = true}));
    CHECK(widths.size() == 1);
    CHECK(width("111") < width("000"));
}

TEST_CASE_METHOD(Easel, "text survives the glyph cache filling up in the middle of a flush", "[canvas]") {
    const auto label = [&](float y) { canvas.text({10, y}, "Level 12", {.size = 40}); };
    label(60);
    label(160);
    const Image expected = picture();

    wipe();
    label(60);
    for (int em = 440; em < 500; em += 2) canvas.text({0, -100}, "WM", {.size = static_cast<float>(em)});
    label(160);
    CHECK(canvas.flush(size).upload_bytes > std::size_t{2048} * 2048);
    CHECK((picture() == expected));
}

TEST_CASE_METHOD(Easel, "text too large for the cache is enlarged", "[canvas]") {
    canvas.text({-200, 1000}, "I", {.size = 3000, .weight = FontWeight::extrabold});
    CHECK(picture().at(200, 120) == Color{});
}

TEST_CASE_METHOD(Easel, "shapes and text share one draw call, and known glyphs are not uploaded again", "[canvas]") {
    canvas.flush(size);
    const auto frame = [&] {
        canvas.rect({10, 10, 80, 30}, {.radius = 6});
        canvas.text({20, 120}, "NEXT", {.size = 90});
        canvas.line({0, 0}, {50, 50}, 1, {});
        return canvas.flush(size);
    };
    const DrawStats first = frame();
    const DrawStats second = frame();
    CHECK(second.draw_calls == 1);
    CHECK(second.upload_bytes < first.upload_bytes / 2);
    CHECK(canvas.flush(size).draw_calls == 0);
}

TEST_CASE_METHOD(Easel, "what is added for an empty target is dropped", "[canvas]") {
    canvas.flush(size);
    canvas.rect({0, 0, 50, 50}, {});
    canvas.flush({0, 0});
    CHECK(white_area(picture()) == 0);
}

}  // namespace skewfall::detail
