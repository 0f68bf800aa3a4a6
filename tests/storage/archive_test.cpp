#include <csignal>

#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <game/replay/replay_file.hpp>
#include <game/storage/autosave.hpp>

#include "games.hpp"
#include "support/catch.hpp"
#include "support/full_disk.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

std::ptrdiff_t files_in(const std::filesystem::path& folder) {
    std::error_code missing;
    return std::distance(std::filesystem::directory_iterator{folder, missing}, {});
}

/// A game in play, as a screen holds one. It begins with a drop, since a game with no pieces is not stored.
struct Sitting {
    game::Session session;
    game::Autosave autosave;
    Milliseconds now{0};

    explicit Sitting(game::Archive& archive, game::Replay replay = game::new_game({.name = "Plain"}, {}, 1))
        : session{std::move(replay)}, autosave{archive, session} {
        session.resume(now);
        for (const bool pressed : {true, false}) session.apply({rules::Action::hard_drop, pressed}, now);
    }

    void wait(Milliseconds time) {
        session.advance(now += time);
        autosave.update();
    }

    void lose() {
        for (bool pressed = true; !session.game().ending(); pressed = !pressed)
            session.apply({rules::Action::hard_drop, pressed}, now += 5ms);
    }
};

}  // namespace

TEST_CASE("a finished game is one file, even if the program ends at once") {
    const test::Scratch data;
    game::Replay played;
    {
        game::Archive archive{data / "new"};
        Sitting sitting{archive};
        sitting.wait(3s);
        sitting.lose();
        played = sitting.session.replay();
    }
    CHECK(files_in(data / "new/replays") == 1);
    CHECK(files_in(data / "new/unfinished") == 0);
    game::Archive archive{data / "new"};
    archive.finish_reading();
    REQUIRE(archive.history().size() == 1);
    CHECK(archive.load(archive.history()[0]).value() == played);
    CHECK(archive.poll().empty());
}

TEST_CASE("a kept game survives a new one, and continues where it stopped") {
    const test::Scratch data;
    {
        game::Archive archive{data.path()};
        Sitting{archive}.wait(700ms);
        Sitting other{archive};
        other.wait(2500ms);
        other.autosave.abandon();
        Sitting{archive, game::new_game({}, {}, 1, true)}.wait(3s);
    }
    game::Archive archive{data.path()};
    for (const Milliseconds so_far : {700ms, 1000ms}) {
        REQUIRE(archive.kept().size() == 1);
        Sitting sitting{archive, archive.take(archive.kept()[0]).value()};
        CHECK(sitting.session.game().time() == so_far);
        CHECK(archive.kept().empty());
        sitting.wait(300ms);
    }
    CHECK(archive.flush().empty());
    CHECK(files_in(data / "unfinished") == 1);
    CHECK(files_in(data / "replays") == 0);
}

TEST_CASE("a game with no pieces is not stored, however it ends") {
    const test::Scratch data;
    game::Archive archive{data.path()};
    {
        game::Session session{game::new_game({.goal = {.time = 5s}}, {}, 1)};
        game::Autosave autosave{archive, session};
        session.resume(0ms);
        session.advance(GENERATE(3s, 6s));
        autosave.update();
    }
    CHECK(archive.flush().empty());
    CHECK(archive.kept().empty());
    CHECK(archive.history().empty());
    CHECK(files_in(data / "unfinished") + files_in(data / "replays") == 0);
}

TEST_CASE("deleting a game removes its file, written yet or not, and the next best takes its place") {
    const test::Scratch data;
    game::Archive archive{data.path()};
    for (const int score : {300, 200, 100}) archive.save(test::claimed_game({}, {.score = score}, score));
    Sitting{archive}.wait(1s);
    if (GENERATE(false, true)) CHECK(archive.flush().empty());
    archive.remove(*archive.best({}));
    archive.remove(archive.kept()[0]);
    CHECK(archive.flush().empty());
    CHECK(archive.best({})->outcome.score == 200);
    CHECK(archive.history().size() == 2);
    CHECK(files_in(data / "replays") == 2);
    CHECK(files_in(data / "unfinished") == 0);
}

TEST_CASE("deleting leaves alone a game that another program has continued") {
    const test::Scratch data;
    game::Archive first{data.path()};
    Sitting{first}.wait(1s);
    CHECK(first.flush().empty());
    game::Archive second{data.path()};
    const game::Replay taken = second.take(second.kept()[0]).value();
    first.remove(first.kept()[0]);
    CHECK(first.flush().size() == 1);
    CHECK(std::filesystem::exists(data / "unfinished" / taken.file_name));
}

TEST_CASE("a game is checkpointed on a pause and every two seconds") {
    const test::Scratch data;
    game::Archive archive{data.path()};
    Sitting sitting{archive};
    const auto time_on_disk = [&] {
        CHECK(archive.flush().empty());
        return game::load_replay(data / "unfinished" / sitting.session.replay().file_name).value().outcome.time;
    };
    sitting.wait(2s);
    sitting.wait(1s);
    CHECK(time_on_disk() == 2s);
    sitting.session.pause(sitting.now);
    sitting.wait(1s);
    CHECK(time_on_disk() == 3s);
}

TEST_CASE("two programs neither share a game nor overwrite each other's") {
    const test::Scratch data;
    game::Archive first{data.path()};
    Sitting{first}.wait(1s);
    Sitting live{first};
    live.wait(2s);
    CHECK(first.flush().empty());

    game::Archive second{data.path()};
    REQUIRE(second.kept().size() == 1);
    Sitting taken{second, second.take(second.kept()[0]).value()};
    CHECK(first.take(first.kept()[0]).error().message == "that game has been continued in another window");

    for (Sitting* sitting : {&live, &taken}) {
        sitting->lose();
        sitting->wait(0ms);
    }
    CHECK(first.flush().empty());
    CHECK(second.flush().empty());
    CHECK(files_in(data / "replays") == 2);
    CHECK(files_in(data / "unfinished") == 0);
}

TEST_CASE("a kill at any moment leaves only whole files, and a game to continue") {
    const test::Scratch data;
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        game::Archive archive{data.path()};
        for (Sitting sitting{archive, game::new_game({.gravity = {0us}}, {}, 1)}; archive.flush().empty();) {
            sitting.wait(2s);
            archive.save(test::claimed_game({}, {}));
        }
        _exit(1);
    }
    const std::ptrdiff_t wanted = GENERATE(3, 4, 7);
    CHECK(test::eventually([&] { return files_in(data / "replays") >= wanted; }));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);

    game::Archive archive{data.path()};
    archive.finish_reading();
    CHECK(archive.poll().empty());
    CHECK(std::ssize(archive.history()) == files_in(data / "replays"));
    for (const game::Record& record : archive.history()) CHECK(static_cast<bool>(archive.load(record)));
    REQUIRE(archive.kept().size() == 1);
    CHECK(archive.take(archive.kept()[0]).value().outcome.time >= 2s);
}

TEST_CASE("a checkpoint that outlived its finished game is not offered") {
    const test::Scratch data;
    const game::Replay replay = test::mashed_game(1, 1s);
    for (const char* folder : {"replays/", "unfinished/"})
        data.write(folder + replay.file_name, game::encode_replay(replay));
    const game::Archive archive{data.path()};
    CHECK(archive.kept().empty());
    CHECK(files_in(data / "unfinished") == 0);
}

TEST_CASE("on a full disk a save is reported, loses nothing, and is made when there is room") {
    const test::Scratch data;
    game::Archive archive{data.path()};
    Sitting sitting{archive};
    sitting.wait(2s);
    CHECK(archive.flush().empty());
    std::vector<Diagnostic> first;
    std::vector<Diagnostic> again;
    std::vector<Diagnostic> last;
    std::ptrdiff_t saved = 0;
    Result<game::Replay> checkpoint = game::Replay{};
    {
        const test::FullDisk full;
        sitting.lose();
        sitting.wait(0ms);
        first = archive.flush();
        again = archive.poll();
        last = archive.flush();
        saved = files_in(data / "replays");
        checkpoint = game::load_replay(data / "unfinished" / sitting.session.replay().file_name);
    }
    REQUIRE(first.size() == 1);
    CHECK(first[0].message.starts_with("the game could not be saved"));
    CHECK(again.empty());
    CHECK(last == first);
    CHECK(saved == 0);
    CHECK(checkpoint.value().outcome.time == 2s);
    CHECK(archive.load(archive.history()[0]).value() == sitting.session.replay());
    CHECK(test::eventually([&] { return files_in(data / "replays") == 1 && files_in(data / "unfinished") == 0; }));
    CHECK(files_in(data.path()) == 2);
}

TEST_CASE("a game with a damaged body does not stand as a best") {
    const test::Scratch data;
    {
        game::Archive archive{data.path()};
        Sitting{archive}.lose();
    }
    const std::filesystem::path file = *std::filesystem::directory_iterator{data / "replays"};
    REQUIRE(game::counts(game::load_record(file).value()));
    std::string bytes = data.read(file);
    bytes[bytes.size() - 12] ^= 1;
    data.write(file, bytes);

    game::Archive archive{data.path()};
    archive.finish_reading();
    CHECK(archive.poll().size() == 1);
    CHECK(archive.best({.name = "Plain"}) == nullptr);
}

TEST_CASE("damaged files are reported and kept, and the rest are listed") {
    const test::Scratch data;
    const std::string good = game::encode_replay(test::mashed_game(1, 1s));
    std::string bad_body = good;
    bad_body[good.size() - 10] ^= 1;
    data.write("replays/good.replay", good);
    data.write("replays/cut.replay", good.substr(0, good.size() - 1));
    data.write("replays/empty.replay", "");
    data.write("replays/.DS_Store", "?");
    data.write("unfinished/cut.replay", good.substr(0, 20));
    data.write("unfinished/flipped.replay", bad_body);
    {
        game::Archive archive{data.path()};
        archive.finish_reading();
        const std::vector<Diagnostic> problems = archive.poll();
        CHECK(problems.size() == 3);
        CHECK_FALSE(has_error(problems));
        CHECK(archive.history().size() == 1);
        REQUIRE(archive.kept().size() == 1);
        CHECK(archive.take(archive.kept()[0]).error().message == "the replay is damaged: its checksum does not match");
        Sitting{archive}.lose();
    }
    CHECK(files_in(data / "replays") == 5);
    CHECK(data.read("unfinished/flipped.replay") == bad_body);
    CHECK(data.read("unfinished/cut.replay") == good.substr(0, 20));
}

TEST_CASE("where the longest time wins, it beats a higher score, also once it is read back") {
    const rules::Mode survival{.name = "Survival", .ranking = rules::Ranking::longest};
    const auto lost = rules::Ending::block_out;
    const test::Scratch data;
    {
        game::Archive archive{data.path()};
        archive.save(test::claimed_game(survival, {.score = 900, .pieces = 9, .time = 50s, .ending = lost}));
        archive.save(test::claimed_game(survival, {.score = 100, .pieces = 9, .time = 60s, .ending = lost}));
    }
    game::Archive archive{data.path()};
    archive.finish_reading();
    REQUIRE(archive.best(survival) != nullptr);
    CHECK(archive.best(survival)->outcome.time == 60s);
}

TEST_CASE("bests follow from the replays of exactly one mode") {
    const rules::Mode marathon{.name = "Marathon"};
    const rules::Mode sprint{.name = "Sprint", .goal = {.lines = 40}, .ranking = rules::Ranking::time};
    rules::Mode short_sprint = sprint;
    short_sprint.goal.lines = 4;
    const auto reached = rules::Ending::goal_reached;
    game::Replay by_bot = test::claimed_game(marathon, {.score = 9000});
    by_bot.bot = true;

    const test::Scratch data;
    const auto check_bests = [&](const game::Archive& archive) {
        REQUIRE(archive.history().size() == 8);
        CHECK(std::ranges::is_sorted(archive.history(), std::greater{}, &game::Record::date));
        CHECK(archive.best(marathon)->outcome.lines == 1);
        CHECK(archive.best(sprint)->outcome.time == 50s);
        CHECK(archive.best(short_sprint)->outcome.time == 4s);
        CHECK(archive.best({.name = "Other"}) == nullptr);
    };
    {
        game::Archive archive{data.path()};
        archive.save(test::claimed_game(marathon, {.score = 500, .lines = 2}, 2));
        archive.save(test::claimed_game(marathon, {.score = 500, .lines = 1}, 1));
        archive.save(test::claimed_game(marathon, {.score = 400}, 3));
        archive.save(by_bot);
        archive.save(test::claimed_game(sprint, {.score = 999, .time = 60s, .ending = reached}));
        archive.save(test::claimed_game(sprint, {.time = 50s, .ending = reached}));
        archive.save(test::claimed_game(sprint, {.time = 5s, .ending = rules::Ending::block_out}));
        archive.save(test::claimed_game(short_sprint, {.time = 4s, .ending = reached}));
        archive.finish_reading();
        check_bests(archive);
    }
    game::Archive archive{data.path()};
    archive.finish_reading();
    check_bests(archive);
}

TEST_CASE("neither the choice of rotation nor a description makes another mode") {
    const rules::RotationChoice choice{GENERATE(false, true), GENERATE(false, true)};
    CHECK(game::key_of(rules::with_rotation({.description = "Reworded"}, choice)) == game::key_of({}));
    rules::Mode without_kicks;
    without_kicks.figures[0].kicks = {};
    CHECK(game::key_of(without_kicks) != game::key_of({}));
}

TEST_CASE("measure the start with ten thousand replays", "[.measure]") {
    const test::Scratch data;
    const std::string bytes = game::encode_replay(test::mashed_game(1, 60s, {.top_out = rules::TopOut::wipe}));
    for (int index = 0; index < 10'000; ++index) data.write(fmt::format("replays/{}.replay", index), bytes);
    const auto start = std::chrono::steady_clock::now();
    const auto since_start = [&] { return (std::chrono::steady_clock::now() - start) / 1.0ms; };
    game::Archive archive{data.path()};
    fmt::print("opened in {:.2f} ms\n", since_start());
    archive.finish_reading();
    fmt::print("read in {:.0f} ms\n", since_start());
    CHECK(archive.history().size() == 10'000);
}
