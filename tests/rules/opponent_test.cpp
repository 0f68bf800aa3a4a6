#include <algorithm>
#include <atomic>
#include <functional>
#include <iterator>
#include <thread>

#include <game/bot/duel.hpp>
#include <game/bot/level.hpp>
#include <game/bot/opponent.hpp>
#include <game/bot/playable.hpp>

#include "player.hpp"

namespace skewfall::rules {
namespace {

using Script = std::function<std::vector<Choice>(const Situation&, const std::stop_token&)>;

class ScriptedStrategy final : public Strategy {
public:
    explicit ScriptedStrategy(Script script) : script_{std::move(script)} {}
    std::vector<Choice> choose(const Situation& situation, const std::stop_token& stop) override {
        return script_(situation, stop);
    }

private:
    Script script_;
};

/// Piles every piece against the left wall.
Script piling_left(const Mode& mode) {
    return [mode](const Situation& situation, const std::stop_token&) {
        const Figure& figure = mode.figures[situation.piece.figure];
        Piece piece = spawned(mode, situation.piece.figure);
        piece.position.x = -bounds(figure).low.x;
        return std::vector{Choice{.target = dropped(situation.board, figure, piece)}};
    };
}

std::vector<Choice> giving_up(const Situation&, const std::stop_token&) { throw Forfeit{"it is tired"}; }

/// The opponent has board 0, and nobody plays the other.
Round round_against(const Mode& mode) {
    return {mode, std::array{Entrant{Opponent::handling}, Entrant{}}, 4, Delivery::at_once};
}

/// With `patient`, no game time passes while the opponent thinks.
void let_opponent_play(Round& round, Opponent& opponent, Milliseconds time, bool patient = true) {
    while (opponent.due() <= time) {
        round.advance_to(opponent.due());
        if (const std::optional<Step> step = opponent.act(round, 0)) round.apply(0, *step);
        while (patient && opponent.thinking()) std::this_thread::yield();
    }
}

const std::vector<std::string> double_slot{"####......", "###...####", "####.#####"};

}  // namespace

TEST_CASE("a route is the shortest, and ends in the spin that was asked for") {
    const Mode mode;
    const FigureIndex t = figure_called(mode, 'T');
    MoveGenerator moves{mode};
    const auto route = [&](const std::vector<std::string>& rows, const Piece& target, Spin spin) {
        std::vector<Move> found;
        const Route steps =
            moves.route(drawn(mode, rows), mode.figures[t], spawned(mode, t), target, spin).value_or(Route{});
        std::ranges::transform(steps, std::back_inserter(found), &RouteStep::move);
        return found;
    };
    using enum Move;
    CHECK(route(double_slot, {t, Orientation::reverse, {4, 1}}, Spin::full) == std::vector{clockwise, drop, clockwise});
    CHECK(route(double_slot, {t, Orientation::reverse, {4, 1}}, Spin::none).empty());
    CHECK(route({".#########"}, {t, Orientation::right, {0, 1}}, Spin::none) ==
          std::vector{clockwise, left, left, left, left, drop});
    CHECK(route({".#########"}, {t, Orientation::right, {0, 1}}, Spin::mini) ==
          std::vector{left, left, left, drop, clockwise});
}

TEST_CASE("the bot follows the first advice that it can, through hold and into a spin, at any gravity") {
    const Mode mode{.start_level = GENERATE(1, 12, 19)};
    Player player{"OT", double_slot, mode, Opponent::handling};
    const FigureIndex t = figure_called(mode, 'T');
    const std::vector<Choice> advice{{true, {t, Orientation::spawn, {4, 9}}},
                                     {true, {t, Orientation::spawn, {8, 2}}, Spin::full},
                                     {true, {t, Orientation::reverse, {4, 1}}, Spin::full}};
    for (Bot bot{mode}; player.pieces() == 0;) {
        player.game.advance_to(bot.due());
        if (const std::optional<Input> input = bot.act(player.game, advice)) player.game.apply(*input);
    }
    CHECK(player.game.tally().count(ClearKind::spin_double) == 1);
}

TEST_CASE("an opponent keeps its pace, in overtime too, and plays the next round") {
    Mode mode = duel_mode({});
    mode.gravity = {833ms};
    mode.lock_delay = 500ms;
    if (GENERATE(false, true)) mode.match->overtime = {.gravity_after = 0ms, .gravity_growth = 10'000};
    Opponent opponent{mode, make_strategy(mode, 1), 400ms};
    for (int rounds = 0; rounds < 2; ++rounds, opponent.begin_round()) {
        Round round = round_against(mode);
        let_opponent_play(round, opponent, 6s);
        CHECK(round.game(0).tally().pieces >= 12);
        CHECK(round.game(0).tally().pieces <= 17);
        CHECK(round.game(0).board().stack_height() <= 8);
    }
}

TEST_CASE("an opponent never waits for its strategy, and drops a question when its piece locks") {
    const Mode mode{.start_level = 19, .match = MatchRules{}};
    std::atomic<bool> asked = false;
    const Script stuck = [&asked](const Situation&, const std::stop_token& stop) {
        asked = true;
        while (!stop.stop_requested()) std::this_thread::yield();
        return std::vector<Choice>{};
    };
    Opponent opponent{mode, std::make_unique<ScriptedStrategy>(stuck), 300ms};
    Round round = round_against(mode);
    let_opponent_play(round, opponent, 1h, false);
    CHECK(round.verdict());
    CHECK(round.game(0).board() == round.game(1).board());
    while (!asked) std::this_thread::yield();
}

TEST_CASE("an opponent that forfeits resigns, and says why") {
    const Mode mode = duel_mode({});
    Opponent opponent{mode, std::make_unique<ScriptedStrategy>(giving_up), 300ms};
    Round round = round_against(mode);
    let_opponent_play(round, opponent, 1s);
    CHECK(round.game(0).ending() == Ending::resigned);
    CHECK(opponent.forfeit() == "it is tired");
}

TEST_CASE("a duel favours neither side") {
    const Mode mode = duel_mode({});
    ScriptedStrategy piling{piling_left(mode)};
    const auto careful = make_strategy(mode, 3);
    const DuelResult one_way = play_duel(mode, *careful, piling, {});
    const DuelResult other_way = play_duel(mode, piling, *careful, {.think_together = true});
    CHECK(one_way.winner == 0U);
    CHECK(other_way.winner == 1U);
    CHECK(one_way.sides[0].pieces == other_way.sides[1].pieces);
    CHECK_FALSE(play_duel(mode, piling, piling, {}).winner);

    const DuelResult cut_short = play_duel(mode, *careful, piling, {.most_pieces = 3});
    CHECK_FALSE(cut_short.winner);
    CHECK(cut_short.sides[1].pieces == 3);
}

TEST_CASE("a duel is lost by a forfeit, or by a move that cannot be played") {
    const Mode mode = duel_mode({});
    ScriptedStrategy piling{piling_left(mode)};
    ScriptedStrategy tired{giving_up};
    ScriptedStrategy floating{[](const Situation& situation, const std::stop_token&) {
        return std::vector{Choice{.target = situation.piece}};
    }};
    CHECK(play_duel(mode, piling, tired, {}).sides[1].forfeit == "it is tired");
    CHECK(play_duel(mode, floating, piling, {}).winner == 1U);
    CHECK_FALSE(play_duel(mode, floating, tired, {}).winner);
}

}  // namespace skewfall::rules
