// Each numbered folder of replays/ has a game of every mode, as that version of the format saved it, and replays/player
// is a data folder that release 0.1.0 wrote. They stand for the games that players have, so every release must get the
// same results from them. Add to them; never record them again.

#include <map>

#include <fmt/core.h>

#include <support/files.hpp>

#include <game/bot/bot.hpp>
#include <game/modes/mode_file.hpp>
#include <game/replay/bytes.hpp>
#include <game/replay/match_rerun.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/rerun.hpp>
#include <game/storage/archive.hpp>

#include "games.hpp"
#include "matches.hpp"
#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

constexpr int newest_version = 3;

const std::map<std::string, std::string> pinned_results{
    {"1/classic", "score 11003, lines 32, pieces 105, 137394 ms, board 8aede7e7"},
    {"1/dig", "score 7348, lines 40, pieces 62, 34407 ms, board f647f61f"},
    {"1/marathon", "score 80326, lines 74, pieces 220, 156660 ms, board 15f6d73f"},
    {"1/pentomino", "score 28709, lines 56, pieces 168, 159390 ms, board d2ccc951"},
    {"1/pocket", "score 22594, lines 75, pieces 216, 137831 ms, board 35d22a28"},
    {"1/sprint", "score 13610, lines 41, pieces 106, 63991 ms, board d9af4be8"},
    {"1/ultra", "score 23309, lines 68, pieces 185, 120000 ms, board aa6314d0"},
    {"1/zen", "score 10861, lines 32, pieces 83, 260016 ms, board 70e5291b"},
    {"2/classic", "score 11003, lines 32, pieces 105, 137394 ms, board 8aede7e7"},
    {"2/dig", "score 6707, lines 39, pieces 60, 35623 ms, board b9ba61e7"},
    {"2/funnel", "score 122443, lines 100, pieces 103, 54756 ms, board 59d9a4d6"},
    {"2/marathon", "score 80326, lines 74, pieces 220, 156660 ms, board 15f6d73f"},
    {"2/pentomino", "score 28709, lines 56, pieces 168, 159390 ms, board d2ccc951"},
    {"2/pocket", "score 22594, lines 75, pieces 216, 137831 ms, board 35d22a28"},
    {"2/sprint", "score 13610, lines 41, pieces 106, 63991 ms, board d9af4be8"},
    {"2/ultra", "score 23309, lines 68, pieces 185, 120000 ms, board aa6314d0"},
    {"2/zen", "score 10861, lines 32, pieces 83, 260016 ms, board 70e5291b"},
    {"3/classic", "score 12264, lines 32, pieces 105, 137394 ms, board 8aede7e7"},
    {"3/demolition", "score 95988, lines 43, pieces 89, 87272 ms, board ae0a6b1b"},
    {"3/dig", "score 6707, lines 39, pieces 60, 35623 ms, board b9ba61e7"},
    {"3/funnel", "score 122443, lines 100, pieces 103, 54756 ms, board 59d9a4d6"},
    {"3/marathon", "score 80326, lines 74, pieces 220, 156660 ms, board 15f6d73f"},
    {"3/master", "score 17850, lines 49, pieces 158, 140585 ms, board 9b437cb4"},
    {"3/pentomino", "score 28709, lines 56, pieces 168, 159390 ms, board d2ccc951"},
    {"3/pocket", "score 22594, lines 75, pieces 216, 137831 ms, board 35d22a28"},
    {"3/sprint", "score 13610, lines 41, pieces 106, 63991 ms, board d9af4be8"},
    {"3/survival", "score 20684, lines 100, pieces 216, 135147 ms, board e6186e01"},
    {"3/ultra", "score 23309, lines 68, pieces 185, 120000 ms, board aa6314d0"},
    {"3/zen", "score 10861, lines 32, pieces 83, 260016 ms, board 70e5291b"},
};

/// Each player's wins, lines sent and lines received, and their last board.
const std::map<std::string, std::string> pinned_matches{
    {"3/bomb-versus", "124693 ms, 2 43 42 f77c2bd2, 1 42 43 a20d92a6"},
    {"3/versus", "100117 ms, 2 127 71 c5caf5ee, 1 71 127 1cf353f1"},
    {"3/versus-network", "111253 ms, 2 99 70 a2fe1491, 1 82 74 09c7e0db, 0 69 104 81cc1876"},
};

std::uint64_t board_checksum(const rules::Game& game) {
    std::string cells;
    for (int y = 0; y < game.board().height(); ++y)
        for (int x = 0; x < game.board().width(); ++x) cells += game.board().blocked({x, y}) ? '#' : '.';
    return game::checksum(cells) >> 32U;
}

std::string result_line(const rules::Game& game) {
    const rules::Tally& tally = game.tally();
    return fmt::format("score {}, lines {}, pieces {}, {} ms, board {:08x}", tally.score, tally.lines, tally.pieces,
                       game.time().count(), board_checksum(game));
}

std::string result_line(const game::MatchReplay& match) {
    game::MatchRerun rerun{match};
    rerun.skip_to(rerun.length());
    const game::MatchCheck check = rerun.check();
    std::string line = check.fault.value_or(fmt::format("{} ms", game::time_played(match).count()));
    for (std::size_t board = 0; board < match.players.size(); ++board) {
        const rules::Totals& totals = check.standing.players[board];
        line += fmt::format(", {} {} {} {:08x}", totals.wins, totals.sent, totals.received,
                            board_checksum(rerun.round().game(board)));
    }
    return line;
}

std::filesystem::path pinned_file(const std::string& name) {
    return test::source_path("tests/storage/replays/" + name + ".replay");
}

std::string newest_name(const std::string& mode) { return fmt::format("{}/{}", newest_version, mode); }

std::map<std::string, rules::Mode> modes_by_file() {
    std::map<std::string, rules::Mode> modes;
    for (const auto& entry : std::filesystem::directory_iterator{test::source_path("data/modes")})
        modes[entry.path().stem().string()] = game::load_mode(entry.path()).value().mode;
    return modes;
}

/// The bot plays, and a goal that it has not reached in time is left to random keys, which hold and overlap.
game::Replay record_for_pinning(const rules::Mode& mode) {
    game::Session session{game::new_game(mode, {.das = 110ms, .arr = 10ms, .das_cut = 8ms}, 2026, true)};
    session.resume(0ms);
    for (rules::Bot bot{mode}; bot.due() < 110s && !session.game().ending();) {
        const Milliseconds due = bot.due();
        session.advance(due);
        if (const auto input = bot.act(session.game())) session.apply(*input, due);
    }
    test::Dice dice{1};
    test::mash(session, dice, 110s, 150s);
    return session.replay();
}

/// Bots play. After a while, random keys take over all boards but one, which changes with each round.
game::MatchReplay record_for_pinning(const rules::Mode& mode, std::size_t boards, rules::Delivery delivery) {
    test::Dice dice{1};
    game::MatchRecorder recorder = test::new_match(mode, boards, delivery, 2026);
    for (std::size_t round = 0; !recorder.replay().standing.over; ++round) {
        if (round > 0) recorder.begin_round();
        std::vector<rules::Bot> bots;
        while (bots.size() < boards) bots.emplace_back(mode, rules::BotPace{40ms * (1 + std::ssize(bots)), 30ms, 30ms});
        test::play_round(recorder, dice, [&](std::size_t board) {
            const rules::Game& game = recorder.round().game(board);
            if (game.time() > 25s && board != round % 2) test::mash_board(recorder, board, dice);
            else if (const auto input = bots[board].due() <= game.time() ? bots[board].act(game) : std::nullopt)
                recorder.apply(board, *input);
        });
        recorder.end_round();
    }
    return recorder.replay();
}

void pin_match(const std::string& name, const rules::Mode& mode, std::size_t boards, rules::Delivery delivery) {
    if (std::filesystem::exists(pinned_file(name))) return;
    const game::MatchReplay match = record_for_pinning(mode, boards, delivery);
    write_file(pinned_file(name), game::encode_replay(match));
    fmt::print("    {{\"{}\", \"{}\"}},\n", name, result_line(match));
}

}  // namespace

TEST_CASE("a saved game of each mode still gives its result, also once it is saved again") {
    for (const auto& [name, result] : pinned_results) {
        CAPTURE(name);
        CHECK(read_file(pinned_file(name)).value().at(8) == name.front() - '0');
        const game::Replay replay = game::load_replay(pinned_file(name)).value();
        const rules::Game game = game::recompute(replay);
        CHECK(result_line(game) == result);
        CHECK(game::outcome_of(game) == replay.outcome);
        CHECK(game::decode_replay(game::encode_replay(replay), replay.file_name).value() == replay);
    }
}

TEST_CASE("a saved game plays by the rules that it holds, where its mode's file has others") {
    const game::Replay replay = game::load_replay(pinned_file("3/master-warm-up")).value();
    CHECK(replay.mode.gravity != modes_by_file().at("master").gravity);
    CHECK(result_line(game::recompute(replay)) == "score 23088, lines 46, pieces 146, 129965 ms, board f452d6fc");
}

TEST_CASE("a saved match of each mode still gives its result, also once it is saved again") {
    for (const auto& [name, result] : pinned_matches) {
        CAPTURE(name);
        const auto match = std::get<game::MatchReplay>(game::load_any_replay(pinned_file(name)).value());
        CHECK(result_line(match) == result);
        CHECK(game::decode_any_replay(game::encode_replay(match), match.file_name).value() == game::AnyReplay{match});
    }
}

TEST_CASE("every shipped mode has a pinned replay, and a replay holds all of it") {
    for (const auto& [name, mode] : modes_by_file()) {
        CAPTURE(name);
        CHECK((mode.match ? pinned_matches : pinned_results).contains(newest_name(name)));
        CHECK(game::decode_replay(game::encode_replay(game::new_game(mode, {}, 1))).value().mode == mode);
    }
}

TEST_CASE("a game of any version counts among the bests of the mode that ships today") {
    const std::map<std::string, rules::Mode> modes = modes_by_file();
    for (const auto& [name, result] : pinned_results) {
        CAPTURE(name);
        CHECK(game::load_record(pinned_file(name)).value().mode_key == game::key_of(modes.at(name.substr(2))));
    }
}

TEST_CASE("the defaults that replays leave out stay as they are") {
    // Version 2 stored every field, and this game of Marathon differs from the defaults only by these.
    rules::Mode marathon = game::load_replay(pinned_file("2/marathon")).value().mode;
    marathon.name = marathon.description = "";
    marathon.goal.lines.reset();
    CHECK(marathon == rules::Mode{});
    CHECK(game::load_replay(pinned_file("player/unfinished/marathon")).value().handling == rules::Handling{});
    CHECK(rules::FixedHandling{} == rules::FixedHandling{266ms, 100ms, 33'279us, false});
}

TEST_CASE("a released best stays the best, and a released kept game can be continued and kept again") {
    const test::Scratch home;
    std::filesystem::copy(test::source_path("tests/storage/replays/player"), home.path(),
                          std::filesystem::copy_options::recursive);
    game::Archive archive{home.path()};
    archive.finish_reading();
    REQUIRE(archive.history().size() == 1);
    const game::Record* best = archive.best(modes_by_file().at("classic"));
    REQUIRE(best != nullptr);
    CHECK(best->outcome.score == 47);
    CHECK(game::outcome_of(game::recompute(archive.load(*best).value())) == best->outcome);

    REQUIRE(archive.kept().size() == 1);
    game::Session session{archive.take(archive.kept().front()).value()};
    CHECK(session.game().tally().score == 104);
    session.resume(0ms);
    session.apply({rules::Action::hard_drop}, 100ms);
    archive.keep(session.replay());
    CHECK(archive.flush().empty());
    CHECK(test::alike(game::recompute(game::load_replay(home / "unfinished/marathon.replay").value()), session.game()));
}

TEST_CASE("record a replay for each mode that has none", "[.record]") {
    for (const auto& [name, mode] : modes_by_file()) {
        const std::filesystem::path file = pinned_file(newest_name(name));
        if (mode.match) pin_match(newest_name(name), mode, 2, rules::Delivery::at_once);
        if (name == "versus") pin_match(newest_name("versus-network"), mode, 3, rules::Delivery::on_receipt);
        if (std::filesystem::exists(file)) continue;
        const game::Replay replay = record_for_pinning(mode);
        write_file(file, game::encode_replay(replay));
        CHECK(game::load_replay(file).value().inputs == replay.inputs);
        fmt::print("    {{\"{}\", \"{}\"}},\n", newest_name(name), result_line(game::recompute(replay)));
    }
}
