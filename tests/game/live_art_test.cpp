#include <algorithm>

#include <skewfall/formats/image_file.hpp>
#include <support/zip.hpp>

#include <game/app/screens/settings/options.hpp>
#include <game/app/stored_modes.hpp>
#include <game/catalogue/catalogue.hpp>
#include <game/window/dropped_file.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

std::string theme_called(const std::string& name) {
    return "<Theme Name='" + name + "'><Material RefID='m' Color='9,9,9'/>" +
           "<Block><Animation><Frame TextureUID='m' Time='9'/></Animation></Block></Theme>";
}

std::string mode_in(const std::string& color, int columns = 4) {
    return "<Game Rows='6' Columns='" + std::to_string(columns) + "'><Material RefID='m' Color='" + color + "'/>" +
           "<Figure Name='Dot'><Block PosX='0' PosY='0'><Animation><Frame TextureUID='m' Time='9'/></Animation>" +
           "</Block></Figure></Game>";
}

Color first_block_color(const game::GameFile& file) {
    return file.figures.front().blocks.front().idle.value().frames.front().payload.tint;
}

/// A game whose clock stands still while its files are worked on.
struct ArtistAtPlay {
    test::RunningApp running;
    game::Context& context = running.app.context();
    std::vector<Diagnostic> told;

    [[nodiscard]] bool sees(const std::function<bool()>& condition) {
        return test::eventually([&] {
            std::ranges::copy(running.frame_at(running.frame.time).problems, std::back_inserter(told));
            return condition();
        });
    }
    [[nodiscard]] bool sees_theme(const std::string& name) {
        return sees([&] { return context.theme.name == name; });
    }
    [[nodiscard]] bool sees_error() {
        return sees([&] { return has_error(told); });
    }
    void drop(const std::vector<std::filesystem::path>& files) { told = running.send(FilesDropped{files}).problems; }
};

}  // namespace

TEST_CASE("a dropped theme is put on, kept and followed, and the game is untouched", "[reload]") {
    ArtistAtPlay artist;
    artist.running.tap(Key::space);
    artist.running.wait(700ms);
    const game::Replay before = artist.running.session().replay();

    const std::filesystem::path file = artist.running.home.write("mine.xml", theme_called("One"));
    artist.drop({artist.running.home / "its.png", file});
    REQUIRE(artist.sees_theme("One"));
    CHECK(artist.context.settings.theme == file.string());

    artist.running.home.write("mine.xml", "<Theme Name='Half");
    REQUIRE(artist.sees_error());
    CHECK(artist.context.theme.name == "One");
    artist.running.home.write("mine.xml", theme_called("Two"));
    REQUIRE(artist.sees_theme("Two"));

    CHECK(artist.running.session().replay().inputs == before.inputs);
    CHECK((artist.running.session().replay().outcome == before.outcome));
    CHECK_FALSE(artist.running.session().paused());
}

TEST_CASE("a dropped zip is installed and chosen, once, and replaces no theme", "[reload]") {
    ArtistAtPlay artist;
    const test::Scratch& home = artist.running.home;
    home.write("themes/dusk/theme.xml", theme_called("Edited"));
    artist.drop({home.write("in/bad.zip", zip_of({{"theme.xml", "<Theme"}}))});
    REQUIRE(artist.sees_error());

    const std::filesystem::path zip = home.write("in/dusk.zip", zip_of({{"dusk/theme.xml", theme_called("Sent")}}));
    for (int drop = 0; drop < 2; ++drop) {
        artist.context.art.choose("dusk");
        REQUIRE(artist.sees_theme("Edited"));
        artist.drop({zip});
        REQUIRE(artist.sees_theme("Sent"));
        CHECK(artist.context.settings.theme == "dusk-2");
    }
    CHECK(home.read("themes/dusk-2.zip") == home.read("in/dusk.zip"));
    CHECK(std::distance(std::filesystem::directory_iterator{home / "themes"}, {}) == 2);

    home.write("themes/dusk-2.zip", zip_of({{"theme.xml", theme_called("Packed again")}}));
    CHECK(artist.sees_theme("Packed again"));
}

TEST_CASE("a refused file takes over once it is fixed, and until then the old one is followed", "[reload]") {
    ArtistAtPlay artist;
    const std::filesystem::path old = artist.running.home.write("old.xml", theme_called("Old"));
    artist.drop({old});
    REQUIRE(artist.sees_theme("Old"));
    artist.drop({artist.running.home.write("new.xml", "<Theme")});
    REQUIRE(artist.sees_error());
    CHECK(artist.context.settings.theme == old.string());

    artist.running.home.write("old.xml", theme_called("Older"));
    REQUIRE(artist.sees_theme("Older"));
    artist.running.home.write("new.xml", theme_called("New"));
    CHECK(artist.sees_theme("New"));
}

TEST_CASE("the settings offer themes that were made after they opened, and step past a bad one", "[reload]") {
    ArtistAtPlay artist;
    const game::Option option = game::look_options(artist.context).front();
    artist.running.home.write("themes/a.xml", theme_called("Mine"));
    artist.running.home.write("themes/a.png", "the image of a.xml");
    artist.running.home.write("themes/notes.txt", "no theme");
    artist.running.home.write("themes/z/theme.xml", "<Theme");
    artist.context.art.choose("z");
    REQUIRE(artist.sees_error());
    option.set(-1);
    REQUIRE(artist.sees_theme("Mine"));
    CHECK(artist.context.settings.theme == "a");
}

TEST_CASE("a theme whose file is away for a moment keeps its art, and is still followed", "[reload]") {
    ArtistAtPlay artist;
    const std::string name = GENERATE("themes/mine.xml", "themes/mine/theme.xml");
    const std::filesystem::path file = artist.running.home.write(name, theme_called("One"));
    save_png(Image{{8, 8}, Color{}}, file.parent_path() / "mine.png");
    artist.context.art.choose("mine");
    REQUIRE(artist.sees_theme("One"));
    std::filesystem::remove(file);
    REQUIRE(artist.sees_error());
    CHECK(artist.context.theme.name == "One");
    artist.running.home.write(name, theme_called("Two"));
    CHECK(artist.sees_theme("Two"));
}

TEST_CASE("a theme that is chosen by name before it is there takes over once it is", "[reload]") {
    ArtistAtPlay artist;
    artist.context.art.choose("later");
    REQUIRE(artist.sees_error());
    artist.running.home.write("themes/later.xml", theme_called("Later"));
    CHECK(artist.sees_theme("Later"));
}

TEST_CASE("a libGDX atlas in the themes folder is listed under either of its other endings", "[reload]") {
    const test::Scratch home;
    for (const char* name : {"themes/a.atlas.txt", "themes/a.png", "themes/b.pack"}) home.write(name, "");
    const game::Catalogue catalogue = game::theme_catalogue({test::source_path(""), home.path()});
    CHECK(catalogue.find("a").value() == home / "themes/a.atlas.txt");
    CHECK(catalogue.find("b").value() == home / "themes/b.pack");
}

TEST_CASE("of several dropped files, the one that holds most is opened, and named", "[reload]") {
    const test::Scratch home;
    FilesDropped dropped{{home.write("License.txt", "CC0"), home.write("package.json", "{}"), home / "sheet.png"}};
    save_png(Image{{8, 8}, Color{}}, home / "sheet.png");
    CHECK(game::file_to_open(dropped).value().note == "Of 3 files, sheet.png is used");
    for (const auto& better : {home.write("sheet.xml", "<TextureAtlas/>"), home.write("mine.xml", "<Theme/>")}) {
        dropped.files.push_back(better);
        CHECK(game::file_to_open(dropped).value().file == better);
    }
    CHECK_FALSE(game::file_to_open({}));
}

TEST_CASE("a user's theme can have the name of one of ours", "[reload]") {
    const test::Scratch home;
    home.write("themes/Default.xml", theme_called("Mine"));
    CHECK(game::NamedTheme({test::source_path(""), home.path()}, "my-default").load()->name == "Mine");
}

TEST_CASE("a bad theme in the settings gives way to the default, and stays in the settings", "[reload]") {
    const test::Scratch home;
    std::string setting = (home / "gone.xml").string();
    game::LiveArt art{{test::source_path(""), home.path()}, setting};
    art.choose(setting);
    CHECK(art.wait(true)->name == test::shipped_theme().name);
    CHECK(has_error(art.poll(setting).notices));
    CHECK(setting == (home / "gone.xml").string());

    home.write("gone.xml", theme_called("Back"));
    CHECK(test::eventually([&] {
        const game::ReloadResult reloaded = art.poll(setting);
        return reloaded.prepared && reloaded.prepared->theme->name == "Back";
    }));
}

TEST_CASE("a mode's saved art shows in the game in play, and its saved rules in the next", "[reload]") {
    const test::Scratch home;
    std::string setting;
    game::LiveArt art{{}, setting};
    const std::filesystem::path file = home.write("mode.xml", mode_in("255,0,0"));
    const auto mode = art.watch_mode(std::make_shared<game::GameFile>(game::load_mode(file).value()));

    home.write("mode.xml", mode_in("0,0,255", 7));
    REQUIRE(test::eventually([&] { return art.poll(setting).new_rules; }));
    CHECK(first_block_color(mode->shown) == Color{0, 0, 255});
    CHECK(mode->shown.mode.columns == 4);
    CHECK(mode->latest->mode.columns == 7);

    const auto errors_come_to = [&](bool any) {
        return test::eventually([&] {
            const game::ReloadResult reloaded = art.poll(setting);
            return reloaded.errors && reloaded.errors->empty() != any;
        });
    };
    home.write("mode.xml", mode_in("blue-ish"));
    REQUIRE(errors_come_to(true));
    CHECK(first_block_color(mode->shown) == Color{0, 0, 255});
    home.write("mode.xml", mode_in("0,255,0"));
    REQUIRE(errors_come_to(false));
    CHECK(first_block_color(mode->shown) == Color{0, 255, 0});
}

TEST_CASE("a match finds its mode's art, whatever rounds and attack table were chosen", "[reload]") {
    const test::Scratch home;
    const AppFolders folders{test::source_path(""), home / "data"};
    const game::GameFile versus = game::load_mode(test::source_path("data/modes/versus.xml")).value();
    game::MatchReplay match{.setup = {.mode = versus.mode}};
    match.setup.mode.match = rules::MatchRules{.rounds_to_win = 7};
    match.setup.mode.attack.surge = 4;
    CHECK(game::file_for(folders, match)->source == versus.source);
}

TEST_CASE("a stored game finds the art of a mode from outside the mode folders", "[reload]") {
    const test::Scratch home;
    const AppFolders folders{test::source_path(""), home / "data"};
    const game::GameFile red = game::load_mode(home.write("elsewhere/red.xml", mode_in("255,0,0"))).value();
    const game::GameFile blue = game::load_mode(home.write("elsewhere/blue.xml", mode_in("0,0,255"))).value();
    const auto game_of = [](const game::GameFile& file) {
        return game::begin_game({std::make_shared<game::GameFile>(file)}, {});
    };
    CHECK_FALSE(game::file_for(folders, game_of(red))->figures.front().blocks.front().idle);
    game::remember_mode_file(folders, red);
    game::remember_mode_file(folders, blue);
    CHECK(first_block_color(*game::file_for(folders, game_of(red))) == Color{255, 0, 0});
    CHECK(first_block_color(*game::file_for(folders, game::new_game(red.mode, {}, 1))) == Color{255, 0, 0});

    SECTION("though another file has the same name and rules") {
        const game::GameFile twin = game::load_mode(home.write("data/modes/red.xml", mode_in("0,255,0"))).value();
        CHECK(first_block_color(*game::file_for(folders, game_of(red))) == Color{255, 0, 0});
        CHECK(first_block_color(*game::file_for(folders, game_of(twin))) == Color{0, 255, 0});
    }
    SECTION("though its rules have been edited since") {
        std::string text = mode_in("255,0,0");
        home.write("elsewhere/red.xml", text.insert(text.find("<Game") + 5, " Previews='2'"));
        const auto found = game::file_for(folders, game_of(red));
        CHECK(first_block_color(*found) == Color{255, 0, 0});
        CHECK(found->mode == red.mode);
    }
}

TEST_CASE("the settings keep a theme's file by its whole path, and a listed theme by its name") {
    const AppFolders folders{.share = test::source_path("")};
    CHECK(game::lasting_theme_name(folders, "art/a.png") == std::filesystem::absolute("art/a.png").string());
    CHECK(game::lasting_theme_name(folders, "Neon") == "neon");
}

TEST_CASE("a theme or mode is found by the name that the game shows, in any case", "[reload]") {
    const test::Scratch home;
    const AppFolders folders{.share = test::source_path(""), .data = home.path()};
    const auto dusk = home.write("themes/a/theme.xml", theme_called("Émeraude 2.0")).parent_path();
    const auto second_neon = home.write("themes/b.xml", theme_called("Neon"));
    const auto mode = home.write("modes/c.xml", "<Game Name='Tiny Well'" + mode_in("1,2,3").substr(5));

    const game::Catalogue themes = game::theme_catalogue(folders);
    CHECK(*themes.find("jewel") == *themes.find("default"));
    CHECK(*themes.find("éMERAUDE 2.0") == dusk);
    CHECK(*themes.find("B.xml") == second_neon);
    CHECK(*themes.find("neon") != second_neon);
    CHECK_FALSE(themes.find("jewels"));
    CHECK(game::lasting_theme_name(folders, "JEWEL") == "default");
    CHECK(*game::mode_catalogue(folders.share, folders.data).find("tiny well") == mode);
}

TEST_CASE("the game warns once of a theme's unused piece, but not of one in the mode in play", "[reload]") {
    ArtistAtPlay artist;
    const test::Scratch& home = artist.running.home;
    artist.running.open<game::PlayScreen>(
        game::GameChoice{std::make_shared<game::GameFile>(*game::load_mode(home.write("dots.xml", mode_in("1,2,3"))))});
    artist.drop({home.write("mine.xml", "<Theme Name='One'><Piece Name='dot'/>\n<Piece Name='TT'/></Theme>")});
    REQUIRE(artist.sees([&] { return !artist.told.empty(); }));
    home.write("mine.xml", "<Theme Name='Two'><Piece Name='dot'/>\n<Piece Name='TT'/></Theme>");
    REQUIRE(artist.sees_theme("Two"));
    CHECK(artist.running.frame_at(artist.running.frame.time).problems.empty());
    REQUIRE(artist.told.size() == 1);
    CHECK(artist.told.front().line == 2);
}
