#include <cmath>

#include "player.hpp"

namespace skewfall::rules {

TEST_CASE("gravity follows its formula, up to twenty rows in a sixtieth of a second") {
    int level = 0;
    for (const Microseconds time : standard_gravity()) {
        const double exact = std::max(1e6 * std::pow(0.8 - 0.007 * level, level), 1e6 / 1200);
        CHECK(time.count() == std::lround(exact));
        ++level;
    }
}

TEST_CASE("gravity keeps the fraction between rows") {
    Player player{"T", {}, {.start_level = 3}};
    player.wait(6177ms);
    CHECK(player.y() == 10);
    player.wait(1ms);
    CHECK(player.y() == 9);

    Player fastest{"T", {}, {.start_level = 99}};
    fastest.wait(16ms);
    CHECK(fastest.y() == 0);
}

TEST_CASE("a soft drop moves a row at once, then multiplies gravity, and never locks") {
    Player player{"T"};
    player.press(Action::soft_drop);
    CHECK(player.y() == 18);
    player.wait(100ms);
    CHECK(player.y() == 16);
    CHECK(player.game.tally().score == 3);

    Player weightless{"T", {}, {.gravity = {0us}}};
    weightless.wait(5s);
    weightless.press(Action::soft_drop);
    weightless.wait(100ms);
    CHECK(weightless.y() == 16);

    Player instant{"T", {}, {}, {.soft_drop_factor = Handling::instant}};
    instant.press(Action::soft_drop);
    CHECK(instant.y() == 0);
    CHECK(instant.pieces() == 0);
}

TEST_CASE("a resting piece locks after the delay, which a blocked move does not restart") {
    Player player{"O"};
    player.tap(Action::left, 4);
    player.land();
    player.wait(250ms);
    CHECK(player.game.lock_permille() == 500);
    player.tap(Action::left);
    player.wait(249ms);
    CHECK(player.pieces() == 0);
    player.wait(1ms);
    CHECK(player.pieces() == 1);
}

TEST_CASE("sliding to and fro uses up the resets, but moves before the first touchdown do not") {
    Player player{"O"};
    player.tap(Action::turn_clockwise, 40);
    player.land();
    for (int move = 1; move <= 15; ++move) {
        player.wait(499ms);
        REQUIRE(player.pieces() == 0);
        player.tap(move % 2 == 0 ? Action::left : Action::right);
    }
    CHECK(player.pieces() == 1);
}

TEST_CASE("a lower row restores the resets") {
    Player player{"O", {"....#....."}};
    player.land();
    player.tap(Action::turn_clockwise, 13);
    player.tap(Action::right);
    player.land();
    player.tap(Action::turn_clockwise, 14);
    CHECK(player.pieces() == 0);
    player.tap(Action::turn_clockwise);
    CHECK(player.pieces() == 1);
}

TEST_CASE("a piece that is spun without end still falls and locks") {
    const std::string name = GENERATE("I", "O", "T", "S", "J");
    const Action turn = GENERATE(Action::turn_clockwise, Action::turn_anticlockwise, Action::turn_half);
    Player player{name, {}, {.start_level = 8}};
    player.press(Action::left);
    while (player.pieces() == 0 && player.game.time() < 8s) {
        player.tap(turn);
        player.wait(30ms);
    }
    CHECK(player.pieces() == 1);
}

TEST_CASE("a held key shifts at once, again after DAS, then every ARR") {
    Player player{"T", {}, {}, {.das = 100ms, .arr = 7ms}};
    player.wait(1ms);
    player.press(Action::right);
    player.wait(50ms);
    player.press(Action::right);  // The keyboard's own repeat.
    player.wait(500ms);
    std::vector<Milliseconds> times;
    for (const Event& event : player.game.events())
        if (std::holds_alternative<Moved>(event.what)) times.push_back(event.time);
    CHECK(times == std::vector{1ms, 101ms, 108ms, 115ms});
}

TEST_CASE("with an ARR of 0 the piece is at the wall after DAS, after a turn and after a spawn") {
    Player player{"IO", {}, {}, {.das = 100ms, .arr = 0ms}};
    player.wait(1ms);
    player.press(Action::left);
    player.wait(99ms);
    CHECK(player.cells().front().first == 2);
    player.wait(1ms);
    CHECK(player.cells().front().first == 0);
    player.tap(Action::turn_clockwise);
    CHECK(player.cells().front().first == 0);
    player.tap(Action::hard_drop);
    CHECK(player.cells().front().first == 0);
}

TEST_CASE("with an ARR of 0 a falling piece slides into the first gap") {
    Player falling{
        "I", {"#.........", "..........", "#.........", "#........."}, {.gravity = {10ms}}, {.das = 0ms, .arr = 0ms}};
    falling.wait(160ms);
    falling.press(Action::left);
    falling.wait(100ms);
    CHECK(falling.cells().front() == std::pair{0, 2});
}

TEST_CASE("the DAS cut holds repeats back after a spawn") {
    Player player{"OO", {}, {}, {.das = 50ms, .arr = 0ms, .das_cut = 20ms}};
    player.press(Action::left);
    player.wait(60ms);
    player.tap(Action::hard_drop);
    player.wait(19ms);
    CHECK(player.x() == 4);
    player.wait(1ms);
    CHECK(player.x() == 0);
}

TEST_CASE("tapping the other direction does not cancel the held one") {
    Player player{"O", {}, {.columns = 30}, {.das = 100ms, .arr = 10ms}};
    player.wait(1ms);
    player.press(Action::left);
    player.wait(100ms);
    CHECK(player.x() == 12);
    player.press(Action::right);
    player.wait(50ms);
    CHECK(player.x() == 13);
    player.release(Action::right);
    player.wait(20ms);
    CHECK(player.x() == 11);
}

TEST_CASE("releasing everything stops the piece where it is") {
    Player player{"O", {}, {}, {.das = 50ms, .arr = 0ms}};
    player.press(Action::right);
    player.wait(60ms);
    player.press(Action::left);
    player.press(Action::soft_drop);
    const Piece before = player.piece();
    player.game.release_all();
    player.wait(500ms);
    CHECK(player.piece() == before);
}

TEST_CASE("a shift in the same millisecond as a hard drop, but after it, moves the next piece") {
    Player player{"OO"};
    player.tap(Action::hard_drop);
    player.tap(Action::left);
    CHECK(player.all<Locked>().front().piece.position.x == 4);
    CHECK(player.x() == 3);
}

TEST_CASE("after a timer lock the next piece is guarded, counting from its spawn") {
    Player player{"OTT", {"####..####"}, {}, {.soft_drop_factor = Handling::instant, .drop_guard = 100ms}};
    player.press(Action::soft_drop);
    player.wait(500ms + 300ms + 99ms);
    player.tap(Action::hard_drop);
    CHECK(player.pieces() == 1);
    CHECK(player.y() == 19);
    player.wait(1ms);
    CHECK(player.y() == 1);
    player.tap(Action::hard_drop, 2);
    CHECK(player.pieces() == 3);
}

TEST_CASE("a hold, a turn and a shift pressed during the pause act on the next piece") {
    Player player{"OTJ", {"####..####"}};
    player.tap(Action::hard_drop);
    player.wait(250ms);
    player.tap(Action::turn_clockwise);
    player.tap(Action::hold);
    player.tap(Action::hard_drop);
    player.press(Action::left);
    player.wait(50ms);
    CHECK(player.name() == "J");
    CHECK(player.piece().orientation == Orientation::right);
    CHECK(player.x() == 3);
    CHECK(player.pieces() == 1);
}

TEST_CASE("a direction's DAS counts from its press, also if that was in the countdown") {
    const auto column_after = [](Milliseconds held, Milliseconds time) {
        Player player{"O", {}, {}, {.das = 100ms, .arr = 10ms}};
        player.game.apply({Action::left, true, held});
        player.wait(time);
        return player.x();
    };
    CHECK(column_after(0ms, 99ms) == 3);
    CHECK(column_after(0ms, 100ms) == 2);
    CHECK(column_after(30ms, 69ms) == 3);
    CHECK(column_after(30ms, 70ms) == 2);
    CHECK(column_after(2s, 9ms) == 3);
    CHECK(column_after(2s, 20ms) == 1);
}

TEST_CASE("a turn and a hold that are held through the countdown both act") {
    const auto keys =
        GENERATE(std::array{Action::hold, Action::turn_clockwise}, std::array{Action::turn_clockwise, Action::hold});
    Player initial{"TJ"};
    for (const Action key : keys) initial.press(key);
    CHECK(initial.name() == "J");
    CHECK(initial.piece().orientation == Orientation::right);
}

}  // namespace skewfall::rules
