#include <algorithm>
#include <set>

#include <game/board/stack_fade.hpp>
#include <game/bot/bot.hpp>
#include <game/rules/movement.hpp>

#include "fixtures.hpp"
#include "support/bot_play.hpp"
#include "support/catch.hpp"

namespace skewfall::rules {

using namespace std::chrono_literals;

namespace {

enum ArcadeFigure : std::uint8_t { arcade_i, arcade_o, arcade_t, arcade_j, arcade_l, arcade_s, arcade_z };

Mode master_with(std::string_view picks) {
    const game::GameFile file = game::load_mode(test::source_path("data/modes/master.xml")).value();
    return game::with_choices(file.mode, file.options, game::parse_picks(picks).value());
}

Mode master_from(int level) {
    Mode mode = master_with("Level=1");
    mode.start_level = level;
    return mode;
}

/// The piece's box of 4 by 4 cells, from the top, where the pivot is in the second row.
std::string box_text(const Mode& mode, const Piece& piece, int left) {
    std::string text = "..../..../..../....";
    for (std::size_t block = 0; block < 4; ++block) {
        const Point cell = cell_of(mode.figures[piece.figure], piece, block);
        const int place = (11 - cell.y) * 5 + cell.x - left;
        text.at(static_cast<std::size_t>(place)) = '#';
    }
    return text;
}

}  // namespace

TEST_CASE("Master: figures turn through the arcade's states") {
    const Mode mode = master_from(1);
    const auto states = [&mode](FigureIndex figure) {
        std::vector<std::string> boxes;
        Piece piece{.figure = figure, .position = {figure == arcade_i ? 5 : 4, 10}};
        for (int turn = 0; turn < 3; ++turn) {
            const Piece next = turned(Board{mode}, mode.figures[figure], piece, Turn::clockwise).value().piece;
            CHECK(turned(Board{mode}, mode.figures[figure], next, Turn::anticlockwise).value().piece == piece);
            piece = next;
            boxes.push_back(box_text(mode, piece, 3));
        }
        return boxes;
    };
    using Boxes = std::vector<std::string>;
    CHECK(states(arcade_t) == Boxes{".#../##../.#../....", "..../.#../###./....", ".#../.##./.#../...."});
    CHECK(states(arcade_j) == Boxes{".#../.#../##../....", "..../#.../###./....", ".##./.#../.#../...."});
    CHECK(states(arcade_s) == Boxes{"#.../##../.#../....", "..../.##./##../....", "#.../##../.#../...."});
    CHECK(states(arcade_z) == Boxes{"..#./.##./.#../....", "..../##../.##./....", "..#./.##./.#../...."});
    CHECK(states(arcade_i) == Boxes{"..#./..#./..#./..#.", "..../####/..../....", "..#./..#./..#./..#."});
}

TEST_CASE("Master: a turn kicks to the right first, but not off the centre column") {
    const Mode mode = master_from(1);
    const Piece piece{.figure = arcade_l, .position = {4, 10}};
    const auto turned_beside = [&](Point cell) {
        Board board{mode};
        board.set(cell, {.figure = Cell::garbage});
        return turned(board, mode.figures[arcade_l], piece, Turn::clockwise);
    };
    CHECK(turned_beside({3, 11}).value().piece.position == Point{5, 10});
    CHECK_FALSE(turned_beside({4, 11}));
    CHECK_FALSE(turned_beside({4, 9}));
}

TEST_CASE("Master: gravity is instant from the first piece, except in the warm-up") {
    const auto lands_at_once = [](const Mode& mode) {
        Game game{mode, {}, 1};
        game.advance_to(1ms);
        return game.piece().value() == game.ghost();
    };
    CHECK(lands_at_once(master_from(1)));
    Mode warm_up = master_with("Level=Warm-up");
    CHECK_FALSE(lands_at_once(warm_up));
    warm_up.start_level = 4;
    CHECK(lands_at_once(warm_up));
}

TEST_CASE("Master: a hard drop does not lock, a soft drop locks one piece, and a held turn acts on the next") {
    Game game{master_with("Level=Warm-up"), {}, 1, {.queue = {arcade_t, arcade_t}}};
    test::tap(game, Action::hard_drop);
    CHECK(game.piece() == game.ghost());
    CHECK(game.tally().pieces == 0);
    game.apply({Action::turn_clockwise});
    game.apply({Action::soft_drop});
    CHECK(game.tally().pieces == 1);
    game.advance_to(900ms);
    CHECK(game.piece().value().orientation == Orientation::right);
    CHECK(game.tally().pieces == 1);
}

TEST_CASE("Master: delays shrink with the level, and moving does not put off the lock") {
    for (const auto& [level, lock, entry] : {std::tuple{1, 500ms, 417ms}, {20, 283ms, 100ms}}) {
        Game game{master_from(level), {}, 1};
        game.advance_to(lock);
        test::tap(game, Action::left);
        CHECK(game.piece() == game.ghost());
        game.advance_to(lock + entry);
        CHECK(game.phase() == Phase::entering);
        game.advance_to(lock + entry + 1ms);
        CHECK(game.phase() == Phase::falling);
    }
}

TEST_CASE("Master: the deal seldom repeats one of the last four figures") {
    Queue queue{master_from(1), 7};
    std::vector<FigureIndex> dealt;
    int repeats = 0;
    while (dealt.size() < 1000) {
        const FigureIndex next = queue.take();
        if (dealt.size() >= 4 && std::find(dealt.end() - 4, dealt.end(), next) != dealt.end()) ++repeats;
        dealt.push_back(next);
    }
    CHECK(repeats < 60);
    CHECK(std::set(dealt.begin(), dealt.end()).size() == 7);
}

TEST_CASE("Master: the highest grade needs the goal") {
    const Mode mode = master_from(1);
    CHECK(grade_for(mode, 399, false)->name == "9");
    CHECK(grade_for(mode, 400, false)->name == "8");
    CHECK(grade_for(mode, 999'999, false)->name == "S9");
    CHECK(grade_for(mode, 999'999, true)->name == "Master");
}

TEST_CASE("Master: the stack fades from its level on, and shows again at the end") {
    game::StackFade fade{Game{master_from(17), {}, 1}};
    CHECK(fade.opacity(0ms, 60s) == 1);
    fade.apply({60s, LevelUp{18}});
    CHECK(fade.opacity(0ms, 64s) == 1);
    CHECK(fade.opacity(0ms, 65s) == 0);
    CHECK(fade.opacity(62s, 65s) == 1);
    fade.apply({70s, GameOver{}});
    CHECK(fade.opacity(0ms, 70s) == 1);
}

TEST_CASE("Master: the bot lasts under instant gravity") {
    Game game{master_from(4), {}, 1};
    Bot bot{game.mode()};
    play_until(game, bot, 2min);
    CHECK_FALSE(game.ending());
    CHECK(game.tally().lines > 30);
}

TEST_CASE("Master: the bot keeps its stack low under instant gravity") {
    const Mode mode = master_from(1);
    int towers = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        Game game{mode, {}, seed};
        Bot bot{mode};
        int highest = 0;
        for (Milliseconds time = 1s; time <= 1min; time += 1s) {
            play_until(game, bot, time);
            highest = std::max(highest, game.board().stack_height());
        }
        CHECK(game.tally().lines > 15);
        towers += highest > 12 ? 1 : 0;
    }
    CHECK(towers <= 1);
}

}  // namespace skewfall::rules
