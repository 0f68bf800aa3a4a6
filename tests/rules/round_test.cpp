#include <game/rules/match.hpp>

#include "player.hpp"

namespace skewfall::rules {

namespace {

const Mode two_board_mode{.gravity = {0us}, .clear_pause = 0ms, .match = MatchRules{}};

/// Every piece is a bar as wide as the well, so each drop clears a row, and sends `lines`.
Mode bar_mode(int lines) {
    Mode mode = two_board_mode;
    mode.columns = 4;
    mode.figures.resize(1);
    mode.attack = {.lines = {0, lines}, .combo_percent = 0, .perfect_clear = 0};
    return mode;
}

Round round_of(const Mode& mode, std::size_t boards, Delivery delivery = Delivery::at_once) {
    return {mode, std::vector<Entrant>(boards), 1, delivery};
}

void drop_in(Round& round, std::size_t board) {
    round.apply(board, Input{Action::hard_drop, true});
    round.apply(board, Input{Action::hard_drop, false});
}

void top_out_in(Round& round, std::size_t board) {
    while (!round.game(board).ending()) drop_in(round, board);
}

int owed(const Round& round, std::size_t board) { return round.game(board).incoming().lines(); }

}  // namespace

TEST_CASE("garbage waits, then rises under the cap with one hole for each packet") {
    Player player{"OOOO", {}, two_board_mode};
    player.game.receive_garbage(11);
    player.wait(332ms);
    player.tap(Action::hard_drop);
    CHECK(player.all<GarbageRose>().empty());
    player.wait(1ms);
    player.tap(Action::hard_drop);
    CHECK(player.all<GarbageRose>().size() == 8);
    player.tap(Action::hard_drop);
    const std::vector<GarbageRose> rows = player.all<GarbageRose>();
    CHECK(std::ranges::count(rows, rows.front()) == 11);
    CHECK(player.game.incoming().lines() == 0);
}

TEST_CASE("a clear cancels waiting garbage and keeps the rest from rising") {
    Player player{"OO", {"#.........", "####..####", "####..####"}, two_board_mode};
    player.game.receive_garbage(3);
    player.wait(1s);
    player.tap(Action::hard_drop);
    CHECK(player.all<Attacked>() == std::vector<Attacked>{{.lines = 1, .cancelled = 1}});
    CHECK(player.all<GarbageRose>().empty());
    CHECK(player.game.incoming().lines() == 2);
}

TEST_CASE("overtime raises attack and gravity, and a handicap scales attack and adds garbage") {
    Mode mode = two_board_mode;
    mode.gravity = {1s};
    CHECK(gravity_at(mode, 1, 120s) == 1s);
    CHECK(gravity_at(mode, 1, 220s) == Microseconds{1s} / 22);

    mode = two_board_mode;
    mode.match->overtime.gravity_growth = 0;
    Game game{mode, {}, 1, {.handicap = {.attack_percent = 50, .garbage_rows = 3}}};
    CHECK(game.board().garbage_rows().count() == 3);
    CHECK(game.attack_permille() == 500);
    game.advance_to(305s);
    CHECK(game.attack_permille() == 1000);
}

TEST_CASE("an attack arrives in the next millisecond, and those of the same millisecond cancel") {
    Round round = round_of(bar_mode(3), 2);
    drop_in(round, 0);
    drop_in(round, 0);
    drop_in(round, 1);
    CHECK(round.volleys().size() == 3);
    CHECK(owed(round, 1) == 0);
    round.advance_to(1ms);
    CHECK(owed(round, 0) == 0);
    CHECK(owed(round, 1) == 3);
}

TEST_CASE("attacks that cross on their way cancel, and one that was seen does not cancel twice") {
    Round round = round_of(bar_mode(3), 2, Delivery::on_receipt);
    drop_in(round, 0);
    CHECK_FALSE(round.apply(1, Receive{0}));
    round.advance_to(100ms);
    drop_in(round, 1);
    round.advance_to(200ms);
    CHECK(round.apply(1, Receive{0}));
    CHECK(round.apply(0, Receive{1}));
    CHECK(owed(round, 0) + owed(round, 1) == 0);

    drop_in(round, 1);
    round.advance_to(300ms);
    CHECK(round.apply(0, Receive{1}));
    CHECK(owed(round, 0) == 3);
    CHECK_FALSE(round.apply(0, Receive{1}));
    CHECK_FALSE(round.apply(0, Receive{7}));
}

TEST_CASE("a board attacks the others in turn, and skips those that are out") {
    Round round = round_of(bar_mode(1), 4);
    round.apply(2, Resign{});
    round.advance_to(1ms);
    for (int drop = 0; drop < 3; ++drop) drop_in(round, 0);
    round.advance_to(2ms);
    CHECK(owed(round, 1) == 2);
    CHECK(owed(round, 3) == 1);
    CHECK_FALSE(round.verdict());
}

TEST_CASE("the board that outlasts the others wins, whichever is played first") {
    Round round = round_of(two_board_mode, 2, Delivery::on_receipt);
    round.advance_board(0, 500ms);
    top_out_in(round, 0);
    round.advance_board(1, 500ms);
    CHECK_FALSE(round.verdict());

    Round tied = round;
    top_out_in(tied, 1);
    CHECK(tied.verdict() == Verdict{std::nullopt, 500ms});

    round.advance_board(1, 501ms);
    CHECK(round.verdict() == Verdict{1, 500ms});
    top_out_in(round, 1);
    CHECK(round.verdict() == Verdict{1, 500ms});
}

TEST_CASE("a match goes to the first to win enough rounds, or to the last who has not resigned") {
    const MatchSetup setup{two_board_mode, std::vector<Entrant>(3), 5};
    Standing standing = first_standing(setup);
    const auto play = [&](std::size_t loser, std::optional<std::size_t> resigner = {}) {
        Round round = next_round(setup, standing);
        if (resigner) round.apply(*resigner, Resign{});
        top_out_in(round, loser);
        round.advance_to(1s);
        count_round(standing, setup, round);
    };
    play(0, 2);
    CHECK(standing.players[1].wins == 1);
    CHECK(hash_of(next_round(setup, standing).game(0)) != hash_of(next_round(setup, first_standing(setup)).game(0)));
    const Standing after_one = standing;
    play(1);
    CHECK_FALSE(standing.over);
    play(0);
    CHECK(standing.over);
    CHECK(standing.winner == 1U);

    standing = after_one;
    play(1, 1);
    CHECK(standing.over);
    CHECK(standing.winner == 0U);
}

}  // namespace skewfall::rules
