// The settings that make one mode differ from another.

#include <climits>

#include "player.hpp"

namespace skewfall::rules {
namespace {

Mode console_mode() {
    return {.hard_drop = false,
            .gravity = {800ms},
            .locking = Locking::step,
            .entry_delay = {100ms, 200ms},
            .handling = FixedHandling{.soft_drop = 40ms, .nes_quirks = true}};
}

int hole_in(const Board& board, int row) {
    int column = 0;
    while (board.at({column, row}).filled()) ++column;
    return column;
}

}  // namespace

TEST_CASE("garbage follows the seed, with one hole a row and never two in line") {
    const Mode mode{.garbage_rows = 15};
    const Board board = Game{mode, {}, 1}.board();
    CHECK(board == Game{mode, {}, 1}.board());
    CHECK(board != Game{mode, {}, 2}.board());
    CHECK(board.block_count() == 15 * 9);
    for (int row = 1; row < 15; ++row) CHECK(hole_in(board, row) != hole_in(board, row - 1));
}

TEST_CASE("cleared garbage is replaced when the combo ends, until the goal needs no more") {
    const Figure dot{.name = "D", .blocks = {{0, 0}}};
    Player player{
        "D", {}, {.columns = 3, .figures = {dot}, .clear_pause = 0ms, .garbage_rows = 2, .goal = {.garbage = 3}}};
    const auto drop_in = [&player](int column) {
        player.tap(Action::left);
        player.tap(Action::right, column);
        player.tap(Action::hard_drop);
    };
    const auto garbage = [&player] { return static_cast<int>(player.game.board().garbage_rows().count()); };
    drop_in(hole_in(player.game.board(), 1));
    CHECK(garbage() == 1);
    const int hole = hole_in(player.game.board(), 0);
    drop_in((hole + 1) % 3);
    CHECK(garbage() == 2);
    drop_in(hole);
    drop_in((hole + 1) % 3);
    CHECK(player.game.tally().garbage == 2);
    CHECK(player.all<GarbageRose>().size() == 1);
    CHECK_FALSE(player.game.ending());
}

TEST_CASE("undo restores the board, queue, hold and tally, as far back as the mode keeps") {
    Player player{"OTIJ", {"####..####"}, {.undo = 2}};
    CHECK_FALSE(player.game.can_undo());
    std::vector<Game> before;
    for (int piece = 0; piece < 3; ++piece) {
        before.push_back(player.game);
        if (piece == 1) player.tap(Action::hold);
        player.tap(Action::hard_drop);
        if (player.game.phase() == Phase::clearing) player.wait(300ms);
    }
    for (const std::size_t piece : {2U, 1U, 1U}) {
        player.tap(Action::undo);
        CHECK(player.game.board() == before[piece].board());
        CHECK(player.game.tally() == before[piece].tally());
        CHECK(player.game.piece() == before[piece].piece());
        CHECK(player.game.held() == before[piece].held());
        CHECK(std::ranges::equal(player.game.previews(), before[piece].previews()));
    }
    CHECK(player.all<Undone>().size() == 2);
}

TEST_CASE("undo during a clear takes back the piece that made it, and other modes ignore it") {
    const int depth = GENERATE(0, 5);
    Player player{"OT", {"####..####"}, {.undo = depth}};
    player.tap(Action::hard_drop);
    player.tap(Action::undo);
    player.wait(400ms);
    CHECK(player.name() == (depth > 0 ? "O" : "T"));
    CHECK(player.game.tally().lines == (depth > 0 ? 0 : 1));
}

TEST_CASE("topping out wipes the board where the mode says so, and even that can be undone") {
    Player player{"", {}, {.undo = 1, .top_out = TopOut::wipe}};
    while (player.all<Wiped>().empty() && player.pieces() < 40) player.tap(Action::hard_drop);
    CHECK(player.game.board().block_count() == 0);
    player.tap(Action::undo);
    CHECK(player.game.board().stack_height() > 17);
    player.tap(Action::hard_drop, 100);
    CHECK_FALSE(player.game.ending());
}

TEST_CASE("under step locking a piece locks when it next fails to fall, and the next waits to enter") {
    Player player{"OO", {}, console_mode()};
    player.tap(Action::hard_drop);
    player.wait(20 * 800ms - 1ms);
    CHECK(player.game.fall_permille() == 0);
    player.tap(Action::left);
    CHECK(player.pieces() == 0);
    player.wait(100ms);
    CHECK(player.game.phase() == Phase::entering);
    player.tap(Action::turn_clockwise);
    player.wait(1ms);
    CHECK(player.piece().orientation == Orientation::spawn);
}

TEST_CASE("a mode's own handling overrules the player's, with the NES's quirks") {
    Player player{"OO", {}, console_mode(), {.das = 1ms, .arr = 0ms, .soft_drop_factor = Handling::instant}};
    player.wait(1ms);
    player.press(Action::left);
    player.wait(365ms);
    CHECK(player.x() == 2);
    player.press(Action::soft_drop);
    player.wait(400ms);
    CHECK(player.piece().position == Point{2, 8});
    player.wait(1s);
    CHECK(player.pieces() == 1);
    CHECK(player.y() == 19);

    Mode low = console_mode();
    low.gravity = {50ms};
    Player charged{"O", {"...#......", "..........", "..........", ".........."}, low};
    charged.wait(16 * 50ms);
    charged.press(Action::left);
    charged.wait(2 * 50ms + 1ms);
    CHECK(charged.x() == 3);
}

TEST_CASE("the NES randomiser repeats a figure one time in 28") {
    Queue queue{{.randomiser = Randomiser::nes}, 9};
    std::array<int, 7> dealt{};
    int repeats = 0;
    for (int count = 0; count < 14'000; ++count) {
        const FigureIndex figure = queue.take();
        ++dealt.at(figure);
        repeats += figure == queue.previews().front() ? 1 : 0;
    }
    CHECK(repeats == Approx(500).margin(70));
    for (const int count : dealt) CHECK(count == Approx(2000).margin(150));
}

TEST_CASE("the first level can last longer than the rest") {
    const Mode mode{.start_level = 19, .first_level_lines = 130};
    CHECK(level_after(mode, 129) == 19);
    CHECK(level_after(mode, 130) == 20);
    CHECK(level_after(mode, 140) == 21);
}

TEST_CASE("the player's choice of rotation changes only modes that use SRS") {
    CHECK(with_rotation({}, {}) == Mode{});
    CHECK(with_rotation({}, {.srs_plus = true}).figures == tetrominoes(RotationSystem::srs_plus));
    Player player{"T", {}, with_rotation({}, {.half_turns = false})};
    player.tap(Action::turn_half);
    CHECK(player.all<Turned>().empty());
    const Mode other{.figures = {Figure{.blocks = {{0, 0}}}}};
    CHECK(with_rotation(other, {true, false}) == other);
}

TEST_CASE("clears are counted by kind") {
    Player quad{"I", std::vector<std::string>(4, "#####.####")};
    quad.tap(Action::turn_clockwise);
    quad.tap(Action::hard_drop);
    CHECK(quad.game.tally().clears == std::array{0, 0, 0, 1, 0, 0, 0, 0, 0, 1});

    Player spin{"T", {"...#......", "###...####", "####.#####"}};
    spin.tap(Action::turn_clockwise);
    spin.land();
    spin.tap(Action::turn_clockwise);
    spin.tap(Action::hard_drop);
    CHECK(spin.game.tally().clears == std::array{0, 0, 0, 0, 0, 0, 0, 1, 0, 0});
    CHECK(name_of(ClearKind::spin_double) == "Spin doubles");
}

TEST_CASE("no wild value in a mode or a handling gets into a game") {
    const int wild = GENERATE(INT_MIN, INT_MAX);
    const Milliseconds age = wild < 0 ? Milliseconds::min() : Milliseconds::max();
    std::vector<Mode> modes{
        {.columns = wild},
        {.rows = wild},
        {.hidden_rows = wild},
        {.randomiser = Randomiser{9}},
        {.previews = wild},
        {.undo = wild},
        {.columns = 500, .rows = 400, .undo = 1000},
        {.gravity = {Microseconds{age.count()}}},
        {.start_level = wild},
        {.lines_per_level = wild},
        {.first_level_lines = wild},
        {.locking = Locking{9}},
        {.lock_delay = age},
        {.lock_resets = wild},
        {.clear_pause = age},
        {.entry_delay = {}},
        {.entry_delay = {age}},
        {.handling = FixedHandling{.das = age}},
        {.handling = FixedHandling{.arr = age}},
        {.handling = FixedHandling{.soft_drop = 0us}},
        {.garbage_rows = wild},
        {.top_out = TopOut{9}},
        {.scoring = {.spin = {wild}}},
        {.scoring = {.back_to_back_percent = wild}},
        {.scoring = {.combo = wild}},
        {.goal = {.lines = 0}},
        {.goal = {.time = age}},
        {.goal = {.garbage = 1}},
        {.ranking = Ranking::time},
        {.ranking = Ranking{9}},
    };
    modes.emplace_back().figures[0].blocks[0].x = wild;
    modes.emplace_back().figures[0].pivot = {wild, wild};
    modes.emplace_back().figures[0].spawn_shift.x = wild;
    modes.emplace_back().figures[0].kicks.at(Orientation::left, Turn::half) = {{0, wild}};
    for (std::size_t index = 0; index < modes.size(); ++index) {
        CAPTURE(index);
        CHECK(find_fault(modes[index]));
    }
    for (const Handling& handling : {Handling{.das = age}, Handling{.arr = age}, Handling{.das_cut = age},
                                     Handling{.soft_drop_factor = wild}, Handling{.drop_guard = age}})
        CHECK_THROWS_AS((Game{{}, handling, 1}), std::invalid_argument);
}

}  // namespace skewfall::rules
