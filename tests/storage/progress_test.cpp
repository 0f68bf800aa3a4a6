// What stored games add up to, and what is found in a replay.

#include <algorithm>
#include <utility>

#include <game/replay/playhead.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/review.hpp>
#include <game/storage/best_gap.hpp>
#include <game/storage/history_list.hpp>

#include "games.hpp"
#include "matches.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

rules::Mode race_of(int lines) { return {.name = "Race", .goal = {.lines = lines}, .ranking = rules::Ranking::time}; }

std::vector<Milliseconds> times_listed(const game::HistoryList& list) {
    std::vector<Milliseconds> times;
    for (const game::Record* record : list.games()) times.push_back(record->outcome.time);
    return times;
}

/// Each piece fills a row.
rules::Mode one_row_a_piece(rules::Ranking ranking) {
    rules::Mode mode{.columns = 4, .clear_pause = 0ms, .goal = {.lines = 3}, .ranking = ranking};
    std::erase_if(mode.figures, [](const rules::Figure& figure) { return figure.name != "I"; });
    return mode;
}

void tap_at(game::Session& session, rules::Action action, Milliseconds time) {
    for (const bool pressed : {true, false}) session.apply({action, pressed}, time);
}

template <class Recording> game::Review whole_review(const Recording& recording) {
    game::Review review{recording};
    while (!review.done()) review.work();
    return review;
}

}  // namespace

TEST_CASE("progress: each mode key has its own top ten and trend, and totals count only the player's own play") {
    const test::Scratch data;
    game::Archive archive{data.path()};
    const auto reached = rules::Ending::goal_reached;
    for (int index = 0; index < 12; ++index)
        archive.save(test::claimed_game(
            race_of(40), {.lines = 40, .time = 1s * (index == 1 ? 99 : 60 - index), .ending = reached}, index));
    archive.save(test::claimed_game(race_of(40), {.lines = 1, .time = 3s, .ending = rules::Ending::block_out}, 20));
    game::Replay other = test::claimed_game(race_of(20), {.lines = 20, .time = 10s, .ending = reached}, -1);
    other.interruptions.taken_over = game::Outcome{.lines = 15, .time = 6s};
    archive.save(other);
    game::Replay by_bot = test::claimed_game(race_of(40), {.lines = 40, .time = 4s, .ending = reached}, 21);
    by_bot.bot = true;
    archive.save(by_bot);
    archive.keep(test::claimed_game(race_of(40), {.lines = 7, .time = 9s}, 22));

    game::HistoryList list;
    list.read(archive);
    const game::Progress& progress = list.progress();
    CHECK(progress.totals.games == 15);
    CHECK(progress.totals.lines == 12 * 40 + 1 + 5 + 7);
    REQUIRE(progress.modes.size() == 2);
    CHECK(progress.modes[1].label == "Race (2)");
    CHECK(progress.modes[1].totals.time == 4s);
    CHECK(progress.modes[1].top.empty());

    list.step_mode(true);
    list.sort({game::SortKey::best});
    CHECK(times_listed(list).front() == 49s);
    CHECK(times_listed(list).back() == 3s);
    list.sort({game::SortKey::time, true});
    CHECK(times_listed(list).front() == 3s);

    list.show(game::HistoryTab::progress);
    CHECK(times_listed(list) == std::vector<Milliseconds>{49s, 50s, 51s, 52s, 53s, 54s, 55s, 56s, 57s, 58s});
    CHECK(list.trend().results[1] == 99);
    CHECK(list.trend().bests[1] == 60);
    CHECK(list.trend().averages.back() == 53.5f);
}

TEST_CASE("progress: the gap compares a race at the same lines, and grows while a line is overdue") {
    const test::Scratch data;
    game::Archive archive{data.path()};
    const bool race = GENERATE(true, false);
    const rules::Mode mode = one_row_a_piece(race ? rules::Ranking::time : rules::Ranking::score);
    game::Session best{game::new_game(mode, {}, 1)};
    best.resume(0ms);
    for (const Milliseconds time : {500ms, 900ms, 1500ms}) tap_at(best, rules::Action::hard_drop, time);
    archive.save(best.replay());

    game::Session live{game::new_game(mode, {}, 1)};
    game::BestGap gap{archive, *archive.best(mode), live};
    live.resume(0ms);
    tap_at(live, rules::Action::hard_drop, 200ms);
    REQUIRE(test::eventually([&] { return gap.follow(live.game()).has_value(); }));
    CHECK(gap.follow(live.game()) == (race ? -300 : 0));
    live.advance(1300ms);  // The piece falls a row, so its drop scores 2 less.
    CHECK(gap.follow(live.game()) == (race ? 400 : 0));
    tap_at(live, rules::Action::hard_drop, 1300ms);
    CHECK(gap.follow(live.game()) == (race ? 400 : -2));

    // A game that is continued some time after its last clear has the same gap. A soft drop has scored since.
    tap_at(live, rules::Action::soft_drop, 1400ms);
    live.advance(1450ms);
    const game::Session continued{live.replay()};
    game::BestGap later{archive, *archive.best(mode), continued};
    REQUIRE(test::eventually([&] { return later.follow(continued.game()).has_value(); }));
    CHECK(later.follow(continued.game()) == (race ? 400 : -2));
}

TEST_CASE("progress: the daily games of a mode are one series, and each day keeps its own best") {
    const test::Scratch data;
    const auto race = [](const std::string& seed_title, Milliseconds time, int minute) {
        rules::Mode mode = race_of(40);
        mode.seed_title = seed_title;
        return test::claimed_game(mode, {.lines = 40, .time = time, .ending = rules::Ending::goal_reached}, minute);
    };
    {
        game::Archive first{data.path()};
        first.save(race("Daily 2026-01-01", 50s, 0));
        first.save(race("Daily 2026-01-02", 40s, 1));
        first.save(race("Daily 2026-01-03", 45s, 2));
        first.save(race("Seed 7", 30s, -1));
        first.save(race("", 60s, -2));
        game::Replay watched = race("Seed 8", 20s, 9);
        watched.bot = true;
        first.save(watched);
    }
    game::Archive archive{data.path()};
    archive.finish_reading();
    game::HistoryList list;
    list.read(archive);
    REQUIRE(list.progress().modes.size() == 4);
    CHECK(list.progress().modes.back().label == "Race · Seed 8");
    list.choose_mode(0);
    CHECK(list.mode()->label == "Race · Daily");
    CHECK(times_listed(list) == std::vector<Milliseconds>{45s, 40s, 50s});
    for (const game::Record* day : list.games()) CHECK(archive.is_best(*day));
    list.show(game::HistoryTab::progress);
    CHECK(times_listed(list) == std::vector<Milliseconds>{40s, 45s, 50s});
    CHECK(list.trend().results == std::vector<float>{50, 40, 45});
}

TEST_CASE("progress: a drought is the same in play, in a replay and in a continued game") {
    const rules::Mode mode{.randomiser = rules::Randomiser::nes, .top_out = rules::TopOut::wipe};
    REQUIRE(game::has_droughts(mode));
    CHECK_FALSE(game::has_droughts({}));
    game::Session session{game::new_game(mode, {}, 3)};
    session.resume(0ms);
    game::Drought expected;
    const auto has_straight = [&] { return mode.figures[session.game().piece().value().figure].name == "I"; };
    for (int piece = 1; piece <= 60; ++piece) {
        if (!has_straight()) expected.longest = std::max(expected.longest, ++expected.pieces);
        tap_at(session, rules::Action::hard_drop, 400ms * piece);
        session.advance(400ms * piece + 350ms);
        session.clear_events();
        if (has_straight()) expected.pieces = 0;
        CHECK(session.drought().pieces == expected.pieces);
    }
    CHECK(game::Session{session.replay()}.drought().longest == expected.longest);
    CHECK(game::quad_percent({.lines = 10, .clears = {2, 0, 0, 2}}) == 80);
}

TEST_CASE("review: it finds every fault, and steps by piece and by mark both ways") {
    const game::Replay replay = test::mashed_game(2, 30s, {.top_out = rules::TopOut::wipe});
    const game::Review review = whole_review(replay);
    const game::PlayerLog& log = review.log(0);
    int faults = 0;
    for (auto time = log.step_mark(-1ms, true); time; time = log.step_mark(*time, true))
        faults += log.piece_at(*time)->faults;
    CHECK(faults > 0);
    CHECK(faults == game::recompute(replay).tally().finesse_faults);

    game::Playhead<game::Rerun> playhead{replay};
    Milliseconds time{0};
    for (int piece = 1; piece <= 5; ++piece) {
        const Milliseconds before = std::exchange(time, log.step_piece(time, true).value());
        REQUIRE(playhead.seek(time));
        CHECK(playhead.run().game().tally().pieces == piece);
        CHECK(log.step_piece(time, false) == before);
    }
    std::size_t presses = 0;
    for (const game::PlayedPiece& piece : log.pieces) presses += log.presses_for(piece).size();
    CHECK(std::cmp_equal(presses, game::count_presses(replay)));
}

TEST_CASE("review: a match's attacks are found for each board, through all its rounds") {
    const game::MatchReplay match = test::mashed_match(1);
    const game::Review review = whole_review(match);
    for (std::size_t board = 0; board < match.players.size(); ++board) {
        const std::vector<game::PlayedPiece>& pieces = review.log(board).pieces;
        std::int64_t attack = 0;
        for (const game::PlayedPiece& piece : pieces) attack += piece.attack;
        CHECK(attack == match.standing.players[board].attack);
        CHECK(std::ranges::is_sorted(pieces, {}, &game::PlayedPiece::start));
        CHECK(pieces.back().start >= game::round_starts(match).back());
    }
}

TEST_CASE("review: a game that is taken over begins as the replay stood, is stored, and is never a best") {
    const game::Replay replay = test::mashed_game(4, 20s, {.top_out = rules::TopOut::wipe});
    game::Rerun rerun{replay};
    rerun.skip_to(9s);
    game::Session session{game::take_over(replay, game::outcome_of(rerun.game()))};
    CHECK(test::alike(session.game(), rerun.game()));
    CHECK(session.replay().file_name != replay.file_name);
    CHECK_FALSE(game::has_own_pieces(session.replay()));

    session.resume(9s);
    session.mark_as_paused();
    session.advance(70s);
    CHECK(game::has_own_pieces(session.replay()));
    const game::Replay stored = game::decode_replay(game::encode_replay(session.replay())).value();
    CHECK(stored.interruptions == game::Interruptions{.paused = true, .taken_over = game::outcome_of(rerun.game())});
    CHECK(test::alike(game::recompute(stored), session.game()));
    CHECK_FALSE(game::counts(game::record_of(stored)));
}
