#include <game/bot/bot.hpp>

#include "player.hpp"
#include "support/bot_play.hpp"

namespace skewfall::rules {
namespace {

/// A game of single blocks from these rows, top first, in which X is a wall and # a block. One spawns in column 1.
Game game_in_well(const std::vector<std::string>& rows, Mode mode = {}) {
    mode.columns = 4;
    mode.rows = 8;
    mode.figures = {{.blocks = {{0, 0}}}};
    const auto for_each_cell = [&rows](char mark, const auto& act) {
        for (int y = 0; y < std::ssize(rows); ++y)
            for (int x = 0; x < 4; ++x)
                if (rows.rbegin()[y][static_cast<std::size_t>(x)] == mark) act(Point{x, y});
    };
    mode.walls.resize(rows.size());
    for_each_cell('X', [&](Point cell) { mode.walls[static_cast<std::size_t>(cell.y)].push_back(cell.x); });
    Board board{mode};
    for_each_cell('#', [&](Point cell) { board.set(cell, {Cell::garbage}); });
    return {mode, {}, 1, {board}};
}

std::vector<std::string> after_a_drop(Game& game, int height) {
    game.apply({Action::hard_drop, true});
    game.advance_to(1s);
    std::vector<std::string> rows;
    for (int y = height - 1; y >= 0; --y) {
        std::string& row = rows.emplace_back(4, '.');
        for (int x = 0; x < 4; ++x)
            if (const Cell cell = game.board().at({x, y}); !cell.open())
                row[static_cast<std::size_t>(x)] = cell.filled() ? '#' : 'X';
    }
    return rows;
}

}  // namespace

TEST_CASE("a wall stops a piece, and a row of wall is no line") {
    Game game = game_in_well({"....", ".X..", "....", "XXXX"});
    CHECK(after_a_drop(game, 4) == std::vector<std::string>{".#..", ".X..", "....", "XXXX"});
    CHECK(game.tally().lines == 0);
}

TEST_CASE("a row is full between its walls, which hold up what is on them") {
    Game game = game_in_well({"#.#.", "X.#X"});
    CHECK(after_a_drop(game, 2) == std::vector<std::string>{"#...", "X.#X"});
    CHECK(game.tally().lines == 1);
    CHECK(game.tally().clears[static_cast<std::size_t>(ClearKind::perfect)] == 0);

    Game swept = game_in_well({"X.#X"});
    CHECK(after_a_drop(swept, 1) == std::vector<std::string>{"X..X"});
    CHECK(swept.tally().clears[static_cast<std::size_t>(ClearKind::perfect)] == 1);
}

TEST_CASE("a row that a collapse completes clears too, as a combo") {
    for (const Milliseconds pause : {0ms, 300ms}) {
        // The bottom row is full already. When it goes, a block comes down into the row that the walls hold up.
        Game game = game_in_well({"..#.", "#X.#", "XX#X"}, {.clear_pause = pause});
        CHECK(after_a_drop(game, 3) == std::vector<std::string>{".#..", ".X..", "XX.X"});
        CHECK(game.tally().lines == 2);
        CHECK(game.tally().best_combo == 1);
        CHECK(game.tally().pieces == 1);
        CHECK(game.phase() == Phase::falling);
    }
}

TEST_CASE("the bot lasts in a well with a waist") {
    Mode mode{.rows = 16, .walls = {{}, {}, {}, {0, 9}, {0, 1, 8, 9}, {0, 1, 8, 9}, {0, 9}}};
    mode.lines_per_level = 0;
    Game game{mode, {}, 3};
    Bot bot{mode, {1ms, 1ms, 1ms}};
    while (game.tally().pieces < 60 && !game.ending()) play_until(game, bot, game.time() + 16ms);
    CHECK_FALSE(game.ending());
    CHECK(game.tally().lines > 15);
}

TEST_CASE("walls that cannot be played in are a fault") {
    CHECK_FALSE(find_fault(Mode{.walls = {{0, 9}, {}, {4}}}));
    CHECK(find_fault(Mode{.walls = {{10}}}));
    CHECK(find_fault(Mode{.walls = {{-1}}}));
    CHECK(find_fault(Mode{.walls = {{3, 99, 4}}}));
    CHECK(find_fault(Mode{.rows = 1, .walls = {{0}, {0}}}));
    CHECK(find_fault(Mode{.columns = 4, .rows = 1, .walls = {{0, 1, 2, 3}}}));
    CHECK(find_fault(Mode{.walls = {{0}}, .garbage_rows = 2}));
}

}  // namespace skewfall::rules
