// The files in replays/ were saved by versions 1 and 2 of the format. They stand for the games that players have, so
// every release must get the same results from them. Add to them; never record them again.

#include <map>

#include <fmt/core.h>

#include <skewfall/formats/detail/files.hpp>

#include <game/modes/mode_file.hpp>
#include <game/storage/bytes.hpp>
#include <game/storage/replay_file.hpp>
#include <game/storage/rerun.hpp>
#include <rules/bot/bot.hpp>

#include "games.hpp"
#include "support/catch.hpp"
#include "support/corpus.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

const std::map<std::string, std::string> pinned_results{
    {"classic", "score 11003, lines 32, pieces 105, 137394 ms, board 8aede7e7"},
    {"dig", "score 7348, lines 40, pieces 62, 34407 ms, board f647f61f"},
    {"funnel", "score 122443, lines 100, pieces 103, 54756 ms, board 59d9a4d6"},
    {"marathon", "score 80326, lines 74, pieces 220, 156660 ms, board 15f6d73f"},
    {"pentomino", "score 28709, lines 56, pieces 168, 159390 ms, board d2ccc951"},
    {"pocket", "score 22594, lines 75, pieces 216, 137831 ms, board 35d22a28"},
    {"sprint", "score 13610, lines 41, pieces 106, 63991 ms, board d9af4be8"},
    {"ultra", "score 23309, lines 68, pieces 185, 120000 ms, board aa6314d0"},
    {"zen", "score 10861, lines 32, pieces 83, 260016 ms, board 70e5291b"},
};

std::string result_line(const rules::Game& game) {
    std::string cells;
    for (int y = 0; y < game.board().height(); ++y)
        for (int x = 0; x < game.board().width(); ++x) cells += game.board().blocked({x, y}) ? '#' : '.';
    const rules::Tally& tally = game.tally();
    return fmt::format("score {}, lines {}, pieces {}, {} ms, board {:08x}", tally.score, tally.lines, tally.pieces,
                       game.time().count(), game::checksum(cells) >> 32U);
}

std::filesystem::path pinned_file(const std::string& mode) {
    return test::source_path("tests/storage/replays/" + mode + ".replay");
}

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

}  // namespace

TEST_CASE("a saved game of each mode still gives its result") {
    for (const auto& [mode, result] : pinned_results) {
        CAPTURE(mode);
        const game::Replay replay = game::load_replay(pinned_file(mode)).value();
        const rules::Game game = game::recompute(replay);
        CHECK(result_line(game) == result);
        CHECK(game::outcome_of(game) == replay.outcome);
        CHECK(game::key_of(replay.mode) ==
              game::load_record(pinned_file(mode)).value().mode_key);  // Or bests are lost.
    }
}

TEST_CASE("every shipped mode has a pinned replay, and a replay holds all of it") {
    for (const auto& [name, mode] : modes_by_file()) {
        CAPTURE(name);
        CHECK(pinned_results.contains(name));
        CHECK(game::decode_replay(game::encode_replay(game::new_game(mode, {}, 1))).value().mode == mode);
    }
}

TEST_CASE("record a replay for each mode that has none", "[.record]") {
    for (const auto& [name, mode] : modes_by_file()) {
        if (std::filesystem::exists(pinned_file(name))) continue;
        const game::Replay replay = record_for_pinning(mode);
        detail::write_file(pinned_file(name), game::encode_replay(replay));
        CHECK(game::load_replay(pinned_file(name)).value().inputs == replay.inputs);
        fmt::print("    {{\"{}\", \"{}\"}},\n", name, result_line(game::recompute(replay)));
    }
}
