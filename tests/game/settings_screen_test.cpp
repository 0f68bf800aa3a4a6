#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include <game/app/screens/settings/settings_screen.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

struct InSettings : test::RunningApp {
    game::SettingsScreen& screen = open<game::SettingsScreen>();
    game::Settings& settings = app.context().settings;

    /// Says whether any of them ended the program.
    bool type(std::initializer_list<game::Button> buttons) {
        bool quit = false;
        for (const game::Button which : buttons) {
            for (const bool pressed : {true, false}) {
                const auto* key = std::get_if<Key>(&which);
                const WindowEvent event = key != nullptr ? WindowEvent{KeyChanged{*key, pressed}}
                                                         : PadChanged{std::get<PadButton>(which), pressed};
                quit = send(event).quit || quit;
            }
        }
        return quit;
    }

    /// Types ASCII `text` and presses Enter.
    void enter(std::string_view text) {
        for (const char letter : text) send(TextTyped{static_cast<char32_t>(letter)});
        type({Key::enter});
    }

    void click(PixelPoint point, PointerButton button = PointerButton::left) {
        for (const bool pressed : {true, false}) send(ButtonChanged{button, pressed, point});
    }

    [[nodiscard]] std::vector<game::Button> keys_of(game::Control control) const {
        return game::buttons_of(settings.bindings, control, game::Device::keyboard);
    }
};

}  // namespace

TEST_CASE("a slider moves by one, speeds up while held, and stops at its ends") {
    InSettings in;
    in.type({Key::down, Key::left});
    CHECK(in.settings.handling.das == 166ms);
    in.press(Key::left);
    for (int frame = 0; frame < 60; ++frame) in.wait(60ms);
    in.release(Key::left);
    CHECK(in.settings.handling.das == 0ms);

    in.settings.handling.soft_drop_factor = 100;  // From an edited file.
    in.type({PadButton::down, PadButton::down, PadButton::right, PadButton::right});
    CHECK(in.settings.handling.soft_drop_factor == rules::Handling::instant);
    in.type({PadButton::left});
    CHECK(in.settings.handling.soft_drop_factor == 40);
}

TEST_CASE("a time is typed in milliseconds or frames") {
    InSettings in;
    in.type({Key::down});
    for (const auto& [text, time] : std::vector<std::pair<std::string, Milliseconds>>{{"83", 83ms},
                                                                                      {"90ms", 90ms},
                                                                                      {"5f", 83ms},
                                                                                      {"5.5 frames", 92ms},
                                                                                      {"1,5F", 25ms},
                                                                                      {".5 f", 8ms},
                                                                                      {"116,7 ms", 117ms},
                                                                                      {"0", 0ms},
                                                                                      {"300f", 5s}}) {
        CAPTURE(text);
        in.enter(text);
        CHECK(in.settings.handling.das == time);
        CHECK_FALSE(in.screen.takes_every_key());
    }
}

TEST_CASE("a typed number that is refused says why, and changes nothing") {
    InSettings in;
    in.type({Key::down});
    for (const auto& [text, reason] : std::vector<std::pair<std::string, std::string>>{{"5001", "the most is 5000 ms"},
                                                                                       {"301f", "too large"},
                                                                                       {"99999999999999", "too large"},
                                                                                       {"-1", "the least is 0 ms"},
                                                                                       {"5 cows", "not understood"},
                                                                                       {"1.2.3", "not understood"},
                                                                                       {"nan", "not understood"},
                                                                                       {"1,000", "comma"}}) {
        CAPTURE(text);
        in.type({Key::enter});
        in.enter(text);
        in.type({Key::down});
        CHECK(in.screen.help_text().is_warning);
        CHECK(in.screen.help_text().text.find(reason) != std::string::npos);
        CHECK_FALSE(in.type({Key::q, Key::escape}));
        CHECK(in.settings == game::Settings{});
    }
}

TEST_CASE("a typed number can be corrected, left with an arrow, or given up with a pad") {
    InSettings in;
    in.type({Key::down, Key::down});
    for (const char32_t letter : {U'7', U'é'}) in.send(TextTyped{letter});
    in.type({Key::backspace, Key::down});
    CHECK(in.settings.handling.arr == 7ms);
    in.enter("60x");
    CHECK(in.settings.handling.soft_drop_factor == 60);
    in.type({Key::enter});
    in.enter("inf");
    in.send(TextTyped{U'3'});
    CHECK_FALSE(in.type({PadButton::b, PadButton::a}));
    CHECK_FALSE(in.screen.takes_every_key());
    CHECK(in.settings.handling.soft_drop_factor == rules::Handling::instant);
}

TEST_CASE("the ghost, the grid and the effects that are set reach every view") {
    InSettings in;
    in.type({Key::tab, Key::tab, Key::down, Key::down, Key::down});
    for (const char* const text : {"150%", "0", "25"}) {
        in.type({Key::down});
        in.enter(text);
    }
    const game::ViewStyle& style = in.app.context().view_style;
    CHECK(std::array{style.ghost_strength, style.grid_strength, style.effects} == std::array{1.5f, 0.0f, 0.25f});
}

TEST_CASE("the practice board plays by the handling just set, until it is left") {
    InSettings in;
    in.settings.handling = {.das = 50ms, .arr = 0ms};
    in.type({Key::up, Key::up, Key::enter});
    const game::PracticeBoard& board = in.screen.board();
    REQUIRE(board.played());
    in.wait(100ms);
    const int start = board.game().piece().value().position.x;
    in.press(Key::left);
    in.wait(49ms);
    CHECK(board.game().piece().value().position.x == start - 1);
    in.wait(1ms);
    CHECK(board.game().piece().value().position.x == start - 3);
    in.release(Key::left);

    CHECK_FALSE(in.type({Key::escape}));
    CHECK_FALSE(board.played());
    CHECK(in.settings.handling.das == 50ms);
    CHECK(in.type({Key::escape}));
}

TEST_CASE("a key that is taken moves only when it is pressed again") {
    InSettings in;
    in.type({Key::tab, Key::down, Key::enter, Key::space});
    CHECK(in.screen.help_text().is_warning);
    CHECK(in.screen.help_text().text.find("Hard drop") != std::string::npos);
    CHECK(in.settings == game::Settings{});

    SECTION("it is") {
        in.type({Key::space});
        CHECK(in.keys_of(rules::Action::left) == std::vector<game::Button>{Key::space, Key::j});
        CHECK(in.screen.help_text().text == "Hard drop now has no key.");
    }
    SECTION("another is") {
        CHECK_FALSE(in.type({Key::q, Key::g}));
        CHECK(in.keys_of(rules::Action::left) == std::vector<game::Button>{Key::g, Key::j});
    }
    SECTION("the player thinks better of it") { CHECK_FALSE(in.type({Key::escape})); }
    CHECK_FALSE(in.screen.takes_every_key());

    in.type({Key::up, Key::up, Key::enter, Key::enter});
    CHECK(in.settings == game::Settings{});
}

TEST_CASE("the menus' keys cannot be bound to a command") {
    InSettings in;
    in.type({Key::tab, Key::up, Key::up, Key::up, Key::up, Key::enter});  // Quit.
    CHECK_FALSE(in.type({Key::enter, Key::enter, Key::down, Key::down, Key::f3}));
    CHECK(in.screen.help_text().is_warning);
    CHECK(in.settings == game::Settings{});
    CHECK_FALSE(in.type({Key::end}));
    CHECK(in.type({Key::end}));
}

TEST_CASE("a pad alone rebinds a button, which then plays") {
    InSettings in;
    in.type({PadButton::right_bumper, PadButton::down, PadButton::a, PadButton::b});  // A key's slot, given up.
    in.type({PadButton::left, PadButton::a, PadButton::left_trigger, PadButton::left, PadButton::x});
    CHECK(game::buttons_of(in.settings.bindings, rules::Action::left, game::Device::pad) ==
          std::vector<game::Button>{PadButton::left, PadButton::left_trigger});

    in.type({PadButton::left_bumper, PadButton::up, PadButton::up, PadButton::up, PadButton::a});
    const int start = in.screen.board().game().piece().value().position.x;
    in.type({PadButton::left_trigger, PadButton::b});
    CHECK(in.screen.board().game().piece().value().position.x == start - 1);
    in.type({PadButton::start});
    CHECK(in.type({PadButton::b}));
}

TEST_CASE("Esc pauses even with no key bound to it") {
    test::RunningApp running;
    running.app.context().settings.bindings.clear();
    running.tap(Key::escape);
    CHECK(running.top<game::PlayScreen>() == nullptr);
}

TEST_CASE("the mouse alone drags a slider, changes page and removes a key") {
    const HeadlessContext gl;
    game::Painter painter{gl.gl_loader()};
    InSettings in;
    const auto draw_at = [&](PixelSize size) {
        in.frame.size = size;
        const Offscreen target{size};
        in.app.draw(painter, in.frame);
    };
    draw_at({1280, 720});
    in.send(ButtonChanged{PointerButton::left, true, {400, 230}});
    in.send(PointerMoved{{-50, 500}});
    in.send(ButtonChanged{PointerButton::left, false, {-50, 500}});
    in.send(PointerMoved{{400, 230}});
    CHECK(in.settings.handling.arr == 0ms);

    // A drag ends when the keys move to another row.
    in.send(ButtonChanged{PointerButton::left, true, {400, 230}});
    for (int row = 0; row < 5; ++row) in.type({Key::down});
    const game::Settings before = in.settings;
    in.send(PointerMoved{{-50, 500}});
    in.send(ButtonChanged{PointerButton::left, false, {-50, 500}});
    CHECK(in.settings == before);

    in.click({430, 103});
    draw_at({1280, 720});
    in.click({400, 187}, PointerButton::right);
    CHECK(in.keys_of(rules::Action::left) == std::vector<game::Button>{Key::j});

    for (int page = 0; page < 5; ++page) {
        in.type({Key::tab});
        for (const PixelSize size : {PixelSize{1, 1}, PixelSize{900, 3}, PixelSize{5, 400}}) draw_at(size);
    }
    draw_at({1280, 720});
    CHECK(in.send(ButtonChanged{PointerButton::left, true, {140, 46}}).quit);
}

TEST_CASE("the settings screen lets the window idle when it is left alone") {
    InSettings in;
    in.wait(1s);
    CHECK(in.screen.animating(in.frame.time));
    in.wait(1min);
    CHECK_FALSE(in.screen.animating(in.frame.time));
}

TEST_CASE("with several monitors, the one for full screen can be chosen") {
    test::RunningApp player;
    const std::vector<std::string> monitors{"eDP-1", "HDMI-1"};
    const auto type = [&](std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            const std::vector<TimedEvent> events{{0ms, KeyChanged{key, true}}, {0ms, KeyChanged{key, false}}};
            player.app.update({.size = player.frame.size, .events = events, .monitors = monitors});
        }
    };
    type({Key::escape, Key::down, Key::down, Key::enter});
    REQUIRE(player.top<game::SettingsScreen>());
    std::string& chosen = player.app.context().settings.monitor;
    type({Key::page_up, Key::down, Key::down, Key::left});
    CHECK(chosen == "HDMI-1");
    type({Key::left});
    CHECK(chosen == "eDP-1");
    chosen = "unplugged";
    type({Key::right});
    CHECK(chosen.empty());
}
