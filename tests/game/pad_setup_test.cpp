#include <game/app/screens/settings/pad_setup_screen.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/input/pad_file.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"

using namespace skewfall;

namespace {

/// The game, and a pad that it has no mapping for. Axes 2 and 5 are triggers.
struct WithNewPad : test::RunningApp {
    std::vector<Joystick> pads{{.slot = 3,
                                .guid = "03000000c82d00000631000014010000",
                                .name = "Acme, Ultimate",
                                .buttons = std::vector<bool>(12),
                                .axes = {0, 0, -1, 0, 0, 1, 0},
                                .hats = {0}}};
    std::string mapping;

    void show(std::span<const TimedEvent> events = {}) {
        const game::Requests requests = app.update({.size = frame.size, .events = events, .joysticks = pads});
        mapping += requests.pad_mapping;
    }

    void type(std::initializer_list<Key> keys) {
        for (const Key key : keys) show({{{{}, KeyChanged{key, true}}, {{}, KeyChanged{key, false}}}});
    }

    /// Holds each of `values` for a frame, and then puts back what it had.
    template <class Input, class Value> void work(Input&& input, std::initializer_list<Value> values) {
        const Value rest = input;
        for (const Value value : values) {
            input = value;
            show();
        }
        input = rest;
        show();
    }
    void buttons(std::initializer_list<std::size_t> indices) {
        for (const std::size_t index : indices) work(pads[0].buttons[index], {true});
    }
    void push(std::size_t axis, float to) { work(pads[0].axes[axis], {to}); }
    void skip_the_rest() {
        for (std::size_t step = 0; step < game::pad_steps.size() && mapping.empty(); ++step) buttons({0});
    }
};

constexpr std::string_view acme_head = "03000000c82d00000631000014010000,Acme  Ultimate,";

}  // namespace

TEST_CASE("an unknown pad is announced once, and things that are not pads are not") {
    WithNewPad player;
    game::NewPads watcher;
    Joystick touchpad = player.pads[0];
    touchpad.name = "SynPS/2 Synaptics TouchPad";
    const Joystick sensors{.name = "Motion Sensors", .axes = std::vector<float>(6)};
    Joystick known = player.pads[0];
    known.mapped = true;
    CHECK(watcher.update(std::vector{touchpad, sensors, known}).plugged.empty());
    CHECK(watcher.update({}).plugged.empty());
    CHECK(watcher.update(player.pads).plugged == std::vector<std::string>{"Acme, Ultimate"});
    CHECK(watcher.update(player.pads).plugged.empty());
}

TEST_CASE("a press on an unknown pad pauses the game, and the pad alone can set itself up") {
    WithNewPad player;
    player.show();
    CHECK(player.app.playing());
    player.buttons({7});
    REQUIRE(player.top<game::PadSetupScreen>());
    CHECK_FALSE(player.app.playing());

    player.buttons({0, 1, 9, 1, 2, 2, 3});  // A slip that B takes back, and a button that is taken.
    player.work<std::uint8_t&, std::uint8_t>(player.pads[0].hats[0], {3, 1, 9});  // Up, between two diagonals.
    for (const std::uint8_t way : {4, 8, 2}) player.work(player.pads[0].hats[0], {way});
    player.buttons({0, 7, 4, 5});  // It has no Back.
    player.pads[0].axes[2] = 0.5f;
    player.show();
    player.buttons({10});  // The same trigger, which is also a button.
    player.pads[0].axes[2] = -1;
    player.push(5, -1);
    player.work(player.pads[0].axes[0], {1.0f, -0.8f});  // It springs back past the middle.
    player.buttons({11});                                // No stick.
    player.push(1, 1);
    player.push(3, 1);
    player.push(4, -1);
    player.buttons({8, 9});

    CHECK(player.mapping == std::string{acme_head} +
                                "a:b0,b:b1,x:b2,y:b3,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,start:b7,"
                                "leftshoulder:b4,rightshoulder:b5,lefttrigger:a2,righttrigger:a5~,leftx:a0,lefty:a1,"
                                "rightx:a3,righty:a4~,leftstick:b8,rightstick:b9,");
    CHECK(player.top<game::PauseScreen>());
}

TEST_CASE("a D-pad or two triggers can be the halves of axes") {
    WithNewPad player;
    player.show();
    player.buttons({0, 0, 1, 0, 0});
    for (const std::size_t axis : {1U, 0U})
        for (const float way : {-1.0f, 1.0f}) player.push(axis, way);
    player.type({Key::enter, Key::enter, Key::enter, Key::enter});
    for (const float way : {1.0f, -1.0f}) player.push(6, way);
    player.skip_the_rest();
    CHECK(player.mapping ==
          std::string{acme_head} +
              "a:b0,b:b1,dpup:-a1,dpdown:+a1,dpleft:-a0,dpright:+a0,lefttrigger:+a6,righttrigger:-a6~,");
}

TEST_CASE("a set-up that is cancelled or unplugged keeps nothing, and does not open again by itself") {
    WithNewPad player;
    player.show();
    player.buttons({0, 0, 1});
    if (GENERATE(false, true)) {
        player.type({Key::escape});
        player.buttons({0});
    } else {
        player.pads.clear();
        player.show();
    }
    CHECK(player.top<game::PauseScreen>());
    CHECK(player.mapping.empty());
}

TEST_CASE("a pad that has a mapping can be set up again from the settings") {
    WithNewPad player;
    player.pads[0].mapped = true;
    player.open<game::SettingsScreen>();
    player.show();
    player.type({Key::tab, Key::down, Key::left, Key::up, Key::enter});
    REQUIRE(player.top<game::PadSetupScreen>());
    player.buttons({0, 1});
    player.show({{{{}, PadChanged{PadButton::b, true}}}});
    player.skip_the_rest();
    CHECK(player.mapping == std::string{acme_head} + "a:b0,b:b1,");
    CHECK(player.top<game::SettingsScreen>());
}

TEST_CASE("each pad's latest mapping is kept") {
    const test::Scratch scratch;
    const std::filesystem::path folder = scratch / "new";
    CHECK(game::load_pad_mappings(folder).value().empty());
    for (const char* line : {"01,One,a:b0,", "02,Two,a:b1,", "01,One,a:b2,"})
        CHECK(game::save_pad_mapping(folder, line).empty());
    CHECK(game::load_pad_mappings(folder).value() == "02,Two,a:b1,\n01,One,a:b2,\n");
    CHECK(game::save_pad_mapping(scratch.write("file", ""), "01,One,a:b0,").size() == 1);
}
