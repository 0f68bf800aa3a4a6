#include <latch>
#include <thread>

#include <game/input/button_names.hpp>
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
    game::bind_buttons(settings.bindings, control, game::Device::keyboard, std::array{game::Button{key}});
}

/// The bytes of a file that held `text`, once a game has made `change` and saved.
std::string after_saving(const std::string& text, const std::function<void(game::Settings&)>& change) {
    const test::Scratch folder;
    folder.write("settings.xml", text);
    game::SettingsStore store{folder.path()};
    game::Settings settings = store.settings();
    change(settings);
    CHECK_FALSE(has_error(store.save(settings)));
    CHECK(game::SettingsStore{folder.path()}.settings() == settings);
    return folder.read("settings.xml");
}

void fill_screen(game::Settings& settings) { settings.full_screen = true; }

/// Latin-1 `text` as UTF-16 or UTF-32, with a byte-order mark.
std::string widened(std::string_view text, std::size_t width, bool big_endian) {
    std::string bytes;
    const auto add = [&](unsigned code) {
        for (std::size_t index = 0; index < width; ++index)
            bytes += static_cast<char>(code >> (8 * (big_endian ? width - 1 - index : index)));
    };
    add(0xFEFF);
    for (const char letter : text) add(static_cast<unsigned char>(letter));
    return bytes;
}

}  // namespace

TEST_CASE("every setting survives being saved and read") {
    game::Settings settings;
    if (GENERATE(false, true)) {
        settings = {.handling = {.das = 83ms, .arr = 0ms, .das_cut = 17ms, .soft_drop_factor = 0, .drop_guard = 5ms},
                    .srs_plus = true,
                    .half_turns = false,
                    .theme = "Zoë's <\"best\">\t&\n{co}",
                    .angle_degrees = 135,
                    .depth_percent = 0,
                    .ghost_percent = 200,
                    .grid_percent = 0,
                    .visual_effects_percent = 35,
                    .reduced_motion = true,
                    .key_hints = false,
                    .effects_percent = 0,
                    .music_percent = 100,
                    .full_screen = true,
                    .monitor = "DP-2",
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
    for (std::size_t index = 0; index < game::button_count; ++index) {
        const game::Button which =
            index < key_count ? game::Button{static_cast<Key>(index)} : static_cast<PadButton>(index - key_count);
        CHECK(game::button_named(game::button_name(which), game::device_of(which)) == which);
    }
}

TEST_CASE("a hand-written settings file need only say what differs") {
    const auto loaded =
        settings_from(R"(<handling das="100" softdrop="Infinite"/><Controls><Hold keys="V, Tab"/></Controls>)");
    game::Settings expected{.handling = {.das = 100ms, .soft_drop_factor = rules::Handling::instant}};
    game::bind_buttons(expected.bindings, rules::Action::hold, game::Device::keyboard,
                       std::vector<game::Button>{Key::v, Key::tab});
    CHECK(loaded.diagnostics().empty());
    CHECK(*loaded == expected);
}

TEST_CASE("a key that is taken from a default is reported, unless that control has keys of its own") {
    const auto taken = settings_from("<Controls>\n<Hold Keys='a b'/></Controls>");
    REQUIRE(taken.diagnostics().size() == 1);
    CHECK(taken.diagnostics().front().line == 3);
    CHECK(taken.diagnostics().front().message.find("<Turn180>") != std::string::npos);
    CHECK(game::control_of(taken->bindings, Key::a) == game::Control{rules::Action::hold});
    CHECK(settings_from("<Controls><Hold Keys='a b'/><Turn180 Keys='c'/></Controls>").diagnostics().empty());
}

TEST_CASE("a bad value is alone rounded or falls back, and its text outlasts a save") {
    game::Settings one_key;
    give_key(one_key, rules::Action::hold, Key::v);
    auto [line, expected] = GENERATE_COPY(table<std::string, game::Settings>({
        {"<Handling Das='83.3'/>", {.handling = {.das = 83ms}}},
        {"<Handling Das='83,3'/>", {}},
        {"<Handling Das='-1'/>", {}},
        {"<Handling Arr='1e99'/>", {}},
        {"<Handling Arr=''/>", {}},
        {"<Handling SoftDrop='0'/>", {}},
        {"<Handling Rotation='ars'/>", {}},
        {"<Handling Das='50' das='60'/>", {.handling = {.das = 60ms}}},
        {"<Handling Das='50'/><Handling Das='60' Arr='1'/>", {.handling = {.das = 60ms, .arr = 1ms}}},
        {"<Look Angle='-44.6'/>", {.angle_degrees = 315}},
        {"<Look ReducedMotion='maybe'/>", {}},
        {"<Display FrameCap='5' FullScreen='false'/>", {}},
        {"<Controls><Hold Keys='spcae'/></Controls>", {}},
        {"<Controls><Hold Keys='v spcae'/></Controls>", one_key},
        {"<Allow/>", {}},
    }));
    INFO(line);
    expected.music_percent = 5;
    const auto loaded = settings_from(line + "\n<Sound Music='5'/>");
    REQUIRE(loaded.diagnostics().size() == 1);
    CHECK(loaded.diagnostics().front().line == 2);
    CHECK(*loaded == expected);
    CHECK(after_saving("<Settings>" + line + "<Sound Music='5'/></Settings>", [](game::Settings& settings) {
              settings.music_percent = 6;
          }) == "<Settings>" + line + "<Sound Music='6'/></Settings>");
}

TEST_CASE("a save changes only the changed value, and adds what is missing in the file's own style") {
    const std::string by_hand = R"(<?xml version="1.0"?>
<!-- my tournament handling; old was Das=133 -->
<Settings Version="1">
  <Handling Dass="100" Arr="0"/>
  <Controls><Hold Keys="a b c d e f g"/><HardDrop Key="enter"/></Controls>
  <Gamepad Deadzone="30"/>
  <Look Theme="neno"/>
)";
    const std::string decoys =
        "<!DOCTYPE Settings [<!ENTITY e '><Display/>'>]><?pi <Display/>?><Settings a='/>'>"
        "<!-- <Display FullScreen='no'/> --><![CDATA[<Display/>]]><X><Display/></X>";
    const auto [before, after] = GENERATE_COPY(table<std::string, std::string>({
        {by_hand + "</Settings>\n", by_hand + "  <Display FullScreen=\"true\"/>\n</Settings>\n"},
        {decoys + "<display <!-- x --> fullscreen = 'no' ></DISPLAY></Settings>",
         decoys + "<display <!-- x --> fullscreen = 'true' ></DISPLAY></Settings>"},
        {"\xEF\xBB\xBF<Settings>\r\n\t<Look Angle='1'/> <!-- é --> \r\n</Settings>",
         "\xEF\xBB\xBF<Settings>\r\n\t<Look Angle='1'/> <!-- é --> \r\n\t<Display FullScreen='true'/>\r\n</Settings>"},
        {"<Settings>\r <Display\r   Vsync='off' />\r</Settings>",
         "<Settings>\r <Display\r   Vsync='off'\r   FullScreen='true' />\r</Settings>"},
        {"<Settings/>", "<Settings>\n    <Display FullScreen=\"true\"/>\n</Settings>"},
        {"<Settings><Display FullScreen='0'/><Display/></Settings>",
         "<Settings><Display FullScreen='true'/><Display/></Settings>"},
    }));
    CHECK(after_saving(before, fill_screen) == after);
}

TEST_CASE("a save keeps the file's encoding, and any name survives in it") {
    const auto rename = [](game::Settings& settings) { settings.theme = "Ж's"; };
    const std::string before = "<Settings><!-- caf\xE9 --><Look Theme='a'/></Settings>";
    const std::string after = "<Settings><!-- caf\xE9 --><Look Theme='&#1046;&#39;s'/></Settings>";
    CHECK(after_saving(before, rename) == "<Settings><!-- caf\xE9 --><Look Theme='Ж&#39;s'/></Settings>");
    for (const std::size_t width : {2U, 4U})
        for (const bool big_endian : {false, true})
            CHECK(after_saving(widened(before, width, big_endian), rename) == widened(after, width, big_endian));

    const std::string latin = "<?xml version='1.0' encoding='ISO-8859-1'?><Settings><Look Theme=";
    CHECK(after_saving(latin + "''/></Settings>", rename) == latin + "'&#1046;&#39;s'/></Settings>");
    CHECK(after_saving(R"(<Settings><Look Theme=""/></Settings>)", rename) ==
          R"(<Settings><Look Theme="Ж's"/></Settings>)");
}

TEST_CASE("a key that is bound in the game is not lost to another control that the file names it for") {
    const std::string text = "<Settings><Controls><MoveLeft Keys='g'/><Hold Keys='g v'/></Controls></Settings>";
    CHECK(after_saving(text, [](game::Settings& settings) { give_key(settings, game::Command::quit, Key::g); }) ==
          "<Settings><Controls><MoveLeft Keys=''/><Hold Keys='v'/><Quit Keys='g'/></Controls></Settings>");
}

TEST_CASE("a read-only settings file is used, and not rewritten") {
    const test::Scratch folder;
    const std::string text = "<Settings><Sound Music='5'/></Settings>";
    permissions(folder.write("settings.xml", text), std::filesystem::perms::owner_read);
    game::SettingsStore store{folder.path()};
    CHECK(store.settings().music_percent == 5);
    const std::vector<Diagnostic> problems = store.save({.vsync = false});
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().message.find("read-only") != std::string::npos);
    CHECK(folder.read("settings.xml") == text);
}

TEST_CASE("a settings file that is a link stays one, though its target does not exist yet") {
    const test::Scratch folder;
    create_symlink(folder / "dotfile.xml", folder / "settings.xml");
    CHECK(game::SettingsStore{folder.path()}.save({.vsync = false}).empty());
    CHECK(is_symlink(folder / "settings.xml"));
    CHECK(folder.read("dotfile.xml").find(R"(Vsync="false")") != std::string::npos);
}

TEST_CASE("allowed folders count from the settings folder or from home") {
    const test::Scratch folder;
    const auto loaded = game::load_settings(folder.write(
        "settings.xml", "<Settings><Allow Folder='art'/><allow folder='/srv/a b'/><Allow Folder='~x'/></Settings>"));
    CHECK(loaded.diagnostics().empty());
    CHECK(loaded->allowed_folders == std::vector<std::filesystem::path>{folder / "art", "/srv/a b", folder / "~x"});
    if (const char* const home = std::getenv("HOME"))
        CHECK(settings_from("<Allow Folder='~/Pictures'/>")->allowed_folders ==
              std::vector{std::filesystem::path{home} / "Pictures"});
}

TEST_CASE("two copies that save at one instant both keep their change") {
    const test::Scratch folder;
    for (int round = 1; round <= 20; ++round) {
        std::latch ready{2};
        const auto save = [&](int game::Settings::* volume) {
            game::SettingsStore store{folder.path()};
            game::Settings settings = store.settings();
            settings.*volume = round;
            ready.arrive_and_wait();
            static_cast<void>(store.save(settings));
        };
        std::thread other{save, &game::Settings::effects_percent};
        save(&game::Settings::music_percent);
        other.join();
        REQUIRE(game::SettingsStore{folder.path()}.settings() ==
                game::Settings{.effects_percent = round, .music_percent = round});
    }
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
    const std::string text = GENERATE("", "<Settings><Handling Das=", R"(<Settings Version="2"/>)", "<Game/>");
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
