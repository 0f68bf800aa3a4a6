#include <tuple>

#include <game/rules/match.hpp>

#include "player.hpp"
#include "support/allocations.hpp"
#include "support/chain_mode.hpp"

namespace skewfall::rules {
namespace {

using Picture = std::vector<std::string>;

/// Single blocks that spawn in the middle of five columns, and a bomb that reaches one cell, or two after a double.
Mode bomb_mode() {
    return {.columns = 5,
            .rows = 10,
            .figures = {{.blocks = {{0, 0}}}},
            .gravity = {0us},
            .clear_pause = 100ms,
            .specials = {{.name = "Bomb", .shape = BlastShape::box, .reach = {{1, 1}, {2, 2}}, .points = 10}},
            .chain = {.blast_step = 50ms, .fall_step = 30ms}};
}

/// The rows are top first. * is a special of kind 1, # a lone block, and blocks with one letter are joined.
Player player_on(const Mode& mode, const Picture& rows) {
    const std::vector<std::string_view> text{rows.begin(), rows.end()};
    Board board{mode};
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < mode.columns; ++x) {
            const char mark = rows.rbegin()[y][static_cast<std::size_t>(x)];
            if (mark == '.') continue;
            board.set({x, y}, {.figure = Cell::garbage,
                               .joins = mark >= 'a' ? joins_in_text(text, {x, y}) : Joins{0},
                               .special = mark == '*' ? SpecialKind{1} : SpecialKind{0}});
        }
    }
    Player player{""};
    player.game = Game{mode, {}, 1, {board}};
    return player;
}

Picture picture_of(const Board& board) {
    Picture rows;
    for (int y = board.stack_height() - 1; y >= 0; --y) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < board.width(); ++x) {
            const Cell cell = board.at({x, y});
            row += cell.special != 0 ? '*' : cell.filled() ? '#' : '.';
        }
    }
    return rows;
}

Picture after_dropping(Player& player) {
    player.tap(Action::hard_drop);
    player.wait(5s);
    return picture_of(player.game.board());
}

void follow_chain_event(Board& board, const Mode& mode, const Event& event) {
    if (const auto* lock = event.as<Locked>()) board.put(mode.figures[lock->piece.figure], lock->piece, lock->specials);
    if (const auto* fired = event.as<SpecialFired>())
        set_off(board, mode, *fired, board.full_rows(), [](Point, Cell) {});
    if (const auto* collapsed = event.as<RowsCollapsed>()) board.remove(collapsed->rows);
    if (const auto* emptied = event.as<RowsEmptied>()) board.erase(emptied->rows);
    if (event.is<BlocksFell>()) REQUIRE_FALSE(Cascade{mode}.fall(board).empty());
    if (const auto* rose = event.as<GarbageRose>()) board.raise_garbage(rose->hole, rose->special);
    if (event.is<Wiped>()) board.clear();
}

/// Whether the board's joins agree with each other, and no special is left lit.
bool is_sound(const Board& board) {
    for (int y = 0; y < board.stack_height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const auto joined = [&](Point step, Joins side) {
                return board.contains(Point{x, y} + step) && (board.at(Point{x, y} + step).joins & side) != 0;
            };
            if (board.at({x, y}).lit || joined({}, join::up) != joined({0, 1}, join::down) ||
                joined({}, join::right) != joined({1, 0}, join::left))
                return false;
        }
    }
    return true;
}

void play_a_piece(Game& game, Random& random) {
    const auto tap = [&game](Action action) {
        game.apply({action, true});
        game.apply({action, false});
    };
    constexpr std::array moves{Action::left, Action::right, Action::right, Action::turn_clockwise, Action::hold};
    for (auto presses = random.below(4); presses > 0; --presses) tap(moves[random.below(moves.size())]);
    tap(Action::hard_drop);
    while (game.phase() == Phase::clearing) game.advance_to(game.time() + 1ms);
}

}  // namespace

TEST_CASE("a blast has its shape, and grows with the rows cleared") {
    const auto cells = [](Blast blast) {
        int count = 0;
        blast.for_each_offset([&count](Point) { ++count; });
        return count;
    };
    CHECK(cells({BlastShape::box, {3, 1}}) == 21);
    CHECK(cells({BlastShape::cross, {3, 1}}) == 9);
    CHECK(cells({BlastShape::round, {2, 2}}) == 21);
    CHECK(cells(Special{}.blast_for(4)) == 1);
    CHECK(bomb_mode().special(1).blast_for(1).reach == Point{1, 1});
    CHECK(bomb_mode().special(1).blast_for(9).reach == Point{2, 2});

    Mode mode = bomb_mode();
    mode.figures = {{.blocks = {{0, 0}, {0, 1}}}};
    Player player = player_on(mode, {"##.##", "*#.##", "####.", "####.", "####."});
    CHECK(after_dropping(player) == Picture{"...#.", "...#.", "####."});
}

TEST_CASE("a blast sets off other specials a step later, and each link pays more") {
    Player player = player_on(bomb_mode(), {"*#.##", "#*##.", "##*#.", "####.", "*###."});
    CHECK(after_dropping(player) == Picture{"#....", "*###."});
    std::vector<std::tuple<Milliseconds, int, int, std::int64_t>> blasts;
    for (const Event& event : player.game.events())
        if (const auto* fired = event.as<SpecialFired>())
            blasts.emplace_back(event.time, fired->cell.x, fired->link, fired->points);
    CHECK(blasts == decltype(blasts){{0ms, 0, 1, 10}, {50ms, 1, 2, 20}, {100ms, 2, 3, 30}});
    CHECK(player.game.tally().most_links == 3);
}

TEST_CASE("groups fall whole in a cascade, and a row that they fill is the next link") {
    Mode mode = bomb_mode();
    const Picture rows{"aa..b", "##.##", "#.##.", "####."};
    Player plain = player_on(mode, rows);
    CHECK(after_dropping(plain) == Picture{"##..#", "#.##.", "####."});

    mode.chain.cascade = true;
    Player player = player_on(mode, rows);
    CHECK(after_dropping(player) == Picture{"##...", "#.##."});
    REQUIRE(player.all<RowsCleared>().size() == 2);
    CHECK(player.all<RowsCleared>()[1].link == 2);
    CHECK(player.all<RowsCleared>()[1].clear.combo == 1);
}

TEST_CASE("a block that only falls through a row does not clear it") {
    Mode mode = bomb_mode();
    mode.chain.cascade = true;
    Player player = player_on(mode, {"....b", "##.##", "aaaa.", "a...."});
    player.tap(Action::hard_drop);
    while (player.all<BlocksFell>().size() < 2) player.wait(1ms);
    CHECK(player.game.board().full_rows().any());
    CHECK(player.game.clearing_rows().none());
    player.wait(1s);
    CHECK(picture_of(player.game.board()) == Picture{"####.", "#...#"});
}

TEST_CASE("a special can let every block fall, in a mode that does not cascade") {
    Mode mode = bomb_mode();
    mode.specials = {{.loosens = true}};
    Player player = player_on(mode, {"*#.##", "aaaa.", "a...."});
    CHECK(after_dropping(player) == Picture{"#....", "####."});
}

TEST_CASE("a special's attack cancels garbage, and a goal of specials is won when the chain ends") {
    Mode mode = bomb_mode();
    mode.specials[0].attack = 2;
    mode.garbage_timer = GarbageTimer{.interval = 1h};
    mode.goal.specials = 1;
    Player player = player_on(mode, {"*#.##", "#*##."});
    player.game.receive_garbage(5);
    player.tap(Action::hard_drop);
    player.wait(1s);
    CHECK(player.game.incoming().lines() == 1);
    CHECK(player.game.tally().specials == 2);
    CHECK(player.game.ending() == Ending::goal_reached);
    CHECK(player.game.time() == 150ms);
}

TEST_CASE("pieces are dealt specials by the rarest rule, and keep them through hold and undo") {
    Mode mode{.undo = 5};
    mode.specials = {{.one_block_every = 2, .all_blocks_every = 6}, {.one_block_every = 3}};
    Player player{"", {}, mode};
    CHECK(std::ranges::equal(player.game.previews(), Player{""}.game.previews()));
    std::vector<int> kinds(5);
    for (std::size_t index = 0; index < kinds.size(); ++index) kinds[index] = player.game.preview_specials(index).kind;
    CHECK(kinds == std::vector{1, 2, 1, 0, 1});
    CHECK(player.game.preview_specials(4).block == PieceSpecials::all_blocks);

    const PieceSpecials second = player.game.preview_specials(0);
    player.tap(Action::hard_drop);
    CHECK(player.game.piece_specials() == second);
    player.tap(Action::hold);
    player.tap(Action::hard_drop);
    const Game before = player.game;
    player.tap(Action::hold);
    CHECK(player.game.piece_specials() == second);
    player.tap(Action::hard_drop);
    player.tap(Action::undo);
    CHECK(player.game.held_specials() == second);
    CHECK(hash_of(player.game) == hash_of(before));
}

TEST_CASE("the hash of a game tells a special from a plain block") {
    CHECK(hash_of(player_on(bomb_mode(), {"*#..."}).game) != hash_of(player_on(bomb_mode(), {"##..."}).game));
}

TEST_CASE("a piece that locks on a plug clears its row, and those of the plugs stacked under it") {
    Mode mode = bomb_mode();
    mode.specials = {{.garbage_percent = 100, .plugs_hole = true}};
    Board board{mode};
    for (const int hole : {2, 2, 0, 2}) board.raise_garbage(hole, {1, hole});
    CHECK(board.full_rows().none());
    Player player{""};
    player.game = Game{mode, {}, 1, {board}};
    CHECK(after_dropping(player) == Picture{"..#..", "*####", "##*##"});
    CHECK(player.game.tally().lines == 2);
    CHECK(player.game.tally().attack == 1);
    CHECK(after_dropping(player) == Picture{"..#..", "..#..", "*####", "##*##"});
}

TEST_CASE("timed garbage comes ever sooner, down to its limit, and a double cancels a line") {
    Mode mode = bomb_mode();
    mode.figures = {{.blocks = {{0, 0}, {0, 1}}}};
    mode.garbage_timer = GarbageTimer{.interval = 1s, .quicken_permille = 500, .fastest = 300ms, .lines = {1, 2}};
    Player player = player_on(mode, {"##.##", "##.##", "####."});
    player.wait(2200ms);
    std::vector<std::pair<Milliseconds, int>> arrivals;
    for (const Event& event : player.game.events())
        if (const auto* arrived = event.as<GarbageArrived>()) arrivals.emplace_back(event.time, arrived->lines);
    CHECK(arrivals == std::vector<std::pair<Milliseconds, int>>{{1000ms, 1}, {1500ms, 2}, {1800ms, 1}, {2100ms, 2}});
    player.tap(Action::hard_drop);
    CHECK(player.game.incoming().lines() == 5);
}

TEST_CASE("specials, chains and timers that cannot be played are refused") {
    const std::vector<Mode> modes{
        {.specials = {{.reach = {{max_blast_reach + 1, 0}}}}},
        {.specials = {{.shape = BlastShape{3}}}},
        {.specials = {{.one_block_every = -1}}},
        {.specials = {{.garbage_percent = 101}}},
        {.specials = std::vector<Special>(max_specials + 1)},
        {.figures = {{.blocks = {{0, 0}}, .specials = {1}}}},
        {.figures = {{.blocks = {{0, 0}}, .specials = {0, 0}}}},
        {.chain = {.fall_step = 0ms}},
        {.columns = 500, .chain = {.cascade = true}},
        {.goal = {.specials = 1}},
        {.goal = {.lines = 1}, .ranking = Ranking::longest},
        {.garbage_timer = GarbageTimer{.lines = {}}},
        {.garbage_timer = GarbageTimer{.fastest = 0ms}},
        {.undo = 1, .garbage_timer = GarbageTimer{}},
    };
    for (std::size_t index = 0; index < modes.size(); ++index) {
        CAPTURE(index);
        CHECK(find_fault(modes[index]));
    }
}

TEST_CASE("through any chain the events tell the whole story, and the board is left sound") {
    int specials = 0;
    int most_links = 0;
    for (Seed seed = 0; seed < 32; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Game game{random_chain_mode(seed), {}, seed};
        Board mirror = game.board();
        for (int piece = 0; piece < 60; ++piece) {
            play_a_piece(game, random);
            for (const Event& event : game.events()) follow_chain_event(mirror, game.mode(), event);
            game.clear_events();
            REQUIRE(mirror == game.board());
            REQUIRE(is_sound(mirror));
            REQUIRE(mirror.full_rows().none());
        }
        specials += game.tally().specials;
        most_links = std::max(most_links, game.tally().most_links);
    }
    CHECK(specials > 200);
    CHECK(most_links >= 4);
}

TEST_CASE("chains allocate nothing") {
    Random random{5};
    Game game{random_chain_mode(5), {}, 5};
    const std::size_t before = test::allocations();
    for (int piece = 0; piece < 100; ++piece) {
        play_a_piece(game, random);
        game.clear_events();
    }
    const std::size_t after = test::allocations();
    CHECK(after == before);
    CHECK(game.tally().specials > 0);
}

}  // namespace skewfall::rules
