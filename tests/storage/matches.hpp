#pragma once

#include <array>
#include <functional>
#include <string>

#include <game/replay/match_recorder.hpp>

#include "support/dice.hpp"

namespace skewfall::test {

/// A narrow well of bars and squares, in which random keys often clear rows, and every clear attacks.
inline rules::Mode scrappy_mode() {
    rules::Mode mode{.name = "Scrappy", .columns = 4, .rows = 10, .match = rules::MatchRules{}};
    mode.figures.resize(2);
    mode.attack.lines = {0, 1, 2};
    mode.attack.perfect_clear = 0;
    return mode;
}

inline game::MatchRecorder new_match(const rules::Mode& mode, std::size_t boards, rules::Delivery delivery, int seed) {
    std::vector<game::MatchPlayer> players(boards);
    for (std::size_t board = 0; board < boards; ++board)
        players[board] = {.name = std::array{"Ada", "Grace", "Edsger", "Barbara"}.at(board),
                          .remote = board > 0 && delivery == rules::Delivery::on_receipt};
    return {{mode, std::vector<rules::Entrant>(boards), static_cast<rules::Seed>(seed), delivery}, players};
}

/// Calls `act` for each board every 10 ms, until `overrun` after the verdict. With `Delivery::on_receipt`, messages
/// take a random time to arrive. The round is left for the caller to end.
inline void play_round(game::MatchRecorder& recorder, Dice& dice, const std::function<void(std::size_t)>& act,
                       Milliseconds overrun = {}) {
    const rules::Round& round = recorder.round();
    const bool at_once = recorder.replay().setup.delivery == rules::Delivery::at_once;
    for (Milliseconds now{0}; !round.verdict() || now <= round.verdict()->time + overrun; now += Milliseconds{10}) {
        if (at_once) recorder.advance_to(now);
        for (std::size_t board = 0; board < round.size(); ++board) {
            if (!at_once) recorder.advance_board(board, now);
            for (std::size_t from = 0; from < round.size(); ++from)
                if (round.can_receive(board, from) && dice.one_in(12)) recorder.apply(board, rules::Receive{from});
            act(board);
        }
        recorder.clear_events();
    }
}

inline void mash_board(game::MatchRecorder& recorder, std::size_t board, Dice& dice) {
    if (dice.one_in(3)) recorder.apply(board, rules::Input{rules::actions[dice.index(8)], dice.one_in(2)});
}

inline game::MatchReplay mashed_match(int seed, std::size_t boards = 2,
                                      rules::Delivery delivery = rules::Delivery::at_once) {
    Dice dice{seed};
    game::MatchRecorder recorder = new_match(scrappy_mode(), boards, delivery, seed);
    while (true) {
        play_round(recorder, dice, [&](std::size_t board) { mash_board(recorder, board, dice); }, Milliseconds{200});
        recorder.end_round();
        if (recorder.replay().standing.over) return recorder.replay();
        recorder.begin_round();
    }
}

}  // namespace skewfall::test
