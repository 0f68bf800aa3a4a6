#include <game/rules/scoring.hpp>

#include "player.hpp"

namespace skewfall::rules {

TEST_CASE("clears score by the table, times the level") {
    const auto [clear, points] = GENERATE(table<Clear, int>({
        {{.lines = 0}, 0},
        {{.lines = 1}, 100},
        {{.lines = 2}, 300},
        {{.lines = 3}, 500},
        {{.lines = 4}, 800},
        {{.lines = 6}, 1600},
        {{.lines = 0, .spin = Spin::mini}, 100},
        {{.lines = 2, .spin = Spin::mini}, 400},
        {{.lines = 0, .spin = Spin::full}, 400},
        {{.lines = 3, .spin = Spin::full}, 1600},
        {{.lines = 2, .spin = Spin::full, .combo = 3, .back_to_back = true}, 1800 + 150},
        {{.lines = 1, .perfect = true}, 100 + 800},
        {{.lines = 4, .perfect = true}, 800 + 2000},
        {{.lines = 4, .back_to_back = true, .perfect = true}, 1200 + 3200},
    }));
    CHECK(points_for(clear, {}, 1) == points);
    CHECK(points_for(clear, {}, 7) == 7 * points);
}

TEST_CASE("only an easy clear breaks back-to-back, and any lock without a clear ends a combo") {
    const Mode mode;
    Tally tally;
    const auto lock = [&](std::size_t lines, Spin spin = Spin::none) {
        std::vector<std::string> rows(lines, "##########");
        rows.emplace_back("#.........");
        return count_clear(tally, mode, drawn(mode, rows), spin).clear;
    };
    CHECK(lock(0, Spin::full) == Clear{.spin = Spin::full});
    CHECK(lock(4) == Clear{.lines = 4});
    CHECK(lock(1, Spin::mini) == Clear{.lines = 1, .spin = Spin::mini, .combo = 1, .back_to_back = true});
    CHECK(lock(0) == Clear{});
    CHECK(lock(4) == Clear{.lines = 4, .back_to_back = true});
    CHECK(lock(3) == Clear{.lines = 3, .combo = 1});
    CHECK(lock(4) == Clear{.lines = 4, .combo = 2});
}

TEST_CASE("a clear scores at the level before it, and drops are not multiplied") {
    Player player{"O", {"####..####", "####..####"}, {.start_level = 3, .lines_per_level = 2}};
    player.tap(Action::soft_drop, 4);
    player.tap(Action::hard_drop);
    CHECK(player.game.tally().score == 4 + 2 * 15 + 3 * (300 + 1200));
    CHECK(player.game.tally().level == 4);
    CHECK(player.all<LevelUp>() == std::vector{LevelUp{4}});
}

TEST_CASE("no clear is worth more than the highest score") {
    CHECK(points_for({.lines = 1, .combo = INT32_MAX}, {.combo = max_count}, INT32_MAX) == max_score);
}

TEST_CASE("a mode can score a clear by the level that it leads to") {
    for (const auto& [after, points] : {std::pair{false, 100}, {true, 200}}) {
        const Mode mode{.lines_per_level = 1, .scoring = {.hard_drop = 0, .level_after_clear = after}};
        Player player{"OO", {"####..####"}, mode};
        player.tap(Action::hard_drop);
        CHECK(player.game.tally().score == points);
    }
}

TEST_CASE("a mode can pay only for the soft drop that is held as the piece locks") {
    const Mode mode{.scoring = {.hard_drop = 0, .soft_drop_until_lock = true}};
    Player player{"OOO", {}, mode};
    player.tap(Action::soft_drop, 5);
    player.tap(Action::hard_drop);
    CHECK(player.game.tally().score == 0);

    player.tap(Action::soft_drop, 5);
    player.press(Action::soft_drop);
    player.wait(100ms);  // A row at once, and two more.
    CHECK(player.game.tally().score == 0);
    player.tap(Action::hard_drop);
    CHECK(player.game.tally().score == 3);
}

}  // namespace skewfall::rules
