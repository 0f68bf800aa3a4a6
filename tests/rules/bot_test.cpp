#include <game/bot/bot.hpp>

#include "player.hpp"
#include "support/allocations.hpp"
#include "support/bot_play.hpp"

namespace skewfall::rules {
namespace {

#ifdef NDEBUG
constexpr bool optimised_rules = true;
#else
constexpr bool optimised_rules = false;
#endif

constexpr BotPace brisk_pace{1ms, 1ms, 1ms};

std::size_t count_placements(const Mode& mode, MoveGenerator& moves, const Board& board, std::string_view queue) {
    const FigureIndex index = figure_called(mode, queue.front());
    const auto found = moves.placements(board, mode.figures[index], spawned(mode, index));
    if (queue.size() == 1) return found.size();
    std::size_t count = 0;
    for (const Piece& piece : std::vector<Piece>{found.begin(), found.end()}) {
        Board next = board;
        next.put(mode.figures[index], piece);
        next.remove(next.full_rows());
        count += count_placements(mode, moves, next, queue.substr(1));
    }
    return count;
}

void play_pieces(Game& game, Bot& bot, int pieces) {
    while (game.tally().pieces < pieces && !game.ending()) {
        play_until(game, bot, game.time() + 16ms);
        game.clear_events();
    }
}

}  // namespace

TEST_CASE("the numbers of placements are the published ones") {
    const auto [queue, counts] = GENERATE(table<std::string, std::vector<std::size_t>>({
        {"IIII", {17, 289, 5069, 92025}},
        {"IOLJ", {17, 153, 5266, 188374}},
        {"TIOL", {34, 600, 5578, 201082}},
    }));
    const Mode mode = with_rotation({}, {.half_turns = false});
    MoveGenerator moves{mode};
    for (std::size_t depth = 1; depth <= (optimised_rules ? 4U : 2U); ++depth)
        CHECK(count_placements(mode, moves, Board{mode}, queue.substr(0, depth)) == counts[depth - 1]);
}

TEST_CASE("the bot survives 10,000 pieces at low gravity, and its memory stays flat") {
    Game game{{.lines_per_level = 0, .clear_pause = 0ms}, {}, 1};
    Bot bot{game.mode(), brisk_pace};
    const std::size_t before = test::allocations();
    play_pieces(game, bot, optimised_rules ? 10'000 : 100);
    const std::size_t after = test::allocations();
    CHECK(after == before);
    CHECK_FALSE(game.ending());
    CHECK(game.tally().count(ClearKind::quad) > game.tally().lines / 8);
}

TEST_CASE("the bot makes the same presses at any frame rate, at a pace that can be watched") {
    const auto play = [](Milliseconds frame) {
        Game game{{}, {}, 5};
        Bot bot{game.mode()};
        for (Milliseconds now = 0ms; now <= 6s; now += frame) play_until(game, bot, now);
        return game;
    };
    const Game smooth = play(3ms);
    CHECK(std::ranges::equal(smooth.events(), play(200ms).events()));
    CHECK(smooth.tally().pieces >= 6);
    CHECK(smooth.tally().pieces <= 15);
}

TEST_CASE("the bot tucks a piece under an overhang") {
    Player player{"O", {"##........", "....######", "....######"}, {.previews = 0, .hold = false}};
    Bot bot{player.game.mode()};
    play_pieces(player.game, bot, 1);
    CHECK(player.game.board().at({0, 0}).filled());
}

TEST_CASE("the bot copes with any gravity, board, figures and handling") {
    const Figure corner{.blocks = {{0, 0}, {1, 0}, {0, 1}}};
    const std::vector<std::pair<Mode, Handling>> games{
        {{.start_level = 20}, {.arr = 0ms, .soft_drop_factor = Handling::instant}},
        {{.hard_drop = false, .gravity = {0us}}, {}},
        {{.columns = 5, .rows = 8, .figures = {corner}, .previews = 0}, {.das = 0ms}},
        {{.columns = 4, .rows = 400}, {}},
    };
    for (const auto& [mode, handling] : games) {
        Game game{mode, handling, 3};
        Bot bot{mode, brisk_pace};
        play_pieces(game, bot, 20);
        CAPTURE(mode.columns, mode.start_level);
        CHECK_FALSE(game.ending());
        CHECK(game.tally().lines >= 2);
    }
}

}  // namespace skewfall::rules
