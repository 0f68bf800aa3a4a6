#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

#include <game/fumen/fumen.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/process.hpp"

namespace skewfall::test {
namespace {

const std::string sim_question = R"({"name":"a","field":["####..####"],"queue":"OT","actions":["hard"]})";
const std::string sim_answer = R"({"name":"a","field":["....##...."],"locks":[{"piece":"O","lines":1,"spin":"none"}]})"
                               "\n";

nlohmann::json simulated(const std::string& line, const std::string& rotation = "srs") {
    return nlohmann::json::parse(run_skewfall({"sim", "--rotation", rotation}, {.input = line}).out);
}

}  // namespace

TEST_CASE("sim agrees with Cold Clear on every case") {
    const auto file = source_path("tests/cli/fixtures/cases.jsonl");
    const Outcome outcome = run_skewfall({"sim", file.string()});
    CHECK(outcome.status == 0);
    std::ifstream cases{file};
    std::istringstream answers{outcome.out};
    int count = 0;
    for (std::string line, answer; std::getline(cases, line) && std::getline(answers, answer); ++count) {
        const auto given = nlohmann::json::parse(line);
        auto expected = given.at("expect");
        expected["name"] = given.at("name");
        CHECK(nlohmann::json::parse(answer).dump() == expected.dump());
    }
    CHECK(count == 155);
}

TEST_CASE("sim gives each lock's attack by the table that is named") {
    const auto [name, lines] = GENERATE(table<std::string, int>({{"chain", 11}, {"surge", 6}, {"classic", 10}}));
    const std::string line = R"({"field":["####..####","####..####"],"queue":"OO","actions":["hard","hard"]})";
    const auto locks = nlohmann::json::parse(run_skewfall({"sim", "--attack", name}, {.input = line}).out).at("locks");
    CHECK(locks.at(0).at("attack") == lines);
    CHECK(locks.at(1).at("attack") == 0);
    CHECK_FALSE(simulated(line).at("locks").at(0).contains("attack"));
}

TEST_CASE("sim answers each line before the next arrives") {
    Process sim{skewfall_command({"sim"}), {.interactive = true}};
    sim.write(sim_question + "\n");
    CHECK(eventually([&] { return sim.out() == sim_answer; }));
    CHECK(sim.wait().status == 0);
}

TEST_CASE("sim takes a byte order mark, any line ends and blank lines") {
    const Outcome outcome =
        run_skewfall({"sim"}, {.input = "\xEF\xBB\xBF" + sim_question + "\r\n \r\n\n" + sim_question});
    CHECK(outcome.out == sim_answer + sim_answer);
    CHECK(outcome.status == 0);
}

TEST_CASE("sim reads UTF-8 and UTF-16 as they arrive, and counts lines however they end") {
    const std::string end = GENERATE("\n", "\r", "\r\n");
    const auto [mark, before, after] =
        GENERATE(table<std::string, std::size_t, std::size_t>({{"", 0, 0}, {"\xFF\xFE", 0, 1}, {"\xFE\xFF", 1, 0}}));
    const auto encoded = [lead = before, trail = after](const std::string& text) {
        std::string bytes;
        for (const char letter : text) bytes += std::string(lead, '\0') + letter + std::string(trail, '\0');
        return bytes;
    };
    Process sim{skewfall_command({"sim"}), {.interactive = true}};
    sim.write(mark + encoded(sim_question + end));
    CHECK(eventually([&] { return sim.out() == sim_answer; }));
    sim.write(encoded(end + "[]" + end));
    CHECK(sim.wait().err.starts_with("<stdin>:3: error: this is not a JSON object"));
}

TEST_CASE("sim does not guess a charset") {
    const std::string line = GENERATE(as<std::string>{}, "{\"name\":\"caf\xE9\",\"queue\":\"O\",\"actions\":[]}\n",
                                      std::string{"[\0]\0\n", 5});
    const bool latin_1 = line.starts_with('{');
    Process sim{skewfall_command({"sim"}), {.interactive = true}};
    sim.write(line);
    const auto outcome = sim.wait();
    CHECK(outcome.status == 1);
    CHECK(outcome.err.starts_with(latin_1 ? "<stdin>:1: error: this line has letters in a charset"
                                          : "<stdin>:1: error: the JSON is malformed"));
}

TEST_CASE("sim turns pieces by the chosen system") {
    const std::string half = R"({"queue":"TT","actions":["180","hard"]})";
    CHECK(simulated(half).at("field").dump() == R"(["...###....","....#....."])");
    CHECK(simulated(half, "nes").at("field").dump() == R"(["....###...",".....#...."])");

    const std::string kick = R"({"field":[".....#....","..........","....#....."],"queue":"II",)"
                             R"("actions":["sonic","cw","hard"]})";
    CHECK(simulated(kick).at("field").back() == "...##.....");
    CHECK(simulated(kick, "srs+").at("field").back() == "....#.#...");
}

TEST_CASE("sim says when the game ended before the actions did") {
    const nlohmann::json puzzle{{"queue", std::string(13, 'O')}, {"actions", std::vector<std::string>(12, "hard")}};
    const auto answer = simulated(puzzle.dump());
    CHECK(answer.at("locks").size() == 11);
    CHECK(answer.at("game_over") == "lock_out");
}

TEST_CASE("sim names a bad line and its cause, answers it, and goes on") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {R"({"queue":"O",)", "malformed"},
        {R"([1])", "not a JSON object"},
        {R"({"actions":[]})", "\"queue\""},
        {R"({"queue":"O","actions":"hard"})", "\"actions\""},
        {R"({"queue":"OX","actions":[]})", "letter 2"},
        {R"({"queue":"O","actions":["jump"]})", "\"jump\""},
        {R"({"queue":"O","actions":["hard","hard"]})", "no piece left for action 2"},
        {R"({"field":["###"],"queue":"O","actions":[]})", "10 cells"},
    }));
    const Outcome outcome = run_skewfall({"sim"}, {.input = "\n" + line + "\n" + sim_question + "\n"});
    CAPTURE(outcome.err, outcome.out);
    CHECK(outcome.status == 1);
    CHECK(outcome.err.starts_with("<stdin>:2: error: "));
    CHECK(outcome.err.find(cause) != std::string::npos);
    CHECK(outcome.out.starts_with(R"({"error":)"));
    CHECK(outcome.out.ends_with(sim_answer));
}

TEST_CASE("sim fails on what is not a readable file, and an unknown system is wrong usage") {
    CHECK(run_skewfall({"sim", "no-such-file.jsonl"}).status == 1);
    CHECK(run_skewfall({"sim", source_path("tests").string()}).status == 1);
    CHECK(run_skewfall({"sim", "--rotation", "ars"}).status == 2);
}

TEST_CASE("sim reads a fumen's page, and answers with a fumen") {
    const auto answer = simulated(R"({"fumen":"v115@RhF8DeF8NeAgH","queue":"O","actions":["hard"]})");
    CHECK(answer["field"] == nlohmann::json{"....##....", "....##....", "######....", "######...."});
    CHECK(simulated(nlohmann::json{{"fumen", answer["fumen"]}}.dump()) ==
          nlohmann::json{{"field", answer["field"]}, {"locks", nlohmann::json::array()}, {"fumen", answer["fumen"]}});
    CHECK(simulated(R"({"fumen":"v115@vhAAgH","page":1})")["error"] == "the fumen has no page 1");
    CHECK(simulated(R"({"fumen":"v115@vhAAg"})")["error"] == "the fumen is damaged: it is cut short");
}

TEST_CASE("sim deals a fumen's quiz, unless the line has a queue") {
    game::FumenField field;
    for (int x = 0; x < 6; ++x) field.at({x, 0}) = game::fumen_garbage;
    nlohmann::json line{{"fumen", game::write_fumen(field, "#Q=[I](S)")}, {"solve", 1}};
    const auto answer = simulated(line.dump());
    CHECK(answer["solved"] == true);
    CHECK(answer["actions"][0] == "hold");
    line["queue"] = "S";
    CHECK(simulated(line.dump())["solved"] == false);
    CHECK(simulated(R"({"fumen":"v115@vhAAgH","solve":4})").contains("error"));
    CHECK(simulated(R"({"field":["XXXXXX____"],"queue":"I","solve":1})")["solved"] == true);
}

TEST_CASE("sim lets the held piece be played last, and only once") {
    CHECK(simulated(R"({"queue":"IO","actions":["hold","hard","hold","hard"]})")["locks"][1]["piece"] == "I");
    CHECK(simulated(R"({"queue":"IO","actions":["hold","hard","hard"]})").contains("error"));
    CHECK(simulated(R"({"queue":"IO","actions":["hold","hard","hold","hard","hold"]})").contains("error"));
    CHECK(simulated(R"({"queue":"I","actions":["hold","hold","hard"]})").contains("error"));
}

TEST_CASE("sim finds actions that make a perfect clear") {
    const std::string queue = GENERATE("SZOLJTISZOL", "TIJLOZSITJL");
    const auto answer = simulated(nlohmann::json{{"queue", queue}, {"solve", 4}}.dump());
    REQUIRE(answer["solved"] == true);
    const auto played = simulated(nlohmann::json{{"queue", queue}, {"actions", answer["actions"]}}.dump());
    CHECK(played["field"].empty());
    CHECK(played["locks"].size() == 10);

    CHECK(simulated(R"({"field":["######...."],"queue":"SI","solve":1})")["solved"] == true);
    CHECK(simulated(R"({"field":["######...."],"queue":"SI","solve":1,"hold":false})")["solved"] == false);
}

}  // namespace skewfall::test
