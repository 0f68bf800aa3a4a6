#include <set>
#include <stdexcept>

#include "player.hpp"

namespace skewfall::rules {

TEST_CASE("the generator is SplitMix64") {
    Random random{1234567};
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("each bag holds every figure once, and previews tell the truth") {
    const Mode mode;
    Queue queue{mode, 5};
    Queue blind{{.previews = 0}, 5};
    for (int bag = 0; bag < 50; ++bag) {
        std::set<FigureIndex> dealt;
        for (std::size_t count = 0; count < mode.figures.size(); ++count) {
            const FigureIndex promised = queue.previews().front();
            REQUIRE(queue.take() == promised);
            REQUIRE(blind.take() == promised);
            dealt.insert(promised);
        }
        REQUIRE(dealt.size() == mode.figures.size());
    }
}

TEST_CASE("every figure is about as likely to come first") {
    const Mode mode;
    std::array<int, 7> firsts{};
    for (Seed seed = 0; seed < 7000; ++seed) ++firsts.at(Queue{mode, seed}.take());
    for (const int count : firsts) CHECK(std::abs(count - 1000) < 120);
}

TEST_CASE("hold swaps once a piece, and the incoming piece starts afresh") {
    Player player{"TJLS"};
    player.tap(Action::turn_clockwise);
    player.tap(Action::hold, 2);
    CHECK(player.name() == "J");
    CHECK_FALSE(player.game.can_hold());
    player.tap(Action::hard_drop);
    player.tap(Action::hold);
    CHECK(player.piece() == Player{"T"}.piece());
    CHECK(player.game.held() == figure_called(player.game.mode(), 'L'));

    Player without{"TJ", {}, {.hold = false}};
    without.tap(Action::hold);
    CHECK(without.name() == "T");
}

TEST_CASE("full rows stay for the pause, then come down with each block's identity") {
    Player player{"TO", {"###...####"}};
    const Piece start = player.piece();
    const Piece end = player.game.ghost().value();
    player.wait(10ms);
    player.tap(Action::hard_drop);
    player.wait(299ms);
    CHECK(player.game.phase() == Phase::clearing);
    CHECK(player.game.board().block_count() == 11);
    player.wait(1ms);
    CHECK(player.game.board().at({4, 0}) == Cell{start.figure, 3});
    CHECK(player.game.board().block_count() == 1);

    const std::vector<Event> expected{
        {0ms, Spawned{start}},
        {10ms, HardDropped{start, end}},
        {10ms, Locked{end, {.lines = 1}, 100}},
        {10ms, RowsCleared{RowSet{1}, {.lines = 1}, 100}},
        {310ms, RowsCollapsed{RowSet{1}}},
        {310ms, Spawned{player.piece()}},
    };
    CHECK(std::ranges::equal(player.game.events(), expected));
}

TEST_CASE("with no pause, play goes on at once") {
    Player player{"OT", {"####..####"}, {.clear_pause = 0ms}};
    player.tap(Action::hard_drop);
    CHECK(player.name() == "T");
    CHECK(player.game.board().stack_height() == 1);
}

TEST_CASE("a game ends when a piece has no room, or locks out of sight") {
    Player blocked{"OO", std::vector<std::string>(19, "....#.....")};
    blocked.tap(Action::hard_drop);
    CHECK(blocked.game.ending() == Ending::block_out);

    Player above{"O", std::vector<std::string>(6, "#####....."), {.rows = 6}};
    above.tap(Action::left, 4);
    above.wait(10s);
    CHECK(above.game.ending() == Ending::lock_out);
    CHECK(above.game.time() == 500ms);
    CHECK_FALSE(above.game.piece());
}

TEST_CASE("a goal ends the game with the last piece counted, and nothing happens after it") {
    Player lines{"O", {"####..####"}, {.goal = {.lines = 1}}};
    lines.wait(40ms);
    lines.tap(Action::hard_drop, 3);
    lines.wait(1s);
    CHECK(lines.game.events().back() == Event{40ms, GameOver{Ending::goal_reached}});
    CHECK(lines.pieces() == 1);
    CHECK(lines.game.board().full_rows().none());

    Player timed{"O", {}, {.goal = {.time = 1234ms}}};
    timed.wait(5s);
    CHECK(timed.game.events().back() == Event{1234ms, GameOver{Ending::goal_reached}});
}

TEST_CASE("a mode that cannot be played is refused") {
    CHECK_FALSE(find_fault(Mode{}));
    const auto mode = GENERATE(values<Mode>({
        {.columns = 3},
        {.rows = 0},
        {.rows = max_board_side},
        {.hidden_rows = 1},
        {.figures = {}},
        {.figures = {{.name = "none"}}},
        {.figures = {{.blocks = {{0, 0}, {0, 0}}}}},
        {.figures = {{.blocks = {{0, 0}}, .pivot = {1, 0}}}},
        {.previews = -1},
        {.gravity = {}},
        {.start_level = 0},
    }));
    CHECK_THROWS_AS((Game{mode, {}, 0}), std::invalid_argument);
}

}  // namespace skewfall::rules
