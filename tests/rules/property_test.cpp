#include <set>

#include "player.hpp"
#include "support/allocations.hpp"

namespace skewfall::rules {
namespace {

int between(Random& random, int low, int high) {
    return low + static_cast<int>(random.below(static_cast<std::uint64_t>(high - low) + 1));
}

Figure random_figure(Random& random, int widest) {
    std::set<std::pair<int, int>> cells;
    for (int count = between(random, 1, 7); count > 0; --count) {
        const int x = between(random, 0, std::min(widest, 4) - 1) - 1;
        cells.emplace(x, between(random, -1, 1));
    }
    const int corner = between(random, 0, 1);
    Figure figure{.pivot = {corner, corner}, .spins = true};
    for (const auto& [x, y] : cells) figure.blocks.push_back({x, y});
    return figure;
}

/// Narrow boards, so that rows fill by chance.
Mode random_mode(Random& random) {
    Mode mode{.columns = between(random, 1, 6),
              .rows = between(random, 1, 30),
              .hidden_rows = between(random, 3, 6),
              .figures = {},
              .previews = between(random, 0, 6),
              .start_level = between(random, 1, 20),
              .lock_delay = 100ms * between(random, 0, 3),
              .lock_resets = between(random, 0, 15),
              .clear_pause = 60ms * between(random, 0, 2)};
    mode.randomiser = static_cast<Randomiser>(between(random, 0, 1));
    mode.locking = static_cast<Locking>(between(random, 0, 1));
    mode.top_out = static_cast<TopOut>(between(random, 0, 1));
    mode.entry_delay = {0ms, 25ms * between(random, 0, 1)};
    if (mode.columns > 1) mode.garbage_rows = between(random, 0, mode.rows - 1) / 4;
    if (between(random, 0, 3) == 0) mode.handling = FixedHandling{.nes_quirks = between(random, 0, 1) == 1};
    for (int count = between(random, 1, 5); count > 0; --count)
        mode.figures.push_back(random_figure(random, mode.columns));
    return mode;
}

Game random_game(Random& random) {
    const Handling handling{.das = 30ms * between(random, 0, 4),
                            .arr = 9ms * between(random, 0, 2),
                            .das_cut = 10ms * between(random, 0, 2),
                            .soft_drop_factor = 10 * between(random, 0, 2)};
    const Mode mode = between(random, 0, 3) == 0 ? Mode{} : random_mode(random);
    return {mode, handling, random.next()};
}

std::vector<std::pair<Milliseconds, Input>> random_inputs(Random& random) {
    std::vector<std::pair<Milliseconds, Input>> inputs;
    for (Milliseconds time{0}; time < 6s; time += 1ms * between(random, 0, 40))
        inputs.emplace_back(time, Input{actions.at(random.below(actions.size())), random.below(2) == 0});
    return inputs;
}

/// What a view would show if it followed the events alone.
struct Mirror {
    Board board;
    std::optional<Piece> piece;

    void follow(const Mode& mode, const Event::What& what) {
        if (const auto* spawn = std::get_if<Spawned>(&what)) piece = spawn->piece;
        if (const auto* move = std::get_if<Moved>(&what)) go(move->from, move->to);
        if (const auto* turn = std::get_if<Turned>(&what)) go(turn->from, turn->to);
        if (const auto* drop = std::get_if<HardDropped>(&what)) go(drop->from, drop->to);
        if (const auto* collapse = std::get_if<RowsCollapsed>(&what)) board.remove(collapse->rows);
        if (const auto* garbage = std::get_if<GarbageRose>(&what)) board.raise_garbage(garbage->hole);
        if (std::holds_alternative<Wiped>(what)) board.clear();
        if (const auto* lock = std::get_if<Locked>(&what)) put(mode.figures[lock->piece.figure], lock->piece);
        if (std::holds_alternative<GameOver>(what)) piece.reset();
    }

    void go(const Piece& from, const Piece& to) {
        REQUIRE(piece == from);
        piece = to;
    }

    void put(const Figure& figure, const Piece& locked) {
        REQUIRE(piece == locked);
        REQUIRE(fits(board, figure, locked));
        REQUIRE(dropped(board, figure, locked) == locked);
        const std::vector<Joins> joins = joins_of(figure, locked.orientation);
        for (std::size_t block = 0; block < figure.blocks.size(); ++block)
            board.set(cell_of(figure, locked, block), {locked.figure, static_cast<std::uint16_t>(block), joins[block]});
        piece.reset();
    }
};

}  // namespace

TEST_CASE("neither the frame rate nor copying a game changes it") {
    const Seed seed = GENERATE(range<Seed>(0, 30));
    CAPTURE(seed);
    Random random{seed};
    Game whole = random_game(random);
    Game sliced = whole;
    for (const auto& [time, input] : random_inputs(random)) {
        whole.advance_to(time);
        whole.apply(input);
        for (Milliseconds frame = sliced.time(); frame < time && !sliced.ending(); frame += 1ms * between(random, 0, 9))
            sliced.advance_to(frame);
        sliced.advance_to(time);
        if (random.below(50) == 0) sliced = Game{sliced};
        sliced.apply(input);
    }
    CHECK(std::ranges::equal(whole.events(), sliced.events()));
    CHECK(whole.tally() == sliced.tally());
    CHECK(whole.board() == sliced.board());
}

TEST_CASE("the same timed presses give the same game at 30, 60, 144 and 360 frames a second and across a stall") {
    const Seed seed = GENERATE(range<Seed>(40, 46));
    Random random{seed};
    const Game start{
        {.undo = 2, .top_out = TopOut::wipe}, {.das = 60ms, .arr = 7ms * (seed % 2), .das_cut = 9ms}, seed};
    const auto inputs = random_inputs(random);
    const auto play = [&](int rate, Milliseconds stall) {
        Game game = start;
        auto next = inputs.begin();
        for (int frame = 0; game.time() < 7s; ++frame) {
            const Milliseconds now = std::min(1000ms * frame / rate + (frame > rate ? stall : 0ms), 7000ms);
            for (; next != inputs.end() && next->first <= now; ++next) {
                game.advance_to(next->first);
                game.apply(next->second);
            }
            game.advance_to(now);
        }
        return game;
    };
    const Game reference = play(1000, 0ms);
    CHECK(reference.events().size() > 100);
    for (const int rate : {30, 60, 144, 360}) {
        for (const Milliseconds stall : {0ms, 200ms}) {
            const Game game = play(rate, stall);
            CAPTURE(seed, rate, stall.count());
            CHECK(std::ranges::equal(game.events(), reference.events()));
            CHECK(game.tally() == reference.tally());
        }
    }
}

TEST_CASE("on any board with any figures, the events tell the whole story") {
    int lines = 0;
    for (Seed seed = 100; seed < 180; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Game game = random_game(random);
        const Mode& mode = game.mode();
        Mirror mirror{game.board()};
        for (const auto& [time, input] : random_inputs(random)) {
            game.advance_to(time);
            game.apply(input);
        }
        for (const Event& event : game.events()) mirror.follow(mode, event.what);
        CHECK(mirror.board == game.board());
        CHECK(mirror.piece == game.piece());
        lines += game.tally().lines;
    }
    CHECK(lines > 100);
}

TEST_CASE("playing allocates nothing") {
    Random random{7};
    Game game{{.columns = 4, .rows = 60, .undo = 3, .garbage_rows = 2, .top_out = TopOut::wipe}, {}, 7};
    const auto inputs = random_inputs(random);
    const std::size_t before = test::allocations();
    for (const auto& [time, input] : inputs) {
        game.advance_to(time);
        game.apply(input);
        game.clear_events();
    }
    const std::size_t after = test::allocations();
    CHECK(after == before);
    CHECK(game.tally().pieces > 0);
}

}  // namespace skewfall::rules
