#include <string_view>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include "running_app.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

GlLoader driver_loader = nullptr;
int programs_linked = 0;

GlFunction link_counting_loader(const char* name) {
    if (std::string_view{name} != "glLinkProgram") return driver_loader(name);
    return reinterpret_cast<GlFunction>(+[](unsigned program) {
        ++programs_linked;
        reinterpret_cast<void (*)(unsigned)>(driver_loader("glLinkProgram"))(program);
    });
}

struct WatchedGame {
    HeadlessContext context;
    game::Painter painter{(driver_loader = context.gl_loader(), link_counting_loader)};
    Offscreen target{{320, 180}};
    test::RunningApp running;

    explicit WatchedGame(const rules::Mode& mode) : running{test::file_of(mode)} {
        running.frame.size = target.size();
        running.app.draw(painter, running.frame);
    }

    /// Returns how often the frames allocated.
    std::size_t play(int frames, Milliseconds each) {
        const std::size_t before = test::allocations();
        for (; frames > 0; --frames) {
            running.wait(each);
            running.app.draw(painter, running.frame);
        }
        return test::allocations() - before;
    }
};

}  // namespace

TEST_CASE("a steady frame allocates nothing, in play or paused") {
    WatchedGame watched{{.gravity = {2s}}};
    for (int piece = 0; piece < 3; ++piece) watched.running.tap(Key::space);

    // The shine wave comes every 9 s. The first one lets the scene's arrays reach their working size.
    const auto play_one_wave = [&] {
        const std::size_t before_wave = watched.play(5, 1500ms);
        return before_wave + watched.play(10, 150ms);
    };
    watched.play(1, 1500ms);
    play_one_wave();
    const int row = watched.running.game().piece().value().position.y;
    CHECK(play_one_wave() == 0);
    CHECK(watched.running.game().piece().value().position.y < row);

    watched.running.tap(Key::escape);
    watched.play(2, 100ms);
    REQUIRE(watched.running.session().paused());
    CHECK(watched.play(10, 100ms) == 0);
}

TEST_CASE("the first frame builds every shader that a game needs") {
    WatchedGame watched{test::bar_mode()};
    const int linked = programs_linked;
    REQUIRE(linked > 0);

    watched.running.tap(Key::space);
    watched.play(10, 80ms);
    REQUIRE(watched.running.game().tally().lines == 1);
    watched.running.tap(Key::escape);
    watched.play(2, 100ms);
    CHECK(programs_linked == linked);
}
