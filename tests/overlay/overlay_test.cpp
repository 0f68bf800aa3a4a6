#include <algorithm>
#include <array>

#include <glad/gl.h>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/profile/overlay.hpp>
#include <skewfall/profile/profiler.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

constexpr Color stutter_red{255, 84, 104};
constexpr Color backdrop_black{0, 0, 0};
constexpr TexelRect left_panel{0, 0, 320, 720};
constexpr TexelRect right_panel{960, 0, 320, 720};

/// An overlay over a black picture, on a clock of the test's own.
struct OverlayRig {
    HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    Offscreen target;
    Nanoseconds now{};
    Profiler profiler{ProfileLogs{}, {.history = 100, .clock = [this] { return now; }}};
    Overlay overlay;

    explicit OverlayRig(const OverlayOptions& options, PixelSize size = {1280, 720})
        : target{size}, overlay{profiler, renderer, options} {}

    /// Frames that pass without the overlay being drawn.
    void pass(int frames, Nanoseconds duration = 16ms) {
        for (int i = 0; i < frames; ++i) {
            profiler.begin_frame();
            {
                const Scope scope{"rules"};
                now += duration;
            }
            profiler.end_frame();
        }
    }

    /// Panels take a few frames to find their size.
    Image picture() {
        glClearColor(0, 0, 0, 1);
        for (int i = 0; i < 3; ++i) {
            glClear(GL_COLOR_BUFFER_BIT);
            overlay.draw(target.size());
        }
        REQUIRE(glGetError() == GL_NO_ERROR);
        return read_pixels(target.size());
    }

    Image click(PixelPoint place) {
        for (const bool pressed : {true, false}) overlay.handle(ButtonChanged{PointerButton::left, pressed, place});
        return picture();
    }
};

int count_of(Color color, const Image& image, TexelRect part) {
    int count = 0;
    for (int y = part.y; y < part.y + part.height; ++y)
        for (int x = part.x; x < part.x + part.width; ++x) count += image.at(x, y) == color ? 1 : 0;
    return count;
}

bool is_blank(const Image& image, TexelRect part) {
    return count_of(backdrop_black, image, part) == part.width * part.height;
}

}  // namespace

TEST_CASE("F3 cycles off, compact and full, and no other key is taken") {
    OverlayRig rig{{}, {320, 240}};
    CHECK(is_blank(rig.picture(), {0, 0, 320, 240}));
    for (const OverlayMode mode : {OverlayMode::compact, OverlayMode::full, OverlayMode::off}) {
        CHECK(rig.overlay.handle(KeyChanged{Key::f3, true}));
        rig.overlay.handle(KeyChanged{Key::f3, false});
        CHECK(rig.overlay.mode() == mode);
        CHECK(is_blank(rig.picture(), {0, 0, 320, 240}) == (mode == OverlayMode::off));
        CHECK_FALSE(rig.overlay.handle(KeyChanged{Key::space, true}));
    }
}

TEST_CASE("the overlay leaves the middle of a small window clear") {
    OverlayRig rig{{.mode = GENERATE(OverlayMode::compact, OverlayMode::full)}, {800, 600}};
    rig.pass(50);
    const Image image = rig.picture();
    CHECK(is_blank(image, {260, 0, 280, 600}));
    CHECK_FALSE(is_blank(image, {0, 0, 100, 50}));
}

TEST_CASE("a stutter is red, and a click on it holds it until the overlay is closed") {
    OverlayRig rig{{.mode = OverlayMode::full}};
    rig.pass(50);
    CHECK(count_of(stutter_red, rig.picture(), left_panel) == 0);

    rig.pass(1, 900ms);
    rig.pass(5);
    const int graph_y = 100;
    const Image live = rig.picture();
    int x = left_panel.width;
    while (x > 0 && live.at(x, graph_y) != stutter_red) --x;
    REQUIRE(x > 0);

    rig.click({x - 3.0, graph_y});
    rig.overlay.handle(PointerMoved{{640, 360}});
    rig.pass(100);
    const Image frozen = rig.picture();
    CHECK(count_of(stutter_red, frozen, left_panel) > 0);
    CHECK(count_of(stutter_red, frozen, right_panel) > 0);

    rig.overlay.set_mode(OverlayMode::off);
    rig.overlay.set_mode(OverlayMode::full);
    CHECK(count_of(stutter_red, rig.picture(), {0, 0, 1280, 720}) == 0);
}

TEST_CASE("the overlay's buttons choose a debug view, and show why shaders did not reload") {
    const test::Scratch folder;
    OverlayRig rig{{.mode = OverlayMode::full, .shader_folder = folder / "missing"}};
    constexpr TexelRect middle{400, 400, 480, 320};
    CHECK(is_blank(rig.picture(), middle));

    rig.click({1075, 665});
    CHECK(rig.renderer.debug_view() == DebugView::quads);

    rig.click({1030, 692});
    CHECK_FALSE(is_blank(rig.picture(), middle));
}

TEST_CASE("the overlay leaves GL's state as it found it, and draws whatever that was") {
    OverlayRig rig{{.mode = OverlayMode::compact}, {320, 240}};
    const Image usual = rig.picture();
    glViewport(1, 2, 3, 4);
    glEnable(GL_CULL_FACE);
    glEnable(GL_COLOR_LOGIC_OP);
    glLogicOp(GL_XOR);
    CHECK(std::ranges::equal(rig.picture().pixels(), usual.pixels()));

    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    CHECK(viewport == std::array{1, 2, 3, 4});
    CHECK(glIsEnabled(GL_CULL_FACE) == GL_TRUE);
    CHECK(glIsEnabled(GL_BLEND) == GL_FALSE);
}

TEST_CASE("the overlay is the same after the window has been another size") {
    OverlayRig rig{{.mode = OverlayMode::compact}, {320, 240}};
    const Image before = rig.picture();
    for (int i = 0; i < 3; ++i) rig.overlay.draw(PixelSize{2560, 1440});
    CHECK(std::ranges::equal(rig.picture().pixels(), before.pixels()));
}
