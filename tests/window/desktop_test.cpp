// How the real program behaves on a desktop: its window's size and name, signals, pads and the screen saver.

#include <algorithm>
#include <csignal>
#include <fstream>
#include <thread>

#include <linux/input.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>

#include <support/files.hpp>

#include <game/replay/replay_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/display.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

bool says(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

struct Desktop {
    test::Scratch home;
    test::Display display{{1000, 800}};
    test::Environment environment{{"DISPLAY", display.name()},
                                  {"XDG_DATA_HOME", (home / "data").string()},
                                  {"XDG_CONFIG_HOME", (home / "config").string()}};
    std::optional<test::Process> program;

    /// Waits for its first picture.
    void start(const std::vector<std::string>& words) {
        program.emplace(test::skewfall_command(words), test::ProcessOptions{.environment = environment});
        display.await_window();
        REQUIRE(test::eventually([this] {
            const Image picture = display.screenshot();
            return std::ranges::count(picture.pixels(), picture.at(0, 0)) < std::ssize(picture.pixels());
        }));
    }

    /// Waits until the window has had every key pressed so far.
    void await_keys() const {
        const std::filesystem::path folder = home / "data/skewfall/screenshots";
        remove_all(folder);
        display.tap({"F12"});
        REQUIRE(test::eventually([&] {
            std::error_code absent;
            const std::filesystem::directory_iterator first{folder, absent};
            return first != end(first) && first->path().extension() == ".png";
        }));
    }

    void close() {
        display.request_close();
        CHECK(program->wait().status == 0);
    }

    [[nodiscard]] game::Replay kept_game() const {
        for (const auto& entry : std::filesystem::directory_iterator{home / "data/skewfall/unfinished"})
            if (entry.path().extension() == ".replay") return game::load_replay(entry.path()).value();
        throw std::runtime_error{"no game was kept"};
    }
};

std::vector<std::string> view_of_steps() { return {"view", test::source_path("data/scenes/steps.xml").string()}; }

}  // namespace

TEST_CASE("a first window fits the monitor, in its middle, and later ones have the size that the user chose") {
    Desktop desktop;
    const std::vector<std::string> command = GENERATE(std::vector<std::string>{"play"}, view_of_steps());
    desktop.start(command);
    CHECK(says(desktop.display.geometry(), "X=50\nY=147\nWIDTH=900\nHEIGHT=506\n"));
    desktop.display.resize({700, 500});
    desktop.close();

    std::vector<std::string> exact = command;
    exact.insert(exact.end(), {"--size", "1100x480"});
    desktop.start(exact);
    CHECK(says(desktop.display.geometry(), "WIDTH=1100\nHEIGHT=480\n"));
    desktop.display.resize({660, 490});
    desktop.close();

    desktop.start(command);
    CHECK(says(desktop.display.geometry(), "X=150\nY=150\nWIDTH=700\nHEIGHT=500\n"));
    CHECK_FALSE(exists(desktop.home / "config/skewfall/settings.xml"));
}

TEST_CASE("both windows have the class that the desktop entry names") {
    const std::string entry = read_file(test::source_path("tools/packaging/skewfall.desktop")).value();
    REQUIRE(says(entry, "\nStartupWMClass=Skewfall\n"));
    Desktop desktop;
    desktop.start(GENERATE(std::vector<std::string>{"play"}, view_of_steps()));
    CHECK(desktop.display.window_class() == std::string{"skewfall\0Skewfall\0", 18});
}

TEST_CASE("a signal to end saves the game, the settings and the log, in play or paused") {
    const auto [signal, paused] = GENERATE(std::pair{SIGTERM, false}, std::pair{SIGINT, true}, std::pair{SIGHUP, true});
    Desktop desktop;
    const std::string trace = (desktop.home / "trace.json").string();
    desktop.start({"play", "--mode", "marathon", "--size", "480x360", "--trace", trace});
    desktop.display.tap({"space", "space", "F11"});
    if (paused) desktop.display.tap({"Escape"});
    desktop.await_keys();
    for (int time = 0; time < 2; ++time) desktop.program->signal(signal);  // As `timeout` sends it.

    CHECK(desktop.program->wait().status == 0);
    CHECK(desktop.kept_game().outcome.pieces == 2);
    CHECK(says(desktop.home.read("config/skewfall/settings.xml"), "FullScreen=\"true\""));
    CHECK(nlohmann::json::accept(desktop.home.read("trace.json")));
}

TEST_CASE("a signal to end closes the studio") {
    Desktop desktop;
    desktop.start(view_of_steps());
    desktop.program->signal(SIGTERM);
    CHECK(desktop.program->wait().status == 0);
}

TEST_CASE("a game is paused when its process goes on after being stopped") {
    Desktop desktop;
    desktop.start({"play", "--mode", "marathon", "--size", "480x360"});
    desktop.display.tap({"space"});
    desktop.await_keys();
    desktop.program->signal(SIGSTOP);
    std::this_thread::sleep_for(1500ms);
    desktop.program->signal(SIGCONT);
    desktop.display.tap({"space", "q"});
    CHECK(desktop.program->wait().status == 0);
    CHECK(desktop.kept_game().outcome.pieces == 1);
}

TEST_CASE("the studio quits with the key that is labelled Q") {
    Desktop desktop;
    desktop.display.run({"setxkbmap", "fr"});
    desktop.start(view_of_steps());
    desktop.display.tap({"a", "F11"});
    REQUIRE(test::eventually([&] { return says(desktop.display.geometry(), "WIDTH=1000\n"); }));
    desktop.display.tap({"q"});
    CHECK(desktop.program->wait().status == 0);
}

TEST_CASE("the desktop is asked to hold off its screen saver until the game pauses") {
    Desktop desktop;
    const std::string address = "unix:path=" + (desktop.home / "bus").string();
    const auto config = desktop.home.write("bus.conf", "<busconfig><listen>" + address + R"(</listen>
        <policy context="default"><allow send_destination="*"/><allow eavesdrop="true"/></policy></busconfig>)");
    const test::Process bus{{"dbus-daemon", "--nofork", "--print-address", "--config-file=" + config.string()}};
    REQUIRE(test::eventually([&] { return says(bus.out(), address); }));
    const test::Process monitor{{"dbus-monitor", "--address", address}};
    REQUIRE(test::eventually([&] { return says(monitor.out(), "NameLost"); }));  // It has become a monitor.

    desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = address;
    desktop.start({"play", "--mode", "zen", "--size", "480x360"});
    const std::string call = "interface=org.freedesktop.ScreenSaver; member=Inhibit\n   string \"skewfall\"";
    REQUIRE(test::eventually([&] { return says(monitor.out(), call); }));
    desktop.display.tap({"Escape"});
    CHECK(test::eventually([&] { return says(monitor.out().substr(monitor.out().find(call)), "NameOwnerChanged"); }));
}

TEST_CASE("a pad that GLFW does not know works once it is set up, and in the next run too") {
    Desktop desktop;
    const std::filesystem::path device = desktop.home / "event0";
    REQUIRE(mkfifo(device.c_str(), 0600) == 0);
    std::fstream pad{device};
    desktop.environment.insert({{"LD_PRELOAD", SKEWFALL_FAKE_PAD}, {"FAKE_PAD", desktop.home.path().string()}});
    const auto send = [&pad](std::uint16_t type, std::uint16_t code, int value) {
        const input_event event{.type = type, .code = code, .value = value};
        pad.write(reinterpret_cast<const char*>(&event), sizeof event).flush();
    };
    // Pads are polled after keys, so it takes a second key to show that a frame has seen the pad.
    const auto await_pad = [&desktop] {
        desktop.await_keys();
        desktop.await_keys();
    };
    const auto tap = [&](std::uint16_t type, std::uint16_t code, int value) {
        for (const int state : {value, 0}) {
            send(type, code, state);
            await_pad();
        }
    };
    const auto quit_from_title = [&] {
        desktop.display.tap({"Up"});  // The pad's would repeat, if a slow machine held it for long.
        desktop.await_keys();
        send(EV_KEY, BTN_TL, 1);
        CHECK(desktop.program->wait().status == 0);
    };

    desktop.start({"play", "--size", "480x360"});
    await_pad();
    for (const std::uint16_t button : {BTN_START, BTN_TL, BTN_TR}) tap(EV_KEY, button, 1);  // Open, A and B.
    desktop.display.tap({"Return", "Return"});
    desktop.await_keys();
    tap(EV_ABS, ABS_HAT0Y, -1);
    desktop.display.tap(std::vector<std::string>(15, "Return"));
    await_pad();
    CHECK(says(desktop.home.read("config/skewfall/pads.txt"), ",Acme Pad,a:b6,b:b7,dpup:h0.1,\n"));
    quit_from_title();

    desktop.start({"play", "--size", "480x360"});
    await_pad();
    quit_from_title();
}
