#include <sstream>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace skewfall::test {
namespace {

using BotJson = nlohmann::json;

const std::string suggest_message = R"({"type":"suggest"})";

/// `rows` are bottom first, with # for a block.
std::string start_message(const BotJson& queue, const std::vector<std::string>& rows = {}) {
    BotJson board(40, BotJson(10, nullptr));
    for (std::size_t y = 0; y < rows.size(); ++y)
        for (std::size_t x = 0; x < rows[y].size(); ++x)
            if (rows[y][x] == '#') board[y][x] = "G";
    return BotJson{{"type", "start"}, {"hold", nullptr}, {"queue", queue}, {"combo", 0}, {"board", board}}.dump();
}

std::string play_message(const std::string& piece, const std::string& orientation, int x, int y) {
    const BotJson location{{"type", piece}, {"orientation", orientation}, {"x", x}, {"y", y}};
    return BotJson{{"type", "play"}, {"move", {{"location", location}, {"spin", "none"}}}}.dump();
}

/// What `skewfall bot` writes after its `info`.
std::vector<BotJson> bot_replies(const std::vector<std::string>& lines) {
    std::string input;
    for (const std::string& line : lines) input += line + '\n';
    const Outcome outcome = run_skewfall({"bot", "--level", "7"}, {.input = input});
    CHECK(outcome.status == 0);
    std::vector<BotJson> replies;
    std::istringstream output{outcome.out};
    for (std::string line; std::getline(output, line);) replies.push_back(BotJson::parse(line));
    REQUIRE(replies.at(0).at("type") == "info");
    replies.erase(replies.begin());
    return replies;
}

/// The first move of a suggestion, as `I east 9 2`.
std::string best_move_in(const BotJson& suggestion) {
    const BotJson& at = suggestion.at("moves").at(0).at("location");
    return at.at("type").get<std::string>() + ' ' + at.at("orientation").get<std::string>() + ' ' + at.at("x").dump() +
           ' ' + at.at("y").dump();
}

}  // namespace

TEST_CASE("bot answers each message before the next arrives") {
    Process bot{skewfall_command({"bot", "--level", "1"}), {.interactive = true}};
    CHECK(eventually([&] { return bot.out().starts_with(R"({"type":"info","name":"Skewfall")"); }));
    bot.write(R"({"type":"rules","randomizer":"something new"})"
              "\n");
    CHECK(eventually([&] { return bot.out().ends_with("{\"type\":\"ready\"}\n"); }));
    bot.write("{\"type\":\"quit\"}\n");
    CHECK(eventually([&] { return !bot.running(); }));
    CHECK(bot.wait().status == 0);
}

TEST_CASE("bot locates I and O by the protocol's centres, and infers hold from a move") {
    const auto [orientation, x, y] =
        GENERATE(table<std::string, int, int>({{"north", 0, 2}, {"east", 0, 3}, {"south", 1, 3}, {"west", 1, 2}}));
    const std::vector<std::string> rows{"#########.", "#########.", "..#######.", "..#######."};
    const auto replies = bot_replies({start_message({"I", "O"}, rows), play_message("O", orientation, x, y),
                                      R"({"type":"new_piece","piece":"S"})", suggest_message});
    REQUIRE(replies.size() == 1);
    const std::string move = best_move_in(replies[0]);
    CAPTURE(move);
    CHECK((move == "I east 9 2" || move == "I west 9 1"));
    CHECK(replies[0].contains("move_info"));
}

TEST_CASE("bot ignores what it cannot use, and suggests nothing for a position that it has lost") {
    const std::string start = start_message(BotJson::array({"T"}));
    const auto replies = bot_replies({suggest_message, "", "nonsense", "[]", R"({"type":7})", R"({"type":"new"})",
                                      std::string(500'000, '['), "\xff\x01", play_message("T", "north", 4, 0), start,
                                      suggest_message, R"({"type":"stop"})", suggest_message});
    REQUIRE(replies.size() == 1);
    CHECK(best_move_in(replies[0]).starts_with("T"));

    const auto lost =
        bot_replies({start, play_message("L", "north", 4, 0), suggest_message,
                     R"({"type":"start","queue":["T"],"board":[[]]})", suggest_message, start_message(BotJson::array()),
                     suggest_message, R"({"type":"new_piece","piece":"Z"})", suggest_message});
    REQUIRE(lost.size() == 4);
    for (const std::size_t index : {0U, 1U, 2U}) CHECK(lost[index].at("moves").empty());
    CHECK(best_move_in(lost[3]).starts_with("Z"));
}

}  // namespace skewfall::test
