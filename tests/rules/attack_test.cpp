#include <cmath>
#include <map>

#include <game/rules/incoming.hpp>

#include "player.hpp"
#include "versus_cases.hpp"

namespace skewfall::rules {

namespace {

AttackTable table_called(std::string_view name) { return attack_table_called(name).value(); }

Spin spin_called(const std::string& name) {
    return std::map<std::string, Spin>{{"none", Spin::none}, {"mini", Spin::mini}, {"full", Spin::full}}.at(name);
}

AttackTable table_of_case(const std::string& rules) {
    if (rules == "ppt") return table_called("classic");
    if (rules.starts_with("tetrio_s2")) return table_called("surge");
    AttackTable table;
    if (rules == "tetrio_s1") return table;
    table.combo_percent = 0;
    table.back_to_back_grows = false;
    table.combo = rules == "tetrio_classic_combo" ? table_called("classic").combo
                                                  : std::vector{0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4};
    return table;
}

/// One sequence of attack_cases.jsonl. A frame there is a millisecond here.
struct AttackCase {
    explicit AttackCase(const Json& given)
        : table{table_of_case(given["rules"])}, permille{given["rules"] == "tetrio_s2_x1.5" ? 1500 : 1000} {}

    void play(const Json& step) {
        const Json& expect = step["expect"];
        for (const Json& packet : step.value("incoming", Json::array()))
            incoming.add({packet["lines"], Milliseconds{packet["frame"].get<int>() + 20}});
        const int lines = step["lines"];
        combo = lines > 0 ? combo + 1 : -1;
        const Clear clear{lines, spin_called(step["spin"]), std::max(combo, 0), false, step["perfect_clear"]};
        const int chain_before = chain;
        const Attack attack = attack_for(table, clear, {chain, step["garbage_rows_cleared"] > 0, permille});
        chain = attack.chain;
        const Attack::Packets sent = incoming.cancel(attack.packets, ++pieces <= table.opener_pieces);

        REQUIRE(combo == expect["combo"]);
        REQUIRE(attack.lines() == expect["attack"]);
        REQUIRE(std::accumulate(sent.begin(), sent.end(), 0) == expect["sent"]);
        if (expect.contains("b2b_bonus")) REQUIRE((chain > chain_before && chain > 0) == expect["b2b_bonus"]);
        if (expect.contains("b2b")) check_parts(attack, expect);
        if (expect.contains("risen")) check_rise(step, lines);
    }

    void check_parts(const Attack& attack, const Json& expect) const {
        std::vector<int> packets{attack.packets.begin(), attack.packets.end()};
        std::erase(packets, 0);
        REQUIRE(chain == expect["b2b"]);
        REQUIRE(attack.surge() == expect["surge"]);
        REQUIRE(packets == expect["packets"].get<std::vector<int>>());
    }

    void check_rise(const Json& step, int lines) {
        const Milliseconds time{step["frame"].get<int>()};
        int risen = 0;
        while (lines == 0 && risen < mode.incoming.cap && incoming.take_row(time, mode, holes)) ++risen;
        std::vector<int> pending;
        for (const Packet& packet : incoming.packets()) pending.push_back(packet.lines);
        REQUIRE(risen == step["expect"]["risen"]);
        REQUIRE(pending == step["expect"]["pending"].get<std::vector<int>>());
    }

    AttackTable table;
    int permille;
    Mode mode;
    Incoming incoming;
    Garbage holes{1};
    int combo = -1;
    int chain = -1;
    int pieces = 0;
};

void play_case_keys(Player& player, const Json& step) {
    const std::map<std::string, Action> keys{{"moveLeft", Action::left},
                                             {"moveRight", Action::right},
                                             {"rotateCW", Action::turn_clockwise},
                                             {"rotateCCW", Action::turn_anticlockwise}};
    if (step["hold"]) player.tap(Action::hold);
    for (const std::string key : step["keys"]) {
        if (key == "softDrop") player.land();
        else player.tap(keys.at(key));
    }
    player.tap(Action::hard_drop);
}

}  // namespace

TEST_CASE("attacks agree with other engines") {
    for (const Json& given : versus_cases("attack_cases.jsonl")) {
        if (given.contains("disputed")) continue;
        AttackCase game{given};
        for (const Json& step : given["steps"]) {
            INFO("case " << given["id"] << ": " << step);
            game.play(step);
        }
    }
}

TEST_CASE("whole games find the same spins and attacks as other engines") {
    for (const Json& given : versus_cases("game_cases.jsonl")) {
        for (const auto& [ours, theirs] : {std::pair{"chain", "s1"}, {"surge", "s2"}, {"classic", "ppt"}}) {
            const Mode mode{.lock_resets = 0, .clear_pause = 0ms, .attack = table_called(ours)};
            Player player{given["queue"].get<std::string>(), {}, mode};
            for (const Json& step : given["steps"]) {
                INFO(ours << ", piece " << player.pieces() << ": " << step);
                const std::int64_t before = player.game.tally().attack;
                player.game.clear_events();
                play_case_keys(player, step);
                const Clear clear = player.all<Locked>().at(0).clear;
                REQUIRE(clear.lines == step["lines"]);
                REQUIRE(player.game.tally().attack - before == step[theirs]["attack"]);
                if (step[theirs].contains("spin")) REQUIRE(clear.spin == spin_called(step[theirs]["spin"]));
            }
        }
    }
}

TEST_CASE("the chain table follows its logarithms") {
    for (int chain = 2; chain < 200; ++chain) {
        for (int combo = 0; combo < 25; ++combo) {
            const double log = std::log1p(0.8 * chain);
            const double bonus = 1 + std::floor(log) + (1 + log - std::floor(log)) / 3;
            const int sent = attack_for({}, {.lines = 4, .combo = combo}, {.chain = chain - 1}).lines();
            REQUIRE(sent == static_cast<int>((4 + bonus) * (1 + combo / 4.0)));
        }
    }
    for (int combo = 2; combo < 500; ++combo)
        REQUIRE(attack_for({}, {.lines = 1, .combo = combo}, {}).lines() == static_cast<int>(std::log1p(1.25 * combo)));
}

TEST_CASE("each table treats a perfect clear and a broken chain in its own way") {
    const Clear perfect_quad{.lines = 4, .perfect = true};
    CHECK(attack_for(table_called("chain"), perfect_quad, {}).lines() == 14);
    CHECK(attack_for(table_called("surge"), perfect_quad, {}).lines() == 9);
    CHECK(attack_for(table_called("classic"), perfect_quad, {}).lines() == 10);
    CHECK(attack_for(table_called("surge"), {.lines = 2}, {.chain = 7}).packets == Attack::Packets{2, 2, 3, 1, 0});
    CHECK(attack_for(table_called("chain"), {.lines = 2}, {.chain = 7}).packets == Attack::Packets{0, 0, 0, 1, 0});
}

TEST_CASE("the largest numbers of a table send at most a full packet") {
    const AttackTable table{
        .lines = {max_attack}, .combo = {max_attack}, .combo_percent = max_attack, .back_to_back = max_attack};
    const Attack attack =
        attack_for(table, {.lines = 500, .combo = 2'000'000'000}, {2'000'000'000, true, max_attack_permille});
    CHECK(attack.lines() == max_attack);
}

}  // namespace skewfall::rules
