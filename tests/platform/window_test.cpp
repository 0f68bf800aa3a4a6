#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <utility>

#include <skewfall/platform/detail/placement.hpp>
#include <skewfall/platform/window.hpp>

#include "support/catch.hpp"
#include "support/display.hpp"

namespace skewfall::test {
namespace {

using namespace std::chrono_literals;

/// A real window on a private display, and all that has happened to it.
class TestWindow {
public:
    explicit TestWindow(const std::string& layout = "us") : window{open_on(display, layout)} { display.await_window(); }

    /// Runs the window, calling `act` in the first frame, which stalls until it returns, and going on until `done`.
    void run_until(const std::function<void()>& act, const std::function<bool()>& done) {
        bool first = true;
        window.run([&](const Frame& frame) {
            size = frame.size;
            events.insert(events.end(), frame.events.begin(), frame.events.end());
            if (std::exchange(first, false)) act();
            else if (done()) window.close();
            if (frame.time > 2min) throw std::runtime_error{"the window never saw what the test waits for"};
        });
    }

    void run_until(const std::function<void()>& act, const WindowEvent& awaited) {
        run_until(act, [&] { return find(awaited) != events.end(); });
    }

    [[nodiscard]] std::vector<TimedEvent>::const_iterator find(const WindowEvent& event) const {
        return std::ranges::find(events, event, &TimedEvent::event);
    }

    template <class Kind> [[nodiscard]] std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const TimedEvent& timed : events)
            if (const auto* event = std::get_if<Kind>(&timed.event)) found.push_back(*event);
        return found;
    }

    Display display{{800, 600}};
    Window window;
    std::vector<TimedEvent> events;
    PixelSize size;

private:
    static Window open_on(const Display& display, const std::string& layout) {
        display.run({"setxkbmap", layout});
        setenv("DISPLAY", display.name().c_str(), 1);
        unsetenv("WAYLAND_DISPLAY");
        return Window{{.size = {400, 300}, .scale_to_monitor = false}};
    }
};

/// The little of OpenGL that these tests call.
template <class... Arguments> void call_gl(const Window& window, const char* name, Arguments... arguments) {
    reinterpret_cast<void (*)(Arguments...)>(window.gl_loader()(name))(arguments...);
}

bool context_is_current(const Window& window) {
    constexpr unsigned major_version = 0x821B;
    int major = 0;
    call_gl(window, "glGetIntegerv", major_version, &major);
    return major >= 3;
}

}  // namespace

TEST_CASE("key presses keep their own times while a frame is stalled") {
    TestWindow tested;
    // A full-screen request is served between waits for events, so once two have been served, the main thread has
    // stamped the key. Thus the test waits for it, rather than trusting it to be quick.
    const auto press_and_await_stamp = [&](const std::string& key) {
        tested.display.tap({key});
        for (const bool step : {true, false}) {
            tested.window.set_full_screen(step);
            if (!eventually([&] { return (tested.display.screenshot().width() == 800) == step; })) return;
        }
    };
    tested.run_until(
        [&] {
            press_and_await_stamp("Left");
            std::this_thread::sleep_for(100ms);
            tested.display.focus();
            tested.display.tap({"space"});
        },
        KeyChanged{Key::space, false});

    CHECK(tested.all<KeyChanged>() ==
          std::vector<KeyChanged>{{Key::left, true}, {Key::left, false}, {Key::space, true}, {Key::space, false}});
    CHECK(tested.find(KeyChanged{Key::space, true})->time - tested.find(KeyChanged{Key::left, true})->time >= 100ms);
}

TEST_CASE("a held key types again but is pressed once") {
    TestWindow tested;
    tested.run_until([&] { tested.display.press("x"); }, [&] { return tested.all<TextTyped>().size() >= 3; });
    CHECK(tested.all<KeyChanged>() == std::vector<KeyChanged>{{Key::x, true}});
    CHECK(tested.all<TextTyped>().back().character == U'x');
}

TEST_CASE("losing the focus releases a held key first") {
    TestWindow tested;
    tested.run_until([&] { tested.display.press("Down"); }, KeyChanged{Key::down, true});
    tested.events.clear();
    tested.run_until([&] { tested.display.take_focus_away(); }, FocusChanged{false});
    CHECK(tested.find(KeyChanged{Key::down, false}) < tested.find(FocusChanged{false}));
}

TEST_CASE("keys are positions, labelled as the layout prints them") {
    TestWindow tested{"de"};
    tested.run_until([&] { tested.display.tap({"y"}); }, TextTyped{U'y'});
    CHECK(tested.all<KeyChanged>().front().key == Key::z);
    CHECK(tested.window.key_label(Key::z) == "Y");
    CHECK(tested.window.key_label(Key::semicolon) == "Ö");
    CHECK(tested.window.key_label(Key::minus) == "ß");
    CHECK(tested.window.key_label(Key::space) == "Space");
    CHECK(tested.window.key_label(Key::keypad_enter) == "Num Enter");
}

TEST_CASE("shortcuts go by label, and by place for letters that the layout lacks") {
    SECTION("AZERTY") {
        const TestWindow tested{"fr"};
        CHECK(tested.window.shortcut_key(Key::a) == Key::q);
        CHECK(tested.window.shortcut_key(Key::semicolon) == Key::m);
        CHECK_FALSE(tested.window.shortcut_key(Key::m));
        CHECK(tested.window.shortcut_key(Key::digit_1) == Key::digit_1);
    }
    SECTION("Russian") { CHECK(TestWindow{"ru"}.window.shortcut_key(Key::q) == Key::q); }
}

TEST_CASE("a frame that takes seconds is not a gap") {
    TestWindow tested;
    tested.run_until([] { std::this_thread::sleep_for(1500ms); }, [] { return true; });
    CHECK(tested.find(FocusChanged{false}) == tested.events.end());
}

TEST_CASE("a window handles signals only if it is asked to, and only while it exists") {
    const auto handler = [] {
        struct sigaction action{};
        sigaction(SIGTERM, nullptr, &action);
        return action.sa_handler;
    };
    const auto hosts = handler();
    const TestWindow tested;
    CHECK((handler() == hosts));
    {
        Window window{{.size = {64, 64}, .close_on_signals = true}};
        std::raise(SIGTERM);
        window.run([](const Frame& frame) {
            if (frame.time > 2min) throw std::runtime_error{"the signal did not close the window"};
        });
    }
    CHECK((handler() == hosts));
}

TEST_CASE("a window that is too large for the work area shrinks, and keeps its shape") {
    const detail::Placement room{100, 30, 1920, 1000};
    CHECK(detail::centred_in(room, {1280, 720}) == detail::Placement{420, 170, 1280, 720});
    CHECK(detail::centred_in(room, {1920, 1000}) == room);
    CHECK(detail::centred_in(room, {1920, 1080}) == detail::Placement{260, 80, 1600, 900});
}

TEST_CASE("the pointer, its buttons and its wheel are reported in pixels") {
    TestWindow tested;
    tested.run_until([&] { tested.display.run({"xdotool", "mousemove", "30", "40", "click", "3", "click", "4"}); },
                     WheelTurned{0, 1});
    CHECK(tested.all<PointerMoved>().back().position == PixelPoint{30, 40});
    CHECK(tested.all<ButtonChanged>() ==
          std::vector<ButtonChanged>{{PointerButton::right, true, {30, 40}}, {PointerButton::right, false, {30, 40}}});
}

TEST_CASE("frames follow the window's size, into full screen and back") {
    TestWindow tested;
    tested.run_until([&] { tested.display.resize({500, 350}); }, Resized{{500, 350}});
    CHECK(tested.size == PixelSize{500, 350});
    tested.run_until([&] { tested.window.toggle_full_screen(); }, [&] { return tested.size == PixelSize{800, 600}; });
    CHECK(tested.window.full_screen());
    CHECK(tested.window.chosen_size() == PixelSize{500, 350});
    tested.run_until([&] { tested.window.toggle_full_screen(); }, [&] { return tested.size == PixelSize{500, 350}; });
    CHECK_FALSE(tested.window.full_screen());
}

TEST_CASE("closing the window ends the run, after a frame that is told so") {
    TestWindow tested;
    tested.run_until([&] { tested.display.request_close(); }, [] { return false; });
    CHECK(tested.all<CloseRequested>().size() == 1);
}

TEST_CASE("what the draw thread draws is shown") {
    TestWindow tested;
    tested.run_until([&] { call_gl(tested.window, "glClearColor", 1.0f, 0.2f, 0.0f, 1.0f); },
                     [&] {
                         constexpr unsigned color_buffer = 0x4000;
                         call_gl(tested.window, "glClear", color_buffer);
                         return tested.display.screenshot().at(0, 0) == Color{255, 51, 0};
                     });
    CHECK(tested.display.screenshot().size() == PixelSize{400, 300});
}

TEST_CASE("what a frame throws comes out of run, and the context comes back to the caller") {
    TestWindow tested;
    CHECK(context_is_current(tested.window));
    CHECK_THROWS_WITH(tested.window.run([](const Frame&) { throw std::runtime_error{"from a frame"}; }),
                      "from a frame");
    CHECK(context_is_current(tested.window));
}

TEST_CASE("frames do not race on a driver with no vsync, nor pass their cap") {
    TestWindow tested;
    const auto [pace, most] = GENERATE(std::pair{Pace{}, 14}, std::pair{Pace{.vsync = false, .frame_cap = 20}, 5});
    int frames = 0;
    tested.window.run([&, wanted = pace](const Frame& frame) {
        tested.window.set_pace(wanted);
        if (frame.time < 200ms) ++frames;
        else tested.window.close();
    });
    CHECK(frames <= most);
}

TEST_CASE("an idle window draws for events, and seldom otherwise") {
    TestWindow tested;
    tested.window.set_pace({.idle = true});
    int empty_frames = 0;
    tested.window.run([&](const Frame& frame) {
        if (frame.time >= 700ms) tested.window.close();
        else if (frame.events.empty()) ++empty_frames;
    });
    CHECK(empty_frames <= 5);
    tested.run_until([&] { tested.display.tap({"space"}); }, KeyChanged{Key::space, false});
    CHECK(tested.all<KeyChanged>().size() == 2);
}

}  // namespace skewfall::test
