#include <support/files.hpp>

#include <game/replay/playhead.hpp>
#include <game/replay/replay_file.hpp>
#include <game/storage/archive.hpp>

#include "games.hpp"
#include "matches.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

using BoardSteps = std::vector<std::vector<game::RecordedStep>>;

/// Plays the boards in a random order, a little at a time, as their steps might come in from a network.
void play_with_lag(game::MatchRecorder& recorder, const BoardSteps& boards, test::Dice& dice) {
    const rules::Round& round = recorder.round();
    std::vector<std::size_t> next(boards.size());
    const int longest_burst = dice.whole(1, 3000);
    for (int after_verdict = dice.whole(0, 5); !round.verdict() || after_verdict-- > 0;) {
        const std::size_t board = dice.index(boards.size());
        const Milliseconds until = round.game(board).time() + Milliseconds{dice.whole(0, longest_burst)};
        bool waits = false;
        while (!waits && next[board] < boards[board].size() && boards[board][next[board]].time <= until) {
            const game::RecordedStep& step = boards[board][next[board]];
            recorder.advance_board(board, step.time);
            waits = !recorder.apply(board, step.step);  // Its message has not been sent on this machine yet.
            if (!waits) ++next[board];
        }
        if (!waits) recorder.advance_board(board, until);
        if (dice.one_in(2)) recorder.clear_events();
    }
}

std::string fault_in(const game::MatchReplay& match) {
    const game::AnyReplay stored = game::decode_any_replay(game::encode_replay(match)).value();
    return game::check_match(std::get<game::MatchReplay>(stored), {}).value().fault.value_or("");
}

std::vector<std::uint64_t> state_of(const game::MatchRerun& run) {
    std::vector<std::uint64_t> state{static_cast<std::uint64_t>(run.time().count()),
                                     static_cast<std::uint64_t>(run.standing().rounds)};
    for (std::size_t board = 0; board < run.round().size(); ++board)
        state.push_back(rules::hash_of(run.round().game(board)));
    return state;
}

}  // namespace

TEST_CASE("a match gives the same replay in whatever order and with whatever lag its boards are played") {
    const std::size_t boards = GENERATE(2U, 3U, 4U);
    std::int64_t received = 0;
    for (int seed = 1; seed <= 12; ++seed) {
        CAPTURE(boards, seed);
        test::Dice dice{seed};
        game::MatchRecorder first = test::new_match(test::scrappy_mode(), boards, rules::Delivery::on_receipt, seed);
        std::vector<game::MatchRecorder> others(3, first);
        const auto act = [&](std::size_t board) {
            test::mash_board(first, board, dice);
            if (dice.one_in(3000)) first.apply(board, rules::Resign{});
        };
        test::play_round(first, dice, act, 500ms);
        BoardSteps steps;
        for (std::size_t board = 0; board < boards; ++board)
            steps.emplace_back(first.steps(board).begin(), first.steps(board).end());
        first.end_round();
        CHECK(fault_in(first.replay()) == "");
        for (game::MatchRecorder& other : others) {
            play_with_lag(other, steps, dice);
            other.end_round();
            CHECK(other.replay().rounds == first.replay().rounds);
            CHECK(other.replay().standing == first.replay().standing);
        }
        for (const rules::Totals& totals : first.replay().standing.players) received += totals.received;
    }
    CHECK(received > 12);
}

TEST_CASE("a match is stored whole, and verifies") {
    const auto delivery = GENERATE(rules::Delivery::at_once, rules::Delivery::on_receipt);
    for (int seed = 1; seed <= 9; ++seed) {
        CAPTURE(seed);
        game::MatchReplay match = test::mashed_match(seed, 2 + static_cast<std::size_t>(seed) % 3, delivery);
        CHECK(fault_in(match) == "");
        match.setup.entrants.back() = {{1ms, 2ms, 3ms, 4, 5ms}, {true, false}, {50, 3}};
        match.players.front().bot = true;
        match.mode_file_id = 77;
        match.rounds.back().boards.back().push_back({match.rounds.back().length, rules::Resign{}});
        CHECK(game::decode_any_replay(game::encode_replay(match), match.file_name).value() == game::AnyReplay{match});
    }
}

TEST_CASE("a match that is left or cut short verifies") {
    const auto delivery = GENERATE(rules::Delivery::at_once, rules::Delivery::on_receipt);
    const Milliseconds time = GENERATE(0ms, 700ms);
    const bool resigns = GENERATE(true, false);
    game::MatchRecorder recorder = test::new_match(test::scrappy_mode(), 2, delivery, 1);
    recorder.advance_to(time);
    if (resigns) recorder.apply(0, rules::Resign{});
    recorder.end_round();
    CHECK(fault_in(recorder.replay()) == "");
    CHECK(recorder.replay().standing.winner == (resigns ? std::optional<std::size_t>{1} : std::nullopt));
}

TEST_CASE("a match that cannot have happened does not verify") {
    game::MatchReplay match = test::mashed_match(1, 2, rules::Delivery::on_receipt);
    SECTION("a forged standing") {
        ++match.standing.players[1].attack;
        CHECK(fault_in(match) == "its inputs do not give the result that it records");
    }
    SECTION("garbage that nobody sent") {
        std::vector<game::RecordedStep>& steps = match.rounds[1].boards[0];
        steps.insert(steps.begin(), {0ms, rules::Receive{GENERATE(0U, 1U, 3U)}});
        CHECK(fault_in(match) == "round 2 has a step that cannot have happened");
    }
    SECTION("a step after the verdict") {
        match.rounds[0].boards[0].push_back({match.rounds[0].length, rules::Input{}});
        CHECK(fault_in(match) == "round 1 has a step that cannot have happened");
    }
    SECTION("a round that goes on") {
        match.rounds[0].length += 1s;
        CHECK(fault_in(match) == "round 1 does not end when it says");
    }
    SECTION("a round too many") {
        match.rounds.push_back({.boards = {{}, {}}});
        CHECK_THAT(fault_in(match), ContainsSubstring("comes after the end of the match"));
    }
}

TEST_CASE("a match with wrong values under a right checksum is refused or plays") {
    game::MatchReplay match = test::mashed_match(2, 3, rules::Delivery::on_receipt);
    for (game::RecordedRound& round : match.rounds) {
        round.length = 100ms;
        for (auto& steps : round.boards) std::erase_if(steps, [](const auto& step) { return step.time > 100ms; });
    }
    const std::string bytes = game::encode_replay(match);
    int played = 0;
    for (std::size_t at = 18; at < bytes.size(); ++at) {
        for (const char value : {'\x00', '\x03', '\x7f', '\xff'}) {
            std::string changed = bytes;
            changed[at] = value;
            const Result<game::AnyReplay> replay = game::decode_any_replay(test::resealed(changed));
            if (!replay) continue;
            CHECK(static_cast<bool>(game::check_match(std::get<game::MatchReplay>(*replay), {})));
            ++played;
        }
    }
    CHECK(played > 0);
}

TEST_CASE("a match is bounded in rounds, in length and in work") {
    game::MatchReplay match = test::mashed_match(1);
    const auto decodes = [&match] { return static_cast<bool>(game::decode_any_replay(game::encode_replay(match))); };
    match.rounds.assign(2, {.boards = {{}, {}}, .length = 51h});
    CHECK_FALSE(decodes());
    match.rounds.clear();
    CHECK_FALSE(decodes());
    match.rounds.assign(10'001, {.boards = {{}, {}}});
    CHECK_FALSE(decodes());

    match.rounds.pop_back();
    CHECK(decodes());
    game::MatchRerun rerun{match, 1'000'000};
    rerun.skip_to(rerun.length());
    CHECK(rerun.exhausted());
    CHECK(rerun.standing().rounds < 100);
}

TEST_CASE("playing and seeking in any order never change a match") {
    const auto delivery = GENERATE(rules::Delivery::at_once, rules::Delivery::on_receipt);
    const game::MatchReplay match = test::mashed_match(3, 3, delivery);
    const std::vector<Milliseconds> starts = game::round_starts(match);
    const auto length = static_cast<int>(game::timeline_length(match).count());
    game::Playhead<game::MatchRerun> playhead{match};
    test::Dice dice{4};
    for (int jump = 0; jump < 30; ++jump) {
        const Milliseconds time = dice.one_in(2) ? starts[dice.index(starts.size())] + Milliseconds{dice.whole(0, 1)}
                                                 : Milliseconds{dice.whole(0, length)};
        while (!playhead.seek(time - Milliseconds{dice.whole(0, 3000)})) continue;
        CHECK(playhead.run().round().game(0).events().empty());
        while (!playhead.play_to(time)) continue;

        game::MatchRerun in_small_steps{match};
        for (std::int64_t budget = 5000; !in_small_steps.skip_toward(time, budget);) budget = 5000;
        CHECK(playhead.run().time() == time);
        CHECK(state_of(playhead.run()) == state_of(in_small_steps));
    }
    while (!playhead.seek(1h)) continue;
    CHECK(playhead.run().check().standing == match.standing);
}

TEST_CASE("a match is listed once from its header, is no best, and cannot be continued") {
    const test::Scratch data;
    const game::MatchReplay match = test::mashed_match(1);
    {
        game::Archive archive{data.path()};
        archive.save(match);
        archive.save(match);
        archive.finish_reading();
        REQUIRE(archive.history().size() == 1);
        CHECK(archive.load_any(archive.history()[0]).value() == game::AnyReplay{match});
    }
    data.write("unfinished/moved.replay", game::encode_replay(match));
    game::Archive archive{data.path()};
    archive.finish_reading();
    REQUIRE(archive.history().size() == 1);
    const std::vector<int> wins{match.standing.players[0].wins, match.standing.players[1].wins};
    CHECK(archive.history()[0].match == game::MatchSummary{match.players, wins, match.standing.winner});
    CHECK(archive.best(match.setup.mode) == nullptr);
    CHECK(archive.kept().empty());
    CHECK_FALSE(archive.load(archive.history()[0]));
}

TEST_CASE("the commands verify, check and draw a match, and print its names as text") {
    const test::Scratch scratch;
    game::MatchReplay match = test::mashed_match(1);
    match.players[1].name = "\x1b[2J\n\xff{}";
    const std::string file = scratch.write("match.replay", game::encode_replay(match)).string();
    const test::Outcome plain = test::run_skewfall({"replay", file, "--verify"});
    CHECK(plain.status == 0);
    CHECK_THAT(plain.out, ContainsSubstring(R"("\u001b[2J\n)") && ContainsSubstring("won by"));
    const rules::Totals& own = match.standing.players[0];
    CHECK_THAT(test::run_skewfall({"replay", file, "--json"}).out,
               ContainsSubstring(R"("pieces":)" + std::to_string(own.pieces) + R"(,"players":[{)") &&
                   ContainsSubstring(R"("score":)" + std::to_string(own.wins)) && !ContainsSubstring("\x1b"));
    CHECK(test::run_skewfall({"check", file}).status == 0);
    CHECK(test::run_skewfall({"render", file, "-o", (scratch / "end.png").string(), "--size", "320x180"}).status == 0);

    match.standing.winner = 1 - match.standing.winner.value();
    scratch.write("match.replay", game::encode_replay(match));
    const test::Outcome forged = test::run_skewfall({"replay", file, "--verify", "--json"});
    CHECK(forged.status == 1);
    CHECK_THAT(forged.out, ContainsSubstring(R"("verified":false)"));
    CHECK_THAT(forged.err, ContainsSubstring("in place of") && !ContainsSubstring("\x1b"));
    CHECK(test::run_skewfall({"check", file}).status == 1);
}
