#include <game/input/switch_names.hpp>
#include <game/storage/settings_file.hpp>
#include <game/storage/settings_store.hpp>

#include "support/catch.hpp"
#include "support/full_disk.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

Result<game::Settings> settings_from(const std::string& inside) {
    const test::Scratch folder;
    return game::load_settings(folder.write("settings.xml", "<Settings>\n" + inside + "</Settings>"));
}

void give_key(game::Settings& settings, game::Control control, Key key) {
    game::set_switches(settings.bindings, control, game::Device::keyboard, std::array{game::Switch{key}});
}

}  // namespace

TEST_CASE("every setting survives being saved and read") {
    game::Settings settings;
    if (GENERATE(false, true)) {
        settings = {.handling = {.das = 83ms, .arr = 0ms, .das_cut = 17ms, .soft_drop_factor = 0, .drop_guard = 5ms},
                    .srs_plus = true,
                    .half_turns = false,
                    .theme = "Zoë's <\"best\"> & {co}",
                    .angle_degrees = 135,
                    .depth_percent = 0,
                    .reduced_motion = true,
                    .effects_percent = 0,
                    .music_percent = 100,
                    .full_screen = true,
                    .vsync = false,
                    .frame_cap = 144};
        give_key(settings, rules::Action::left, Key::space);
    }
    const test::Scratch folder;
    const auto loaded = game::load_settings(folder.write("settings.xml", game::settings_text(settings)));
    CHECK(loaded.diagnostics().empty());
    CHECK(game::settings_text(*loaded) == game::settings_text(settings));
    CHECK(*loaded == settings);
}

TEST_CASE("every key and button has a name of its own") {
    for (std::size_t index = 0; index < game::switch_count; ++index) {
        const game::Switch which =
            index < key_count ? game::Switch{static_cast<Key>(index)} : static_cast<PadButton>(index - key_count);
        CHECK(game::switch_named(game::switch_name(which), game::device_of(which)) == which);
    }
}

TEST_CASE("a hand-written settings file need only say what differs") {
    const auto loaded =
        settings_from(R"(<handling das="100" softdrop="Infinite"/><Controls><Hold keys="A, Tab"/></Controls>)");
    game::Settings expected{.handling = {.das = 100ms, .soft_drop_factor = rules::Handling::instant}};
    game::set_switches(expected.bindings, rules::Action::hold, game::Device::keyboard,
                       std::vector<game::Switch>{Key::a, Key::tab});
    CHECK(loaded.diagnostics().empty());
    CHECK(*loaded == expected);
    CHECK(game::switches_of(loaded->bindings, rules::Action::turn_half, game::Device::keyboard).empty());
}

TEST_CASE("a settings file can neither bind a key twice nor take one from the menus") {
    const auto loaded = settings_from(
        "<Controls><MoveLeft Keys='g'/>\n<Hold Keys='g escape'/>\n<Quit Keys='enter' Pad='a'/></Controls>");
    REQUIRE(loaded.diagnostics().size() == 4);
    CHECK(loaded.diagnostics().front().line == 3);
    CHECK(game::control_of(loaded->bindings, Key::g) == game::Control{rules::Action::left});
    CHECK(game::command_of(loaded->bindings, KeyChanged{Key::escape, true}) == game::Command::pause);
    CHECK_FALSE(game::command_of(loaded->bindings, KeyChanged{Key::enter, true}));
    CHECK_FALSE(game::command_of(loaded->bindings, PadChanged{PadButton::a, true}));
}

TEST_CASE("settings are written once they stop changing, and on the way out") {
    const test::Scratch home;
    const std::filesystem::path folder = home / "new" / "skewfall";
    game::SettingsStore store{folder};
    game::Settings settings = store.settings();
    CHECK(store.save(settings).empty());
    for (Milliseconds time{0}; time < 2s; time += 100ms) {
        settings.handling.das = time;
        CHECK(store.follow(settings, time).empty());
    }
    CHECK_FALSE(exists(folder));
    CHECK(store.follow(settings, 3s).empty());
    CHECK(game::SettingsStore{folder}.settings() == settings);

    settings.vsync = false;
    CHECK(store.save(settings).empty());
    CHECK(game::SettingsStore{folder}.settings() == settings);
}

TEST_CASE("two copies of the game keep each other's settings") {
    const test::Scratch folder;
    game::SettingsStore first{folder.path()};
    game::SettingsStore second{folder.path()};
    game::Settings one{.handling = {.das = 90ms}};
    game::Settings other{.handling = {.arr = 0ms}};
    game::Settings both{.handling = {.das = 90ms, .arr = 0ms}, .music_percent = 5};
    for (game::Settings* settings : {&one, &both}) give_key(*settings, rules::Action::hold, Key::v);
    for (game::Settings* settings : {&other, &both}) give_key(*settings, game::Command::restart, Key::t);

    CHECK(first.save(one).empty());
    CHECK(second.save(other).empty());
    one.music_percent = 5;
    CHECK(first.save(one).empty());
    CHECK(second.save(other).empty());
    CHECK(game::SettingsStore{folder.path()}.settings() == both);
}

TEST_CASE("a damaged or newer settings file is reported and kept") {
    const std::string text = GENERATE("", "<Settings><Handling Das=", R"(<Settings Version="2"/>)", "<Game/>",
                                      R"(<Settings><Handling Das="-1"/></Settings>)",
                                      R"(<Settings><Controls><Hold Keys="spcae"/></Controls></Settings>)");
    const test::Scratch folder;
    const std::filesystem::path file = folder.write("settings.xml", text);
    game::SettingsStore store{folder.path()};
    CHECK(store.settings() == game::Settings{});
    const std::vector<Diagnostic> problems = store.follow({}, 0ms);
    REQUIRE(has_error(problems));
    CHECK(problems.front().file == file);
    CHECK(store.follow({}, 1s).empty());

    const game::Settings changed{.vsync = false};
    CHECK(has_error(store.save(changed)));
    CHECK(folder.read("settings.xml") == text);

    remove(file);
    CHECK(store.save(changed).empty());
    CHECK(game::SettingsStore{folder.path()}.settings() == changed);
}

TEST_CASE("a full disk is reported, spares the old settings, and loses nothing once there is room") {
    const test::Scratch folder;
    game::SettingsStore store{folder.path()};
    const game::Settings before{.music_percent = 10};
    const game::Settings after{.music_percent = 20};
    CHECK(store.save(before).empty());
    const std::vector<Diagnostic> problems = [&] {
        const test::FullDisk full;
        return store.save(after);
    }();
    CHECK(has_error(problems));
    CHECK(game::SettingsStore{folder.path()}.settings() == before);
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
    CHECK(store.save(after).empty());
    CHECK(game::SettingsStore{folder.path()}.settings() == after);
}

TEST_CASE("pad mappings are read from beside the settings") {
    const test::Scratch folder;
    folder.write("gamecontrollerdb.txt", "# mappings\n");
    CHECK(game::SettingsStore{folder.path()}.pad_mappings() == "# mappings\n");
}
