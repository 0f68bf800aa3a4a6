#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include <game/net/guest_lobby.hpp>
#include <game/net/host_lobby.hpp>
#include <game/replay/replay_file.hpp>
#include <game/rules/tetrominoes.hpp>

#include "support/catch.hpp"
#include "support/dice.hpp"

namespace skewfall::test {

using namespace game;
using namespace game::net;
using namespace std::chrono_literals;

/// So narrow that random keys clear lines and send garbage. With no keys, a round lasts for minutes.
inline rules::Mode narrow_mode(int rounds_to_win = 2, int rows = 12) {
    rules::Mode mode{.name = "Narrow", .columns = 4, .rows = rows, .hidden_rows = 6};
    mode.figures.resize(2);  // I and O.
    mode.gravity = {10s};
    mode.clear_pause = 0ms;
    mode.attack.lines = {0, 1, 2, 3, 4};
    mode.attack.perfect_clear = 0;
    mode.match = rules::MatchRules{.rounds_to_win = rounds_to_win};
    return mode;
}

/// One machine in a match, whose player taps random keys.
struct Machine {
    std::unique_ptr<NetworkMatch> match;
    Dice dice{0};
    bool tapping = true;
    int frames_a_tap = 5;
    std::string news;

    void tap(rules::Action action, Milliseconds now) const {
        for (const bool pressed : {true, false}) match->apply(match->own_board(), {action, pressed}, now);
    }

    void frame(Milliseconds now) {
        using enum rules::Action;
        if (tapping && dice.one_in(frames_a_tap)) tap(dice.one_of({left, right, hard_drop}), now);
        match->advance(now);
        match->clear_events();
        for (const std::string& line : match->take_news()) news += line + '\n';
    }

    [[nodiscard]] const MatchReplay& replay() const { return match->recorder().replay(); }
    [[nodiscard]] const rules::Standing& standing() const { return replay().standing; }
};

/// Without what is rightly each machine's own.
inline MatchReplay shared_part(MatchReplay replay) {
    replay.date = {};
    replay.file_name.clear();
    for (MatchPlayer& player : replay.players) player.remote = false;
    return replay;
}

inline void check_verifies(const MatchReplay& replay) {
    rules::Standing standing = first_standing(replay.setup);
    for (const RecordedRound& record : replay.rounds) {
        CHECK_FALSE(standing.over);
        RoundRerun rerun{next_round(replay.setup, standing), record};
        rerun.play_to(record.length);
        CHECK(rerun.took_every_step());
        CHECK(rerun.round().verdict());
        count_round(standing, replay.setup, rerun.round());
    }
    CHECK((standing == replay.standing));
    if (!replay.rounds.empty()) CHECK(decode_any_replay(encode_replay(replay)));
}

/// The machines with these boards have finished, with one replay that verifies.
inline void check_agree(const std::vector<Machine>& machines, const std::vector<std::size_t>& boards) {
    const MatchReplay first = shared_part(machines[boards.front()].replay());
    for (const std::size_t board : boards) {
        CAPTURE(board, machines[board].news);
        CHECK(machines[board].match->over());
        CHECK((shared_part(machines[board].replay()) == first));
    }
    check_verifies(first);
}

}  // namespace skewfall::test
