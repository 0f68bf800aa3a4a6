#include <csignal>
#include <deque>
#include <fstream>
#include <set>
#include <sstream>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace skewfall::test {
namespace {

const std::string fake_greeting = R"(echo '{"type":"info"}'; read -r line; echo '{"type":"ready"}'; )";

/// The player that runs `script`, from a path that a shell would misread.
std::string fake_bot(const Scratch& folder, const std::string& script) {
    const std::filesystem::path file = folder.write("my bot; $x", "#!/bin/sh\ncd \"${0%/*}\"\n" + script + '\n');
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return "tbp:" + file.string();
}

std::string always_suggesting(const std::string& moves) {
    return fake_greeting + R"(while read -r line; do case $line in *suggest*) echo '{"type":"suggestion","moves":)" +
           moves + "}';; esac; done";
}

/// Whether the process whose id a fake bot wrote to the file `id` is gone, or waits only to be reaped.
bool fake_bot_ended(const Scratch& folder) {
    std::string status;
    std::getline(std::ifstream{"/proc/" + std::to_string(std::stoi(folder.read("id"))) + "/stat"}, status);
    return status.empty() || status.find(") Z ") != std::string::npos;
}

const std::string hanging_script = "sleep 600 & echo $! >new; mv new id; wait";

}  // namespace

TEST_CASE("match gives the same totals for the same seed, in the documented shape") {
    const auto totals = [](const std::string& seed) {
        const Outcome outcome =
            run_skewfall({"match", "bot:7", "bot:1", "--games", "2", "--pieces", "30", "--seed", seed, "--json"});
        CHECK(outcome.status == 0);
        CHECK(outcome.err.empty());
        return outcome.out;
    };
    const std::string text = totals("3");
    CHECK(text == totals("3"));
    const auto result = nlohmann::json::parse(text);
    CHECK(result.at("games") == 2);
    CHECK(result["wins"][0].get<int>() + result["wins"][1].get<int>() + result["draws"].get<int>() == 2);
    CHECK(result.at("attack_per_piece").at(0) > 0);
}

TEST_CASE("match names a wrong player as wrong usage, and a missing program as a failure") {
    for (const char* name : {"bot:0", "bot:99", "bot:", "bot:1x", "tbp:", "me"})
        CHECK(run_skewfall({"match", "bot:1", name}).status == 2);
    const Outcome missing = run_skewfall({"match", "bot:1", "tbp:/no/such/bot", "--json"});
    CHECK(missing.status == 1);
    CHECK(missing.out.empty());
    CHECK(missing.err.find("/no/such/bot") != std::string::npos);
}

TEST_CASE("match plays our own bot through the protocol, and starts it again only for garbage") {
    const Scratch folder;
    const std::string player = fake_bot(folder, "tee heard | '" + skewfall_command({}).front() + "' bot --level 1");
    const Outcome outcome =
        run_skewfall({"match", "bot:7", player, "--games", "1", "--pieces", "40", "--think", "1", "--json"});
    CHECK(outcome.status == 0);
    CHECK((outcome.err.empty() || outcome.err.ends_with("it found no move\n")));  // It may top out.

    std::istringstream heard{folder.read("heard")};
    std::set<std::string> bag;
    int plays = 0;
    for (std::string line; std::getline(heard, line);) {
        const auto message = nlohmann::json::parse(line);
        if (message.at("type") == "start") {
            CHECK(message.at("board").size() == 40);
            CHECK((plays == 0 || line.find("\"G\"") != std::string::npos));
            bag = message.at("randomizer").at("bag_state").get<std::set<std::string>>();
        }
        if (message.at("type") == "new_piece" && !bag.empty()) CHECK(bag.erase(message.at("piece")) == 1);
        plays += message.at("type") == "play" ? 1 : 0;
    }
    CHECK(plays > 10);
}

TEST_CASE("match makes an outside bot that misbehaves forfeit, and says why") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {hanging_script, "did not introduce itself"},
        {fake_greeting + "exec sleep 600", "did not suggest a move within 5 s"},
        {"echo 'no weights' >&2; exit 3", "exited with status 3, saying: no weights"},
        {fake_greeting + "read -r line; kill -ABRT $$", "crashed with code 6"},
        {"exec >&-; exec sleep 600", "closed its output"},
        {R"(exec <&-; echo '{"type":"info"}'; exec sleep 600)", "does not read its input"},
        {"exec cat /dev/zero", "a line of over 1 MiB"},
        {"cat /dev/zero >&2; exit", "more than 4 MiB"},
        {R"(exec yes "{\"type\":\"chat\",\"text\":\"$(printf %9000s)\"}")", "more than 4 MiB"},
        {R"(echo '{"type":"info"}'; read -r line; echo '{"type":"error","reason":"unsupported_rules"}'; cat >/dev/null)",
         "cannot play by these rules"},
        {always_suggesting("[]"), "found no move"},
        {always_suggesting(R"([{"location":{"type":"T","orientation":"north","x":1e99,"y":0}}])"), "illegal move"},
        {always_suggesting(R"([{"location":{"type":"T","orientation":"east","x":4,"y":9}}])"),
         "illegal move: T facing east at 4, 9"},
    };
    // They run side by side, since some wait for a time limit.
    const std::vector<Scratch> folders(cases.size());
    std::deque<Process> matches;
    for (std::size_t index = 0; index < cases.size(); ++index)
        matches.emplace_back(skewfall_command(
            {"match", "bot:1", fake_bot(folders[index], cases[index].first), "--games", "1", "--json"}));
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Outcome outcome = matches[index].wait();
        CAPTURE(cases[index].first, outcome.err);
        CHECK(outcome.status == 0);
        CHECK(nlohmann::json::parse(outcome.out).at("wins") == nlohmann::json{1, 0});
        CHECK(outcome.err.find(cases[index].second) != std::string::npos);
    }
    CHECK(eventually([&] { return fake_bot_ended(folders[0]); }));
}

TEST_CASE("match starts a failed bot again, but not for ever") {
    const Scratch folder;
    const Outcome outcome = run_skewfall({"match", fake_bot(folder, "echo >>starts"), "bot:1", "--games", "5"});
    CHECK(outcome.out.find("game 5: B wins") != std::string::npos);
    CHECK(folder.read("starts") == "\n\n");
}

TEST_CASE("match ends an outside bot when it is itself ended by a signal") {
    const Scratch folder;
    Process match{skewfall_command({"match", "bot:1", fake_bot(folder, fake_greeting + hanging_script)})};
    REQUIRE(eventually([&] { return std::filesystem::exists(folder / "id"); }));
    match.signal(SIGTERM);
    CHECK(match.wait().status == 128 + SIGTERM);
    CHECK(eventually([&] { return fake_bot_ended(folder); }));
}

}  // namespace skewfall::test
