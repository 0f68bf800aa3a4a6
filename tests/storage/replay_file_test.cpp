#include <game/replay/bytes.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/rerun.hpp>

#include "games.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

/// No field has its default.
rules::Mode odd_mode() {
    return {.name = "Ödd",
            .description = "Nothing usual",
            .columns = 7,
            .rows = 9,
            .hidden_rows = 6,
            .figures =
                {{.name = "Pair", .blocks = {{0, 0}, {1, 0}}, .pivot = {1, -1}, .spawn_shift = {-1, 1}, .spins = true}},
            .randomiser = rules::Randomiser::nes,
            .previews = 2,
            .hold = false,
            .ghost = false,
            .hard_drop = false,
            .glide = true,
            .undo = 3,
            .gravity = {300ms, 1500us},
            .start_level = 2,
            .lines_per_level = 4,
            .first_level_lines = 11,
            .locking = rules::Locking::step,
            .lock_delay = 41ms,
            .lock_resets = 8,
            .clear_pause = 12ms,
            .entry_delay = {5ms, 6ms},
            .handling = rules::FixedHandling{90ms, 15ms, 7000us, true},
            .garbage_rows = 2,
            .top_out = rules::TopOut::wipe,
            .scoring = {{1, 2}, {3}, {4}, 5, {6}, 7, 108, 9, 10, 11, true, true},
            .goal = {30, 90s, 13},
            .ranking = rules::Ranking::time};
}

std::string error_in(std::string_view bytes) {
    const Result<game::Replay> replay = game::decode_replay(bytes);
    return replay ? "" : replay.error().message;
}

}  // namespace

TEST_CASE("a replay keeps every field of its mode and handling") {
    game::Replay replay = test::mashed_game(1, 3s, odd_mode());
    replay.handling = {1ms, 2ms, 3ms, 4, 5ms};
    replay.seed = UINT64_MAX;
    replay.bot = replay.seed_given = true;
    replay.mode_file_id = 77;
    replay.inputs.push_back({replay.outcome.time, {rules::Action::right, true, 40ms}});
    CHECK(game::decode_replay(game::encode_replay(replay), replay.file_name).value() == replay);
}

TEST_CASE("any truncation or changed byte of a replay is an error") {
    const std::string bytes = game::encode_replay(test::mashed_game(2, 3s, odd_mode()));
    REQUIRE(error_in(bytes).empty());
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        CAPTURE(at);
        CHECK(error_in(bytes.substr(0, at)).starts_with("the replay is damaged"));
        for (const int flip : {0x01, 0x80, 0xff}) {
            std::string changed = bytes;
            changed[at] = static_cast<char>(changed[at] ^ flip);
            CHECK_FALSE(error_in(changed).empty());
        }
    }
    CHECK(error_in(bytes + '\n') == "the replay is damaged: it has bytes after its end");
    CHECK(error_in("<Game/>") == "this is not a Skewfall replay");
}

TEST_CASE("a replay with wrong values under a right checksum is refused or plays") {
    const std::string bytes = game::encode_replay(test::mashed_game(2, 600ms, odd_mode()));
    REQUIRE(test::resealed(bytes) == bytes);
    int played = 0;
    for (std::size_t at = 18; at < bytes.size(); ++at) {
        for (const char value : {'\x00', '\x7f', '\xff'}) {
            std::string changed = bytes;
            changed[at] = value;
            const Result<game::Replay> replay = game::decode_replay(test::resealed(changed));
            if (!replay) continue;
            CHECK(game::recompute(*replay).time() <= replay->outcome.time);
            ++played;
        }
    }
    CHECK(played > 0);
    CHECK(error_in(game::encode_replay(test::claimed_game({}, {.time = 101h}))) ==
          "the game lasts more than 100 hours");
    CHECK(error_in(game::encode_replay(test::claimed_game({.previews = INT32_MAX}, {})))
              .starts_with("the replay is damaged"));
}

TEST_CASE("a replay of a newer version says so") {
    std::string bytes = game::encode_replay(test::mashed_game(2, 1s));
    bytes[8] = 4;
    CHECK(error_in(bytes) == "the replay is of version 4, newer than this program's 3");
}

TEST_CASE("a replay stores only the rules that are not at their defaults, and refuses one that it does not know") {
    using namespace std::string_view_literals;
    std::string bytes = game::encode_replay(test::claimed_game({.name = "A", .columns = 6}, {}));
    // The mode (1), with its name (1) and columns (3), and then the seed (3).
    const std::string_view body = "\1\1\1A\3\14\0\3\1\0"sv;
    const std::size_t start = bytes.size() - 8 - body.size();
    REQUIRE(bytes.substr(start, body.size()) == body);
    bytes[start + 4] = 100;
    CHECK(error_in(test::resealed(bytes)) == "the replay has a rule or an input that is newer than this program");
}

TEST_CASE("a mode of any name can be stored and listed") {
    std::string name = "../x";
    for (int letter = 0; letter < 200; ++letter) name += "€";
    const game::Replay replay = test::claimed_game({.name = name}, {});
    const test::Scratch scratch;
    const auto file = scratch.write(replay.file_name, game::encode_replay(replay));
    CHECK(replay.file_name.find_first_of("/x") == std::string::npos);
    CHECK(game::load_record(file).value().mode_name == name.substr(0, 4 + 38 * 3));
    CHECK(game::load_replay(file).value() == replay);
}

TEST_CASE("the replay command verifies with no display, and fails on a wrong result or a bad file") {
    const test::Scratch scratch;
    game::Replay replay = test::mashed_game(6, 10s);
    const auto verify = [&](std::string_view bytes) {
        return test::run_skewfall({"replay", scratch.write("a game.replay", bytes).string(), "--verify", "--json"});
    };
    const test::Outcome good = verify(game::encode_replay(replay));
    CHECK(good.status == 0);
    CHECK(good.err.empty());
    const game::Outcome real = replay.outcome;
    for (const auto& [key, value] : {std::pair<std::string, std::int64_t>{"score", real.score},
                                     {"lines", real.lines},
                                     {"pieces", real.pieces},
                                     {"time_ms", real.time.count()}})
        CHECK(good.out.find('"' + key + "\":" + std::to_string(value) + ',') != std::string::npos);

    replay.outcome.score += 1;
    const test::Outcome wrong = verify(game::encode_replay(replay));
    CHECK(wrong.status == 1);
    CHECK(wrong.out.find("\"verified\":false") != std::string::npos);
    CHECK(wrong.err.find("its inputs give (score " + std::to_string(real.score) + ',') != std::string::npos);

    const test::Outcome cut = verify(game::encode_replay(replay).substr(0, 200));
    CHECK(cut.status == 1);
    CHECK(cut.out.empty());
    CHECK(cut.err.find("a game.replay: error: the replay is damaged: it is cut short") != std::string::npos);
    CHECK(test::run_skewfall({"replay"}).status == 2);
}
