#include <cmath>
#include <set>

#include <game/bot/bot.hpp>
#include <game/modes/mode_file.hpp>

#include "support/bot_play.hpp"
#include "support/catch.hpp"
#include "support/corpus.hpp"

namespace skewfall::game {

using namespace std::chrono_literals;

namespace {

GameFile shipped_mode(const std::string& name) {
    Result<GameFile> file = load_mode(test::source_path("data/modes/" + name + ".xml"));
    CHECK(file.diagnostics() == std::vector<Diagnostic>{});
    return std::move(file).value();
}

}  // namespace

TEST_CASE("every shipped mode has a description and a place in the menu, and the bot clears lines in it") {
    int order = 0;
    for (const std::string name : {"marathon", "sprint", "ultra", "dig", "survival", "zen", "classic", "master",
                                   "pentomino", "pocket", "funnel", "demolition"}) {
        CAPTURE(name);
        const GameFile file = shipped_mode(name);
        CHECK_FALSE(file.mode.description.empty());
        CHECK(file.order > order);
        order = file.order.value_or(0);

        rules::Game game{file.mode, {}, 1};
        rules::Bot bot{file.mode, {1ms, 1ms, 1ms}};
        while (game.tally().lines == 0 && !game.ending()) rules::play_until(game, bot, game.time() + 10ms);
        CHECK_FALSE(game.ending());
    }
}

TEST_CASE("the shipped modes are what their names promise") {
    CHECK(shipped_mode("sprint").mode.goal == rules::Goal{.lines = 40});
    CHECK(shipped_mode("sprint").mode.ranking == rules::Ranking::time);
    CHECK(shipped_mode("ultra").mode.goal == rules::Goal{.time = 2min});
    CHECK(shipped_mode("dig").mode.goal == rules::Goal{.garbage = 18});

    const rules::Mode zen = shipped_mode("zen").mode;
    CHECK(zen.undo == 100);
    CHECK(zen.top_out == rules::TopOut::wipe);

    const rules::Mode pocket = shipped_mode("pocket").mode;
    CHECK(std::pair{pocket.columns, pocket.rows} == std::pair{10, 15});
    CHECK(rules::gravity_at(pocket, rules::level_after(pocket, 500)) == 500ms);
    CHECK(pocket.glide);
    CHECK(pocket.figures == rules::tetrominoes());  // Though they are written as regions.
}

TEST_CASE("Classic has the NES's rules") {
    const rules::Mode mode = shipped_mode("classic").mode;
    CHECK(mode.figures == rules::tetrominoes(rules::RotationSystem::nes));
    CHECK(mode.randomiser == rules::Randomiser::nes);
    CHECK(mode.locking == rules::Locking::step);
    CHECK(mode.handling == rules::FixedHandling{.nes_quirks = true});
    CHECK(mode.entry_delay.back() == 300ms);
    CHECK_FALSE(mode.hard_drop);
    for (const auto& [level, frames] : {std::pair{0, 48}, {9, 6}, {12, 5}, {13, 4}, {18, 3}, {28, 2}, {29, 1}})
        CHECK(rules::gravity_at(mode, level + 1).count() == std::lround(frames * 1e6 / 60.0988));
    const rules::Clear best{.lines = 4, .combo = 3, .back_to_back = true, .perfect = true};
    CHECK(rules::points_for(best, mode.scoring, 10) == 12'000);
}

TEST_CASE("the pentominoes are all eighteen, each in its own colour") {
    const GameFile file = shipped_mode("pentomino");
    std::set<std::set<std::pair<int, int>>> shapes;
    std::set<std::array<int, 3>> colors;
    for (const rules::Figure& figure : file.mode.figures) {
        REQUIRE(figure.blocks.size() == 5);
        for (const rules::Orientation orientation : rules::orientations) {
            std::set<std::pair<int, int>> shape;
            for (std::size_t block = 0; block < 5; ++block) {
                const rules::Point cell = figure.block(block, orientation) - rules::bounds(figure, orientation).low;
                shape.emplace(cell.x, cell.y);
            }
            shapes.insert(shape);
        }
    }
    for (const FigureArt& art : file.figures)
        colors.insert({art.color.value().r, art.color.value().g, art.color.value().b});
    CHECK(shapes.size() == 63);  // The number of fixed pentominoes.
    CHECK(colors.size() == 18);
}

TEST_CASE("the bot finishes Demolition with chains, and lasts for minutes in Survival") {
    const auto played = [](const std::string& name, Milliseconds time) {
        rules::Game game{shipped_mode(name).mode, {}, 1};
        rules::Bot bot{game.mode()};
        rules::play_until(game, bot, time);
        return game;
    };
    const rules::Game demolition = played("demolition", 10min);
    CHECK(demolition.ending() == rules::Ending::goal_reached);
    CHECK(demolition.tally().most_links >= 4);
    const rules::Game survival = played("survival", 2min);
    CHECK_FALSE(survival.ending());
    CHECK(survival.tally().garbage > 10);
}

TEST_CASE("Bomb Versus is Versus with a plug in every hole") {
    rules::Mode mode = shipped_mode("bomb-versus").mode;
    CHECK(mode.specials == std::vector<rules::Special>{{.name = "Bomb", .garbage_percent = 100, .plugs_hole = true}});
    const rules::Mode versus = shipped_mode("versus").mode;
    mode.specials.clear();
    mode.name = versus.name;
    mode.description = versus.description;
    CHECK(mode == versus);
}

TEST_CASE("Dig ends when its garbage is cleared") {
    rules::Mode mode = shipped_mode("dig").mode;
    mode.goal.garbage = 3;
    rules::Game game{mode, {}, 1};
    CHECK(game.board().stack_height() == 3);
    rules::Bot bot{mode};
    rules::play_until(game, bot, 1min);
    CHECK(game.ending() == rules::Ending::goal_reached);
    CHECK(game.board().garbage_rows().none());
}

}  // namespace skewfall::game
